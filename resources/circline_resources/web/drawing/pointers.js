// Sends the pointer events on my board to the host, which tells a pen from a palm and runs the tools.

import { assets } from "../kit/assets.js";
import { preferences } from "../kit/preferences.js";
import { restartGuard } from "../kit/slip-guard.js";
import { outbox } from "../session.js";
import { connection, settled, tools } from "../state.js";
import { Trail } from "./trails.js";

const BATCH_MS = 30;
const LONGEST_BATCH = 128;
const TIP = 1;

export class Pointers {
  /** Where the pointer was last, for the notes that stand beside it. */
  position = /** @type {[number, number]} */ ([assets.board.width / 2, assets.board.height / 2]);
  /** One pointer of each kind can be down. A second finger is ignored. */
  #down = /** @type {Map<string, {event: PointerEvent, trail: Trail | null}>} */ (new Map());
  #lifted = /** @type {Trail[]} */ ([]);
  /** A pen and a palm report in turns, so each has a batch of its own. */
  #batches = /** @type {Map<Host.PointerType, Omit<Host.Pointer, "number">>} */ (new Map());
  #timer = 0;
  #surface;
  #layer;
  #board;

  /**
   * @param {HTMLElement} surface It covers the board exactly.
   * @param {Element} layer Where trails go.
   * @param {Host.BoardRef} board
   */
  constructor(surface, layer, board) {
    this.#surface = surface;
    this.#layer = layer;
    this.#board = board;
  }

  /** Returns the way to stop. */
  listen() {
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const surface = this.#surface;
    surface.addEventListener("pointerdown", (event) => this.#press(event), options);
    surface.addEventListener("pointermove", (event) => this.#move(event), options);
    surface.addEventListener("pointerup", (event) => this.#release(event, "up"), options);
    surface.addEventListener("pointercancel", (event) => this.#release(event, "cancel"), options);
    surface.addEventListener("pointerleave", (event) => this.#hover(event, "leave"), options);
    // Left alone, these select text, open a menu, or let an iPad read the stroke as handwriting.
    for (const type of ["touchstart", "touchmove", "contextmenu", "dblclick"]) {
      surface.addEventListener(type, (event) => event.preventDefault(), options);
    }
    document.addEventListener("visibilitychange", () => this.#finish(), { ...options, capture: true });
    const unwatch = settled.watch((news) => this.#settle(news));
    return () => {
      this.#finish();
      stop.abort();
      unwatch();
      this.#layer.replaceChildren();
    };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const before = this.#down.get(event.pointerType);
    if (outbox.isFull || (before && !event.isPrimary)) return;
    if (before) this.#release(before.event, "leave");
    this.#surface.setPointerCapture(event.pointerId);
    const palm = this.#down.get("touch");
    if (palm) {
      palm.trail?.remove();
      palm.trail = null;
    }
    // Offline, a trail is all that any tool can show.
    const hasTrail =
      connection.value !== "online" || tools.value?.tools.some((each) => each.key === "pen" && each.checked);
    const trail = hasTrail && event.buttons === TIP && !this.#down.has("pen") ? new Trail(this.#layer) : null;
    this.#down.set(event.pointerType, { event, trail });
    this.#flush();
    this.#report(event, "down", trail);
    this.#flush();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const stroke = this.#down.get(event.pointerType);
    if (stroke?.event.pointerId !== event.pointerId) return this.#hover(event, "move");
    stroke.event = event;
    this.#report(event, "move", stroke.trail);
  }

  /**
   * @param {PointerEvent} event
   * @param {Host.Change} change
   */
  #hover(event, change) {
    const isIdle = event.pointerType !== "touch" && !this.#down.has(event.pointerType) && !event.buttons;
    if (isIdle && connection.value === "online") this.#report(event, change, null);
  }

  /**
   * @param {PointerEvent} event
   * @param {Host.Change} change
   */
  #release(event, change) {
    const stroke = this.#down.get(event.pointerType);
    if (stroke?.event.pointerId !== event.pointerId) return;
    this.#down.delete(event.pointerType);
    // A cancelled event has no position.
    this.#report(change === "up" ? event : stroke.event, change, stroke.trail);
    const number = this.#flush();
    restartGuard();
    if (change === "cancel") stroke.trail?.remove();
    else if (stroke.trail) this.#lifted.push(Object.assign(stroke.trail, { liftedIn: number }));
  }

  #finish() {
    for (const { event } of this.#down.values()) this.#release(event, "leave");
    this.#flush();
  }

  /** @param {Host.Settled} news */
  #settle({ number, refused = false }) {
    for (const trail of this.#lifted) if (trail.liftedIn <= number) trail.fade(refused);
    this.#lifted = this.#lifted.filter((trail) => trail.liftedIn > number);
  }

  /**
   * @param {PointerEvent} event
   * @param {Host.Change} change
   * @param {Trail | null} trail
   */
  #report(event, change, trail) {
    const { left, top, width } = this.#surface.getBoundingClientRect();
    // A board that has just been taken off the screen keeps the last position.
    const pixel = width ? assets.board.width / width : 1;
    if (width) this.position = [round((event.clientX - left) * pixel, 1), round((event.clientY - top) * pixel, 1)];
    const seconds = round((performance.timeOrigin + event.timeStamp) / 1000, 3);
    /** @type {Host.Report} */
    const report = [change, ...this.position, seconds, round(Math.min(event.pressure, 1), 2), event.buttons];
    trail?.extend(report, pixel);

    const device = event.pointerType === "pen" || event.pointerType === "touch" ? event.pointerType : "mouse";
    const free = !preferences.value.snapping || event.shiftKey;
    const batch = this.#batches.get(device) ?? {
      type: "Pointer",
      round: this.#board.round,
      board: this.#board.number,
      device,
      pixel,
      free,
      reports: [],
    };
    // The batch that was added to last is sent last.
    this.#batches.delete(device);
    this.#batches.set(device, batch);
    if (batch.reports.push(report) >= LONGEST_BATCH) this.#flush();
    else this.#timer ||= setTimeout(() => this.#flush(), BATCH_MS);
  }

  /** Returns the number of the last input. */
  #flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const numbers = [...this.#batches.values()].map((batch) => outbox.add(batch));
    this.#batches.clear();
    return Math.max(0, ...numbers);
  }
}

/**
 * @param {number} value
 * @param {number} places
 */
function round(value, places) {
  return Number(value.toFixed(places));
}
