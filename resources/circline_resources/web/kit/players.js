// The small things on the table: players' badges and names, tokens and verdicts.

import { h } from "../vendor/preact.js";
import { assets } from "./assets.js";
import { box, classes, text } from "./dom.js";
import { icon } from "./icons.js";

const AVATAR_REACH = 9.6;

/** The style that gives an element a player's colour, as `--player`. @param {number} mark */
export function colourOf(mark) {
  return { "--player": assets.players[mark % assets.players.length] };
}

/**
 * A player's colour with their avatar or their mark on it. A computer's is a robot's head.
 * @param {Pick<Host.Player, "mark"> & Partial<Host.Player>} player
 */
export function badge({ mark, computer, name, avatar }) {
  const outline = assets.icons[`mark-${mark % assets.players.length}`];
  const ground = computer
    ? [h("rect", { x: 1, y: 4.8, width: 22, height: 19.2, rx: 4 }), h("path", { d: "M11.3 6V3.7a2 2 0 1 1 1.4 0V6" })]
    : h("circle", { cx: 12, cy: 12, r: 12 });
  const transform = computer ? "translate(2.4 4.8) scale(.8)" : undefined;
  return h(
    "svg",
    { class: "badge", viewBox: "0 0 24 24", style: colourOf(mark), role: "img", "aria-label": name },
    ground,
    avatar?.length && !computer ? [face(avatar), corner(outline)] : h("path", { class: "mark", transform, d: outline }),
  );
}

/** Enlarged to fill the disc, as present/style/avatars.py does it. @param {number[][]} avatar */
function face(avatar) {
  const rings = avatar.flatMap(([x, y, ...rest]) =>
    rest.length === 1
      ? [[x, y, rest[0]]]
      : [
          [x, y, 0],
          [...rest, 0],
        ],
  );
  const [x, y] = [0, 1].map((axis) => {
    const edges = rings.flatMap((ring) => [ring[axis] - ring[2], ring[axis] + ring[2]]);
    return (Math.min(...edges) + Math.max(...edges)) / 2;
  });
  const scale = AVATAR_REACH / Math.max(1, ...rings.map((ring) => Math.hypot(ring[0] - x, ring[1] - y) + ring[2]));
  const strokes = avatar.map(([a, b, c, d]) =>
    d === undefined ? h("circle", { cx: a, cy: b, r: c }) : h("line", { x1: a, y1: b, x2: c, y2: d }),
  );
  const transform = `translate(12 12) scale(${scale}) translate(${-x} ${-y})`;
  return h("g", { class: "mark face", transform, style: { "--scale": scale } }, strokes);
}

/** Two people may draw the same face, so their mark stays. @param {string} outline */
function corner(outline) {
  const disc = h("circle", { cx: 12, cy: 12, r: 12 });
  return h(
    "g",
    { class: "corner", transform: "translate(15.6 15.6) scale(.35)" },
    disc,
    h("path", { class: "mark", d: outline }),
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
