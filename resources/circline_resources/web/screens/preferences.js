// The controls for what belongs to this browser.

import { box, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { prefer, preferences } from "../kit/preferences.js";
import { tr, translation } from "../kit/strings.js";
import { useWatched } from "../kit/watched.js";
import { button } from "../parts/controls.js";
import { chooseLanguage } from "../session.js";
import { h } from "../vendor/preact.js";

export function SoundSwitch() {
  const { muted } = useWatched(preferences);
  const label = tr("sound");
  return button({ key: "sound", label, icon: "sound", weight: "minor", checked: !muted }, () =>
    prefer({ muted: !muted }),
  );
}

/** It moves the tools to the other side of the board, out from under a left hand. */
export function HandSwitch() {
  const { leftHanded } = useWatched(preferences);
  const look = { key: "hand", label: tr("leftHanded"), icon: "pan", checked: leftHanded };
  return button({ ...look, weight: "minor" }, () => prefer({ leftHanded: !leftHanded }));
}

export function LanguageChoice() {
  const { language, languages } = useWatched(translation);
  if (languages.length < 2) return null;
  const options = languages.map(({ code, name }) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  const onChange = (/** @type {Event} */ event) =>
    chooseLanguage(/** @type {HTMLSelectElement} */ (event.target).value);
  const note = h("option", { value: "", disabled: true }, tr("modelMade"));
  // The list lies unseen over a button with a globe, which someone who can read nothing else can find.
  return box(
    "language button weight-minor",
    icon("globe"),
    text("label", languages.find(({ code }) => code === language)?.name),
    h("select", { "aria-label": tr("language"), onChange }, options, note),
  );
}

/** It gives the board the room that the browser's own bars take. An iPhone cannot do it. */
export function FullScreenSwitch() {
  if (!document.fullscreenEnabled) return null;
  const flip = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return button({ key: "full-screen", label: tr("fullScreen"), icon: "screen", weight: "minor" }, flip);
}
