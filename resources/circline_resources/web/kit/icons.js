import { h } from "../vendor/preact.js";
import { assets } from "./assets.js";

/**
 * @param {string | undefined} name
 * @param {string} className
 */
export function icon(name, className = "") {
  if (!name) return null;
  const strokes = h("path", { d: assets.icons[name] });
  return h("svg", { class: `icon ${className}`, viewBox: "0 0 24 24", "aria-hidden": true }, strokes);
}
