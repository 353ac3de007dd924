// The page's own sentences, which the host translates. They are listed in circline/web/strings.py.

import { fetchJson } from "./assets.js";
import { preferences } from "./preferences.js";
import { Watched } from "./watched.js";

/** @typedef {{language: string, languages: {code: string, name: string}[], strings: Record<string, string>}} Strings */

export const translation = new Watched(/** @type {Strings} */ ({ language: "", languages: [], strings: {} }));

export async function loadStrings() {
  const wanted = preferences.value.language || navigator.languages.join(",");
  translation.set(await fetchJson(`/strings.json?${new URLSearchParams({ language: wanted })}`));
  document.documentElement.lang = translation.value.language;
}

/** @param {Host.StringKey} key */
export function tr(key) {
  return translation.value.strings[key];
}
