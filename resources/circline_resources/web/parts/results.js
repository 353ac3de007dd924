// The end of a game: the podium, the scores of the game and the evening, and the awards.

import { box, classes, plain, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Board } from "../kit/paper.js";
import { badge, colourOf, crowns, nameplate } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";
import { teamScore } from "./teams.js";

const CONFETTI = 28;

/** @param {Props<Host.Results>} props */
export function Results({ part }) {
  return box(
    "results scrolls",
    box("panel podium", confetti(), fitted("headline", part.headline), box("steps", part.steps.map(step))),
    scoreboard("standings", part.game),
    part.evening && scoreboard("evening", part.evening),
    box("awards", part.awards.map(award)),
  );
}

/**
 * @param {Host.PodiumStep} step
 * @param {number} n
 */
function step({ players, names }, n) {
  if (!players.length) return box(`step step-${n + 1}`);
  const crown = n === 0 && icon("crown");
  return box(
    `step step-${n + 1}`,
    crown,
    box("badges", players.map(badge)),
    fitted("names", names),
    h("b", null, n + 1),
  );
}

/**
 * @param {string} className
 * @param {Host.Scoreboard} board
 */
function scoreboard(className, { title, standings, teams }) {
  const rows = teams?.map(teamScore) ?? standings.map(standing);
  return box(`panel scoreboard ${className}`, h("h3", { class: "muted" }, title), rows);
}

/** @param {Host.Standing} standing */
function standing({ player, points, place, is_me, note, wins }) {
  const className = classes("row", is_me && "mine", place === 1 && "accent");
  return box(
    className,
    h("span", { class: "place" }, place),
    nameplate(player, note),
    crowns(wins),
    h("b", { class: "points", dir: "ltr" }, plain(points)),
  );
}

/** @param {Host.AwardCard} award */
function award({ title, holder, reason, board, icon: symbol }) {
  const picture = board ? h(Board, { board }) : icon(symbol);
  return box(
    "panel award",
    picture,
    box("about", text("title", title), nameplate(holder), text("small muted", reason)),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { style: { ...colourOf(n), "--x": ((n * 37) % 100) / 100, "--n": (n * 11) % CONFETTI } }),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
