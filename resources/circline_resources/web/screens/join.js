// The first thing that a guest sees: a name, perhaps a PIN, and one button.

import { assets } from "../kit/assets.js";
import { box, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fitted } from "../kit/size.js";
import { tr } from "../kit/strings.js";
import { ticket } from "../link/ticket.js";
import { button, textField } from "../parts/controls.js";
import { join } from "../session.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { LanguageChoice } from "./preferences.js";

/** @param {{form: Host.JoinForm}} props */
export function Join({ form }) {
  const [name, setName] = useState(ticket.name);
  const [pin, setPin] = useState("");

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (name.trim()) join({ name: name.trim(), pin, seating: "player" });
    else document.querySelector("input")?.focus();
  }

  const nameField = textField(tr("yourName"), assets.longestName, {
    ...holding(name, setName),
    name: "name",
    autocapitalize: "words",
    enterkeyhint: "go",
  });
  const pinField = textField(tr("pin"), assets.longestPin, {
    ...holding(pin, setPin),
    name: "pin",
    enterkeyhint: "go",
  });
  const seats = (form.free_seats ?? []).map((name) =>
    button({ key: "seat", label: name, icon: "person" }, () => join({ name, pin, seating: "player" })),
  );
  const watch = (/** @type {"watcher" | "big-screen"} */ seating, /** @type {string} */ icon) =>
    button({ key: seating, label: tr(seating === "watcher" ? "watch" : "bigScreen"), icon, weight: "minor" }, () =>
      join({ name: name.trim(), pin, seating }),
    );

  return box(
    "join scrolls",
    box("welcome", box("logo", icon("logo"), h("h1", null, "Circline")), fitted("room-name", form.room)),
    h(
      "form",
      { class: "panel", onSubmit },
      form.problem && h("p", { class: "bad", role: "alert", dir: "auto" }, form.problem),
      box("fields", nameField, form.asks_pin && pinField),
      h("button", { class: "button weight-main", "data-key": "join" }, tr("join"), icon("next")),
      seats.length > 0 && [text("small muted", tr("takeSeatBack")), box("buttons", seats)],
    ),
    box("buttons", watch("watcher", "eye"), watch("big-screen", "screen"), h(LanguageChoice, null)),
  );
}

/**
 * @param {string} value
 * @param {(value: string) => void} change
 */
function holding(value, change) {
  return {
    value,
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => change(event.currentTarget.value),
  };
}
