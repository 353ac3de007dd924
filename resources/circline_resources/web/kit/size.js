// Following an element's size, for the layouts that CSS cannot work out.

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const SMALLEST_TEXT = 12;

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
 * Text that shrinks to fit its box. Only at the smallest size does it break inside a word.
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
  const { style } = element;
  style.fontSize = style.overflowWrap = "";
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  // Tall letters may stand a little outside their line.
  while (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + size / 4) {
    if (size <= SMALLEST_TEXT) {
      style.overflowWrap = "anywhere";
      return;
    }
    size = Math.max(Math.floor(size * 0.92), SMALLEST_TEXT);
    style.fontSize = `${size}px`;
  }
}
