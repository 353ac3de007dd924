// The end of a game: the podium, the scores round by round, and the awards.

import { box, classes, plain, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Board } from "../kit/paper.js";
import { badge, colourOf, nameplate } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";

const CONFETTI = 28;

/** @param {Props<Host.Results>} props */
export function Results({ part }) {
  return box(
    "results scrolls",
    box("panel podium", confetti(), part.steps.map(step)),
    box("panel standings", part.standings.map(standing)),
    box("panel chart", text("small muted", part.chart_title), chart(part.chart)),
    box("awards", part.awards.map(award)),
  );
}

/**
 * @param {Host.PodiumStep} step
 * @param {number} n
 */
function step({ players, names }, n) {
  const crown = n === 0 && players.length > 0 && icon("crown");
  return box(
    `step step-${n + 1}`,
    crown,
    box("badges", players.map(badge)),
    fitted("names", names),
    h("b", null, n + 1),
  );
}

/** @param {Host.Standing} standing */
function standing({ player, points, place, is_me, note }) {
  const className = classes("row", is_me && "mine", place === 1 && "accent");
  return box(
    className,
    h("span", { class: "place" }, place),
    nameplate(player, note),
    h("b", { class: "points", dir: "ltr" }, plain(points)),
  );
}

/** @param {Host.ScoreLine[]} lines */
function chart(lines) {
  const totals = [0, ...lines.flatMap((line) => line.totals)];
  const [low, high] = [Math.min(...totals), Math.max(...totals, 1)];
  const down = (/** @type {number} */ points) => (100 * (high - points)) / (high - low);
  const at = (/** @type {number} */ points) => ({ top: `${down(points)}%` });
  const curves = lines.map(({ player, totals }) => {
    const points = totals.map((total, n) => `${(100 * n) / Math.max(totals.length - 1, 1)},${down(total)}`).join(" ");
    return h("polyline", { points, style: colourOf(player.mark) });
  });
  return box(
    "plot",
    [0, high].map((points) => h("div", { class: "level small muted", style: at(points) }, points)),
    h("svg", { class: "curves", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, curves),
    lines.map(({ player, totals }) => h("div", { class: "end", style: at(totals[totals.length - 1]) }, badge(player))),
  );
}

/** @param {Host.AwardCard} award */
function award({ title, holders, reason, board }) {
  const who = holders.length === 1 ? nameplate(holders[0]) : box("badges", holders.map(badge));
  const picture = board ? h(Board, { board }) : icon("eye");
  return box("panel award", picture, box("about", text("title", title), who, text("small muted", reason)));
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { style: { ...colourOf(n), "--x": ((n * 37) % 100) / 100, "--n": (n * 11) % CONFETTI } }),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
