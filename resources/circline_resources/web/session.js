// This browser's stay in the room: getting in, passing on what the host says, and sending what the player does.

import { prefer } from "./kit/preferences.js";
import { restartGuard } from "./kit/slip-guard.js";
import { play } from "./kit/sound.js";
import { loadStrings, translation } from "./kit/strings.js";
import { Outbox } from "./link/outbox.js";
import { Socket } from "./link/socket.js";
import { changeTicket, loadTicket, moveWithTicket, ticket } from "./link/ticket.js";
import * as state from "./state.js";

const ADVICE_AFTER_MS = 8000;

const socket = new Socket({ opened: greet, heard, lost });
export const outbox = new Outbox((input) => socket.send(input));
/** Whether this page says `Hello` by itself. Another tab's ticket must not make two tabs fight over one seat. */
let isJoining = false;
let adviceTimer = 0;
/** Once the host has closed the room, these are all that is left to ask for. */
let keptPictures = /** @type {Host.Pictures | null} */ (null);

export function startSession() {
  loadTicket();
  isJoining = ticket.joined;
  outbox.keepAcrossReloads();
  lost();
  socket.start();
}

/** @param {{name: string, pin: string, seating: Host.Seating}} wishes */
export function join(wishes) {
  if (isJoining) return;
  changeTicket(wishes);
  isJoining = true;
  greet();
}

/**
 * @param {Host.Intent[] | undefined} action
 * @param {string} [text] What was typed, if the control is an entry.
 */
export function perform(action, text) {
  if (keptPictures) performAlone(action ?? [], keptPictures);
  else if (action?.length) outbox.add({ type: "Tap", action, text });
}

/**
 * @param {Host.Intent[]} action
 * @param {Host.Pictures} pictures
 */
function performAlone(action, pictures) {
  for (const intent of action) {
    if (intent.type === "Open" && intent.place === "drawings") state.overlay.set(pictures);
    if (intent.type === "Leave") {
      keptPictures = null;
      isJoining = false;
      outbox.clear();
      state.page.set(null);
      state.joinForm.set(null);
      lost();
      socket.resume();
    }
  }
}

/** @param {string} language */
export async function chooseLanguage(language) {
  prefer({ language });
  socket.send({ type: isJoining ? "SetLanguage" : "Look", language });
  await loadStrings();
}

function greet() {
  const { language } = translation.value;
  if (!isJoining) return socket.send({ type: "Look", language });
  const { token, name, pin, seating, explained, avatar } = ticket;
  socket.send({ type: "Hello", token, name, pin, seating, explained, avatar, language, ...outbox.summary });
  outbox.resume();
}

function lost() {
  if (keptPictures) return;
  outbox.pause();
  if (state.connection.value === "online") state.connection.set("offline");
  adviceTimer ||= setTimeout(() => state.connection.set("unreachable"), ADVICE_AFTER_MS);
}

/** @param {Host.ToBrowser[]} messages */
export function heard(messages) {
  if (state.connection.value !== "online") {
    clearTimeout(adviceTimer);
    adviceTimer = 0;
    state.connection.set("online");
    if (state.overlay.value?.type === "Advice") state.overlay.set(null);
  }
  for (const message of messages) /** @type {(message: Host.ToBrowser) => void} */ (HANDLERS[message.type])(message);
}

/** @type {{[M in Host.ToBrowser as M["type"]]: (message: M) => void}} */
const HANDLERS = {
  JoinForm(form) {
    if (isJoining) changeTicket({ joined: false });
    isJoining = false;
    outbox.clear();
    state.page.set(null);
    state.overlay.set(null);
    state.joinForm.set(form);
  },
  Remember({ name, seating, explained = [], avatar = [] }) {
    changeTicket({ name, seating, explained, avatar: seating === "player" ? avatar : ticket.avatar, joined: true });
    // A form that crossed the Hello on the way was taken for its answer.
    if (!isJoining) socket.resume();
    isJoining = true;
  },
  Moved: ({ url }) => moveWithTicket(url),
  Closed({ pictures }) {
    keptPictures = pictures;
    changeTicket({ joined: false });
    socket.stop();
    const page = state.page.value;
    if (page?.bar) state.page.set({ ...page, dialog: null, bar: { ...page.bar, tools: [] } });
  },
  Taken: (taken) => outbox.acknowledge(taken),
  ShowPage({ page, seconds_left }) {
    if (page.key !== state.page.value?.key) restartGuard();
    state.countdown.set({ seconds: seconds_left, since: Date.now() });
    state.page.set(page);
  },
  Ink: state.changeInk,
  Hovering(hovering) {
    const ink = state.inkOf(hovering.board);
    ink.set({ ...ink.value, hovering });
  },
  Drafting: (drafting) => state.drafting.set(drafting),
  Tools: (tools) => state.tools.set(tools),
  Settled: (settled) => state.settled.set(settled),
  Notify(note) {
    if (!note.minor || !state.note.value || state.note.value.minor) state.note.set(note);
  },
  Reaction: state.showReaction,
  PlaySound: ({ cue }) => play(cue),
  Ask: (question) => state.overlay.set(question),
  Pictures: (pictures) => state.overlay.set(pictures),
  ComeToFront: () => state.overlay.set(null),
};
