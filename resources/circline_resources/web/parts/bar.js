// The top of every page: where the game stands, what to do now, and the way to everything else.

import { box, classes, text } from "../kit/dom.js";
import { fitted } from "../kit/size.js";
import { play } from "../kit/sound.js";
import { countdown } from "../state.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { show, showAll } from "./registry.js";

const TICK_MS = 200;

/** @param {Props<Host.Bar> & {children?: Children}} props */
export function Bar({ part, children }) {
  const { figure } = part;
  return h(
    "header",
    { class: "bar" },
    box("place", text("heading", part.heading), text("small game-name", part.subheading)),
    h("div", { class: `prompt ${part.tone}`, role: "status" }, fitted("", part.prompt)),
    show(part.clock),
    figure.text && box("score", text("small muted", part.legend), text(classes("points", figure.tone), figure.text)),
    box("bar-buttons", children, showAll([...part.alerts, ...part.buttons, ...part.tools])),
  );
}

/** @param {Props<Host.Clock>} props */
export function Clock({ part }) {
  const left = () => {
    const { seconds, since } = countdown.value;
    return Math.max(Math.ceil(seconds - (part.running ? (Date.now() - since) / 1000 : 0)), 0);
  };
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(left()), TICK_MS);
    return () => clearInterval(timer);
  }, [part]);

  const seconds = left();
  const urgent = part.urgent_from !== null && seconds <= part.urgent_from;
  useEffect(() => {
    if (urgent && seconds) play("tick");
  }, [seconds]);
  const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h("div", { class: classes("clock", urgent && "urgent"), role: "timer", "aria-label": part.label }, face);
}
