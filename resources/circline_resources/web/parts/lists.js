// Lists of players: their guesses as they come, who is ready, and who has guessed on my board.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { badge, nameplate, token } from "../kit/players.js";
import { h } from "../vendor/preact.js";

/** @type {Partial<Record<Host.Readiness, string>>} */
const ICONS = { ready: "tick", offline: "warning" };

/** The latest guess comes first, where it is seen however little room there is. @param {Props<Host.Feed>} props */
export function Feed({ part }) {
  const lines = part.lines.map(({ player, text: guess, tone }, n) =>
    h("div", { key: `${n} ${guess}`, class: "guess" }, nameplate(player), text(`said ${tone ?? "plain"}`, guess)),
  );
  const content = lines.length ? lines.reverse() : text("empty", part.when_empty);
  return h("div", { class: "feed scrolls", role: "log", "aria-label": part.label }, content);
}

/** @param {Props<Host.ReadyList>} props */
export function ReadyList({ part }) {
  const entries = part.entries.map(({ player, state, note }) =>
    box(`person is-${state}`, part.brief ? badge(player) : nameplate(player, note), icon(ICONS[state])),
  );
  return box("ready-list", text("small muted", part.heading), box(classes("people", part.brief && "brief"), entries));
}

/** @param {Props<Host.Tokens>} props */
export function Tokens({ part }) {
  const bonuses = part.bonuses.map((bonus) => token(bonus));
  return box(
    "tokens",
    box("group", text("small muted", part.guessers_caption), box("badges", part.guessers.map(badge))),
    box("group", text("small muted", part.bonuses_caption), box("badges", bonuses)),
  );
}
