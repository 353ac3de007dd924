// The ink that follows the pen at once. It stays until the host has said what each stroke became.

import { assets } from "../kit/assets.js";

const SVG = "http://www.w3.org/2000/svg";
const THINNEST_PIXELS = 2;
const FADE_MS = 600;

export class Trail {
  #group = document.createElementNS(SVG, "g");
  #last = /** @type {[number, number] | null} */ (null);
  /** The number of the input in which the pen lifted. */
  liftedIn = Number.POSITIVE_INFINITY;

  /** @param {Element} layer */
  constructor(layer) {
    layer.append(this.#group);
  }

  /**
   * @param {Host.Report} report
   * @param {number} pixel Board units in one pixel.
   */
  extend([, x2, y2, , pressure], pixel) {
    const [x1, y1] = this.#last ?? [x2, y2];
    const width = Math.max(assets.board.inkWidth, THINNEST_PIXELS * pixel) * (0.5 + (pressure || 0.5));
    const line = this.#group.appendChild(document.createElementNS(SVG, "line"));
    for (const [name, value] of Object.entries({ x1, y1, x2, y2, "stroke-width": width })) {
      line.setAttribute(name, String(value));
    }
    this.#last = [x2, y2];
  }

  /** @param {boolean} refused */
  fade(refused) {
    this.#group.classList.add(refused ? "refused" : "settled");
    setTimeout(() => this.remove(), FADE_MS);
  }

  remove() {
    this.#group.remove();
  }
}
