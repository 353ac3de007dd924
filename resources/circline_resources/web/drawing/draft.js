// What the host's tools lay over my board: the shapes that a lift would make, snaps, and a selection's grips.

import { assets } from "../kit/assets.js";
import { classes } from "../kit/dom.js";
import { layer } from "../kit/paper.js";
import { h } from "../vendor/preact.js";

const ICON_GRID = 24;
const MARK_PIXELS = 24;
const TURNER_PIXELS = 34;

/**
 * @param {Host.Drafting} draft
 * @param {number} pixel Board units in one pixel.
 */
export function draftLayers({ ghost, look = "guide", refused, snaps = [], handles = [], frame, turner }, pixel) {
  const marks = [
    ...handles.map((point) => mark("handle", point, MARK_PIXELS * pixel)),
    ...snaps.map((snap) => snap.catch && mark(`snap-${snap.catch}`, snap.point, MARK_PIXELS * pixel)),
    turner && mark("turner", turner, TURNER_PIXELS * pixel),
  ];
  return [
    layer(classes("ghost", look, refused && "refused"), ghost),
    frame && outline(frame),
    h("g", { class: "marks" }, marks),
  ];
}

/**
 * @param {string} icon
 * @param {[number, number]} point
 * @param {number} side
 */
function mark(icon, [x, y], side) {
  const transform = `translate(${x - side / 2} ${y - side / 2}) scale(${side / ICON_GRID})`;
  return h("path", { d: assets.icons[icon], transform });
}

/** @param {[number, number, number, number]} box */
function outline([left, top, right, bottom]) {
  return h("path", { class: "selection", d: `M${left} ${top}H${right}V${bottom}H${left}Z` });
}
