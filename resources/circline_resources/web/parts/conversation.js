// A chain of texts and drawings. It grows downwards, and ends with its first and last text side by side.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Board } from "../kit/paper.js";
import { nameplate } from "../kit/players.js";
import { perform } from "../session.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { show } from "./registry.js";

const REPLAY_SECONDS = 2.5;

/** @param {Props<Host.Conversation>} props */
export function Conversation({ part }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: part.has_ended ? 0 : list.current.scrollHeight });
  }, [part.bubbles.length, part.has_ended]);
  const [first, last] = part.ends ?? [];
  const bubbles = part.bubbles.map((bubble, n) => show(bubble, String(n)));
  return box(
    classes("conversation", part.has_ended && "ended"),
    h("div", { ref: list, class: "said-so-far scrolls", role: "log" }, bubbles),
    first && box("ends", show(first), icon("next"), show(last)),
  );
}

/** @param {Props<Host.Bubble>} props */
export function Bubble({ part }) {
  const attributes = { class: classes("turn", part.board ? "drawn" : "written", part.lit && "lit"), title: part.label };
  const content = [
    box("by", nameplate(part.player), text(classes("remark", part.is_good && "good"), part.remark)),
    part.board ? h(Board, { board: part.board, replay: REPLAY_SECONDS }) : text("wording", part.text),
  ];
  // It is always the same element, or its drawing would play again when voting begins.
  const onClick = () => perform(part.action);
  return h("button", { ...attributes, type: "button", disabled: !part.action?.length, onClick }, content);
}
