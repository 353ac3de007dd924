// What the page shares with the desktop: icons, colours and sizes.

const RETRY_MS = 1000;

/**
 * @typedef {object} Assets
 * @property {Record<string, string>} icons SVG paths, on a grid of 24 by 24.
 * @property {string[]} players Colours.
 * @property {{width: number, height: number, inkWidth: number}} board
 * @property {number} longestName
 * @property {number} longestPin
 */

/** @type {Assets} */
export let assets;

export async function loadAssets() {
  assets = await fetchJson("/assets.json");
}

/** Tries until the host answers. @param {string} address */
export async function fetchJson(address) {
  for (;;) {
    try {
      return await (await fetch(address)).json();
    } catch {
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    }
  }
}
