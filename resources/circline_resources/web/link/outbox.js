// Numbers the player's inputs, and keeps each until the host has it. The host skips a number that it has seen, so
// whatever is sent again after a break counts once.

import { randomId, recall, store } from "../kit/storage.js";

/** Several minutes of drawing without a pause. */
const MOST_KEPT = 6000;
/** Fewer than the 120 frames a second that the host takes. */
const BURST = 10;
const BURST_MS = 100;

/** @typedef {Host.Tap | Host.Pointer | Host.UseTool} Input */
/** @typedef {Omit<Host.Tap, "number"> | Omit<Host.Pointer, "number"> | Omit<Host.UseTool, "number">} NewInput */

function empty() {
  const bookmark = /** @type {Host.Bookmark} */ ({ type: "Bookmark" });
  return { stream: randomId(), last: 0, bookmark, kept: /** @type {Input[]} */ ([]) };
}

export class Outbox {
  #state = empty();
  /** The number of the last input sent on this socket, or null while the host is not listening. */
  #sent = /** @type {number | null} */ (null);
  #timer = 0;
  #send;

  /** @param {(input: Input) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** The tab keeps a copy only while it is out of sight, since a stale one would use its numbers twice. */
  keepAcrossReloads() {
    this.#state = recall("sessionStorage", "outbox", this.#state);
    const copy = (/** @type {boolean} */ hidden) => store("sessionStorage", "outbox", hidden ? this.#state : {});
    document.addEventListener("visibilitychange", () => copy(document.hidden));
    addEventListener("pagehide", () => copy(true));
    addEventListener("pageshow", () => copy(document.hidden));
    copy(document.hidden);
  }

  get isFull() {
    return this.#state.kept.length >= MOST_KEPT;
  }

  /** What a `Hello` says of the inputs. */
  get summary() {
    const { stream, bookmark, kept, last } = this.#state;
    return { stream, bookmark, last_input: kept.length ? last : 0 };
  }

  /** Returns its number. @param {NewInput} input */
  add(input) {
    const number = ++this.#state.last;
    this.#state.kept.push({ ...input, number });
    if (!this.#timer) this.#flush();
    return number;
  }

  /** @param {Host.Taken} taken */
  acknowledge({ number, bookmark }) {
    this.#state.kept = this.#state.kept.filter((input) => input.number > number);
    this.#state.bookmark = bookmark;
  }

  resume() {
    this.#sent = 0;
    this.#flush();
  }

  pause() {
    this.#sent = null;
  }

  clear() {
    this.pause();
    this.#state = empty();
  }

  #flush() {
    clearTimeout(this.#timer);
    const sent = this.#sent;
    const waiting = sent === null ? [] : this.#state.kept.filter((input) => input.number > sent);
    for (const input of waiting.slice(0, BURST)) {
      this.#send(input);
      this.#sent = input.number;
    }
    this.#timer = waiting.length > BURST ? setTimeout(() => this.#flush(), BURST_MS) : 0;
  }
}
