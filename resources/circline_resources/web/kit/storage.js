// Values that outlast the page. A browser may refuse to store anything, and the game then goes on without.

/** @typedef {"localStorage" | "sessionStorage"} Area The browser's own, or this tab's. */

/**
 * @template {object} T
 * @param {Area} area
 * @param {string} key
 * @param {T} defaults
 * @returns {T}
 */
export function recall(area, key, defaults) {
  try {
    return { ...defaults, ...JSON.parse(window[area].getItem(key) ?? "{}") };
  } catch {
    return defaults;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {object} value
 */
export function store(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // It is blocked or full.
  }
}

/** 32 hexadecimal digits. `randomUUID` exists only on HTTPS. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
