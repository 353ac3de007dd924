// Drawings that draw themselves, one after another.

import { box, text } from "../kit/dom.js";
import { Board, framed } from "../kit/paper.js";
import { badge, nameplate } from "../kit/players.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const SLIDE_MS = 5500;
const REPLAY_SECONDS = 2.5;

/** @param {Props<Host.Slideshow>} props */
export function Slideshow({ part }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTurn(turn + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  if (!part.slides.length) return null;
  const { player, caption, board } = part.slides[turn % part.slides.length];
  const picture = board ? framed(h(Board, { board, replay: REPLAY_SECONDS })) : box("large", badge(player));
  return h(
    "div",
    { key: turn, class: "slideshow" },
    picture,
    box("caption", nameplate(player), text("muted", caption)),
  );
}
