// The small things on the table: players' badges and names, tokens and verdicts.

import { h } from "../vendor/preact.js";
import { assets } from "./assets.js";
import { box, classes, text } from "./dom.js";
import { icon } from "./icons.js";

/** The style that gives an element a player's colour, as `--player`. @param {number} mark */
export function colourOf(mark) {
  return { "--player": assets.players[mark % assets.players.length] };
}

/**
 * A player's colour with their mark on it. A computer's is a robot's head.
 * @param {Pick<Host.Player, "mark"> & Partial<Host.Player>} player
 */
export function badge({ mark, computer, name }) {
  const ground = computer
    ? [h("rect", { x: 1, y: 4.8, width: 22, height: 19.2, rx: 4 }), h("path", { d: "M11.3 6V3.7a2 2 0 1 1 1.4 0V6" })]
    : h("circle", { cx: 12, cy: 12, r: 12 });
  const transform = computer ? "translate(2.4 4.8) scale(.8)" : undefined;
  return h(
    "svg",
    { class: "badge", viewBox: "0 0 24 24", style: colourOf(mark), role: "img", "aria-label": name },
    ground,
    h("path", { class: "mark", transform, d: assets.icons[`mark-${mark % assets.players.length}`] }),
  );
}

/**
 * @param {Host.Player} player
 * @param {string} [absence] That the player has left.
 */
export function nameplate(player, absence) {
  return box(
    classes("nameplate", absence && "muted"),
    badge({ ...player, name: undefined }),
    text("name", player.name),
    text("absence", absence),
  );
}

/**
 * @param {number | string} value
 * @param {string} className
 */
export function token(value, className = "") {
  return h("b", { class: `token ${className}` }, value);
}

/** @param {boolean} right */
export function verdict(right) {
  return box(right ? "token verdict right" : "token verdict wrong", icon(right ? "tick" : "close"));
}

/** How many of the evening's games a player has won. @param {number} wins */
export function crowns(wins = 0) {
  return wins > 0 && box("crowns", icon("crown"), wins > 1 && h("b", null, wins));
}
