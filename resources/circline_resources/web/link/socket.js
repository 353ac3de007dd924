// A socket to the host that dials again whenever it closes or falls silent.

/** The host sends something every two seconds. */
const SILENCE_MS = 5000;
/** A phone that wakes may hold a dead socket that never closes. A live one has spoken within this time. */
const FRESH_MS = 2500;
const RETRY_MS = [100, 500, 1000, 2000];

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(messages: Host.ToBrowser[]) => void} heard
 * @property {() => void} lost
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #heardAt = 0;
  #isStopped = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    const wake = () => {
      if (!document.hidden && Date.now() - this.#heardAt > FRESH_MS) this.#dial();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && this.#dial());
    addEventListener("online", wake);
    this.#dial();
  }

  resume() {
    this.#isStopped = false;
    this.#dial();
  }

  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#hangUp();
  }

  /** Does nothing while the socket is not open. @param {Host.FromBrowser} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #dial() {
    if (this.#isStopped) return;
    this.#hangUp();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#heardAt = Date.now();
      this.#after(SILENCE_MS, () => this.#retry());
      this.#listener.heard(JSON.parse(data));
    };
    this.#after(SILENCE_MS, () => this.#retry());
  }

  #retry() {
    this.#hangUp();
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.#dial());
  }

  #hangUp() {
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onopen = socket.onclose = socket.onmessage = null;
    this.#heardAt = 0;
    socket.close();
    this.#listener.lost();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
