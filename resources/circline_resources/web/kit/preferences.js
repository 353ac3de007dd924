import { recall, store } from "./storage.js";
import { Watched } from "./watched.js";

const DEFAULTS = { language: "", muted: false, snapping: true, leftHanded: false };

export const preferences = new Watched(recall("localStorage", "preferences", DEFAULTS));

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  preferences.set({ ...preferences.value, ...changes });
  store("localStorage", "preferences", preferences.value);
}
