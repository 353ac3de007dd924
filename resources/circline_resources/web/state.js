// All that the host has told this browser. Only `session.js` passes on what it says.

import { Watched } from "./kit/watched.js";

/** @typedef {{items: Host.Item[], hovering?: Host.Hovering}} Ink */
/** @typedef {Host.Ask | Host.Pictures | {type: "Advice"}} Overlay */

/** `unreachable` is offline for long enough to give advice. */
export const connection = new Watched(/** @type {"online" | "offline" | "unreachable"} */ ("offline"));
/** The form is shown while there is no page. */
export const joinForm = new Watched(/** @type {Host.JoinForm | null} */ (null));
export const page = new Watched(/** @type {Host.Page | null} */ (null));
/** What was left on the page's clock, and when. It is a date, as other clocks stop while a phone sleeps. */
export const countdown = new Watched({ seconds: 0, since: 0 });
/** What the browser has opened over the page. */
export const overlay = new Watched(/** @type {Overlay | null} */ (null));
export const note = new Watched(/** @type {Host.Notify | null} */ (null));

export const reactions = new Watched(/** @type {{number: number, reaction: Host.Reaction}[]} */ ([]));

export const tools = new Watched(/** @type {Host.Tools | null} */ (null));
export const drafting = new Watched(/** @type {Host.Drafting} */ ({ type: "Drafting" }));
export const settled = new Watched(/** @type {Host.Settled} */ ({ type: "Settled", number: 0 }));

/** @type {Map<string, Watched<Ink>>} */
const inks = new Map();

/** @param {Host.BoardRef} board */
export function keyOf({ round, seat, number = 0 }) {
  return `${round} ${seat} ${number}`;
}

/** @param {Host.BoardRef} board */
export function inkOf(board) {
  const key = keyOf(board);
  const ink = inks.get(key) ?? new Watched(/** @type {Ink} */ ({ items: [] }));
  inks.set(key, ink);
  return ink;
}

/** @param {Host.Ink} change */
export function changeInk({ board, afresh, removed = [], added = [] }) {
  const ink = inkOf(board);
  const kept = afresh ? [] : ink.value.items.filter(([id]) => !removed.includes(id));
  ink.set({ hovering: afresh ? undefined : ink.value.hovering, items: [...kept, ...added].sort(([a], [b]) => a - b) });
}

const REACTION_MS = 2600;
const MOST_REACTIONS = 12;
let reactionsShown = 0;

/** @param {Host.Reaction} reaction */
export function showReaction(reaction) {
  const number = ++reactionsShown;
  reactions.set([...reactions.value, { number, reaction }].slice(-MOST_REACTIONS));
  setTimeout(() => reactions.set(reactions.value.filter((each) => each.number !== number)), REACTION_MS);
}
