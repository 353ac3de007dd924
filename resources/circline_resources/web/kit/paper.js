// Boards, as SVG in the board's own units.

import { inkOf } from "../state.js";
import { h } from "../vendor/preact.js";
import { assets } from "./assets.js";
import { box } from "./dom.js";
import { useSize } from "./size.js";
import { useWatched } from "./watched.js";

const THINNEST_PIXELS = 1.6;

/**
 * @param {Host.Shape} shape
 * @param {object} [attributes]
 */
export function stroke(shape, attributes) {
  return shape.type === "segment"
    ? h("line", { x1: shape.a[0], y1: shape.a[1], x2: shape.b[0], y2: shape.b[1], ...attributes })
    : h("circle", { cx: shape.center[0], cy: shape.center[1], r: shape.radius, ...attributes });
}

/**
 * @param {string} className
 * @param {Host.Shape[]} shapes
 */
export function layer(className, shapes = []) {
  return h("g", { class: className }, ...shapes.map((shape) => stroke(shape)));
}

/**
 * A sheet whose children are SVG. `over` is HTML that lies on it.
 * @param {{children?: Children, over?: Children}} props
 */
export function Paper({ children, over }) {
  const { ref, width } = useSize();
  const { board } = assets;
  const thickness = Math.max(board.inkWidth, (THINNEST_PIXELS * board.width) / (width || board.width));
  const sheet = h(
    "svg",
    { class: "sheet", viewBox: `0 0 ${board.width} ${board.height}`, "stroke-width": thickness },
    children,
  );
  return h("div", { ref, class: "paper" }, sheet, over);
}

/** @param {Host.Shape[]} shapes */
export function sketch(shapes) {
  return h(Paper, null, layer("ink", shapes));
}

/**
 * Somebody's board, which follows their pen. With `replay`, it first draws itself over that many seconds.
 * @param {{board: Host.BoardRef, replay?: number, children?: Children}} props
 */
export function Board({ board, replay, children }) {
  const ink = useWatched(inkOf(board));
  const shapes = ink.items.map(([, shape]) => shape);
  const { shapes: preview, note, note_at } = ink.hovering ?? {};
  const over = [note && note_at && bubble("refusal", note_at, note), children];
  return h(Paper, { over }, replay ? replayed(shapes, replay) : layer("ink", shapes), layer("guide", preview));
}

/**
 * A few words above a point of the board, where no hand covers them, and always on the paper.
 * @param {string} className
 * @param {[number, number]} point
 * @param {Children[]} content
 */
export function bubble(className, [x, y], ...content) {
  const { width, height } = assets.board;
  const style = { "--x": Math.min(Math.max(x / width, 0), 1), "--y": Math.min(Math.max(y / height, 0), 1) };
  const side = y < height / 2 ? "below" : "above";
  return h("div", { class: `bubble ${side} ${className}`, style, dir: "auto", role: "status" }, ...content);
}

/** The largest whole board that fits the room left for it. @param {Children} paper */
export function framed(paper) {
  return box("frame", paper);
}

/**
 * @param {Host.Shape[]} shapes
 * @param {number} seconds
 */
function replayed(shapes, seconds) {
  const strokes = shapes.map((shape, n) => stroke(shape, { pathLength: 1, style: { "--n": n } }));
  return h("g", { key: "replay", class: "ink replay", style: { "--each": seconds / (shapes.length || 1) } }, strokes);
}
