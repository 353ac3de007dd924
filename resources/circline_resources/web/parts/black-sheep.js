// The black sheep, beside everyone's wrong guesses.

import { box, classes, text } from "../kit/dom.js";
import { framed } from "../kit/paper.js";
import { nameplate, verdict } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";

const MOST_CROSSES = 5;
const CURLS = [
  ...[
    [24, -4],
    [19, 4],
    [7, 9],
    [-7, 9],
    [-19, 4],
  ],
  ...[
    [-24, -4],
    [-19, -12],
    [-7, -17],
    [7, -17],
    [19, -12],
  ],
];

/** @param {Props<Host.BlackSheep>} props */
export function BlackSheep({ part }) {
  const rows = part.wrong_guesses.map(({ player, points }) => {
    const crosses = Array.from({ length: Math.min(points, MOST_CROSSES) }, () => verdict(false));
    return box(classes("row", player.id === part.sheep?.id && "blamed"), nameplate(player), box("badges", crosses));
  });
  return box(
    "spotlight black-sheep",
    box(
      "stage",
      framed(box("paper", sheep(part.sheep !== null))),
      fitted("answer", part.title),
      text("muted", part.text),
    ),
    box("rows scrolls", text("small muted", part.caption), rows),
  );
}

/** It needs a light ground. @param {boolean} black */
export function sheep(black) {
  /** @param {number} r */
  const wool = (r) => [...CURLS.map(([cx, cy]) => h("circle", { cx, cy, r })), h("circle", { cy: -4, r: r + 8 })];
  return h(
    "svg",
    { class: classes("sheep", black && "black"), viewBox: "-45 -50 100 100" },
    h("path", { d: "M-20 10V36M-10 10V36M10 10V36M20 10V36", "stroke-width": 3.5 }),
    h("g", { class: "outline" }, wool(12)),
    h("g", { class: "wool" }, wool(10)),
    h("path", { d: "M24-24 15-30M42-24 50-29", "stroke-width": 5 }),
    h("circle", { class: "head", cx: 33, cy: -16, r: 12 }),
    h("path", { d: "M30-12 33-9.5 36-12" }),
    h("path", { d: "M28.5-19h0M37.5-19h0", "stroke-width": 3.2 }),
  );
}
