// A card of numbered words, and the die that tumbles to pick one.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";

/** @param {Props<Host.RolledCard>} props */
export function RolledCard({ part }) {
  if (!part.words.length) return box("rolled-card covered", icon("eye-shut"), text("muted", part.cover));
  const words = part.words.map((word, n) =>
    box(classes("word", n + 1 === part.roll && "lit"), text("number", String(n + 1)), fitted("", word)),
  );
  return h("div", { key: part.roll, class: "rolled-card" }, die(part.roll), box("words scrolls", words));
}

/** Twelve-sided: a pentagon inside a decagon. @param {number} face */
export function die(face) {
  return h(
    "svg",
    { class: "die", viewBox: "-52 -52 104 104" },
    h("path", { class: "sides", d: "M0-50 29-40 48-15V15L29 40 0 50-29 40-48 15V-15L-29-40Z" }),
    h("path", { class: "face", d: "M0-31 29-10 18 25H-18L-29-10Z" }),
    h("path", { d: "M0-31V-50M29-10 48-15M18 25 29 40M-18 25-29 40M-29-10-48-15" }),
    h("text", { y: 11 }, face),
  );
}
