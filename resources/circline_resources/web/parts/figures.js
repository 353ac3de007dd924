// The figures of How to play. Each fills the box that its lesson gives it.

import { box, classes } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { sketch } from "../kit/paper.js";
import { badge, colourOf, token, verdict } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";
import { sheep } from "./black-sheep.js";
import { die } from "./rolled-card.js";

/** @param {Props<Host.Chip>} props */
export function Chip({ part }) {
  return box(classes("chip", part.lit && "lit"), fitted("", part.text));
}

/** @param {Props<Host.Coin>} props */
export function Coin({ part }) {
  return token(part.text);
}

/** @param {Props<Host.Badge>} props */
export function Badge({ part }) {
  return badge({ mark: part.mark });
}

/** @param {Props<Host.Tick>} props */
export function Tick({ part }) {
  return verdict(part.right);
}

/** @param {Props<Host.Symbol>} props */
export function SymbolFigure({ part }) {
  return icon(part.icon, part.on_paper ? "on-paper" : part.tone);
}

/** @param {Props<Host.Numeral>} props */
export function Numeral({ part }) {
  return h("b", { class: "numeral" }, part.text);
}

/** @param {Props<Host.Sketch>} props */
export function Sketch({ part }) {
  return box(classes("sketch", part.lit && "lit"), sketch(part.shapes));
}

/** @param {Props<Host.Back>} props */
export function Back({ part }) {
  return h("div", { class: "paper back", style: colourOf(part.mark) }, h("b", null, part.count));
}

/** @param {Props<Host.Die>} props */
export function Die({ part }) {
  return die(part.face);
}

export function Sheep() {
  return sheep(true);
}
