// Short ways to write the commonest elements.

import { h } from "../vendor/preact.js";

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @param {string} className
 * @param {Children[]} children
 */
export function box(className, ...children) {
  return h("div", { class: className }, ...children);
}

/**
 * Text that finds its own direction, since a name or a word may be in any script. Nothing if it is empty.
 * @param {string} className
 * @param {string | undefined} words
 */
export function text(className, words) {
  return words ? h("span", { class: className, dir: "auto" }, words) : null;
}

/** A score, with a true minus sign. @param {number} points */
export function plain(points) {
  return String(points).replace("-", "−");
}

/** A gain or a loss, in its colour. @param {number} points */
export function gain(points) {
  const tone = points > 0 ? "good" : points < 0 ? "bad" : "muted";
  return h("b", { class: `gain ${tone}`, dir: "ltr" }, points < 0 ? plain(points) : `+${points}`);
}
