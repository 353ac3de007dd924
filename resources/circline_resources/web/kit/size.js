// Following an element's size, for the layouts that CSS cannot work out.

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const SMALLEST_TEXT = 12;
const NARROWEST = 0.7;

/** A ref for an element, and that element's size in pixels. */
export function useSize() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    // A resize that caused another within the same frame would be reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, width, height };
}

/**
 * Text that shrinks to fit its box. Only as a last resort does it break inside a word.
 * @param {string} className
 * @param {string} words
 */
export function fitted(className, words) {
  return h(Fitted, { className, words });
}

/** @param {{className: string, words: string}} props */
function Fitted({ className, words }) {
  const { ref, width } = useSize();
  useLayoutEffect(() => shrink(/** @type {HTMLElement} */ (ref.current)), [words, width]);
  return h("div", { ref, class: `fitted ${className}`, dir: "auto" }, words);
}

/** @param {HTMLElement} element */
function shrink(element) {
  element.style.cssText = "";
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  // Tall letters may stand a little outside their line.
  while (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + size / 4) {
    if (size <= SMALLEST_TEXT) return narrow(element);
    size = Math.max(Math.floor(size * 0.92), SMALLEST_TEXT);
    element.style.fontSize = `${size}px`;
  }
}

/**
 * Sets a long word in narrower letters of the same height, or breaks it if that is not enough.
 * @param {HTMLElement} element
 */
function narrow(element) {
  const { style } = element;
  if (element.scrollWidth <= element.clientWidth) return;
  style.fontWeight = "normal";
  const [room, needed] = [element.clientWidth, element.scrollWidth + 1];
  if (room / needed < NARROWEST) style.overflowWrap = "anywhere";
  else
    Object.assign(style, { marginRight: `${room - needed}px`, scale: `${room / needed} 1`, transformOrigin: "left" });
}
