// Boards to look at, live or scored.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Board } from "../kit/paper.js";
import { badge, colourOf, nameplate, verdict } from "../kit/players.js";
import { fitted, useSize } from "../kit/size.js";
import { perform } from "../session.js";
import { keyOf } from "../state.js";
import { h } from "../vendor/preact.js";
import { show } from "./registry.js";

// In rem. They are the sizes that styles/boards.css gives a tile.
const GAP = 0.375;
const FOOT = 2.25;
const NARROWEST = 3.75;
const NARROWEST_WITH_FOOT = 6;
/** A foot that would leave a board less than this share of its size gives way to a badge. */
const LEFT_BY_FOOT = 0.74;

/** Lays tiles out in whichever grid makes their boards largest. @param {Props<Host.Tiles>} props */
export function Tiles({ part }) {
  const { ref, width, height } = useSize();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const count = part.tiles.length;
  const widest = (/** @type {number} */ foot) => {
    const widths = part.tiles.map((_, n) => {
      const across = (width / rem + GAP) / (n + 1) - GAP;
      const down = (height / rem + GAP) / Math.ceil(count / (n + 1)) - GAP - foot;
      return Math.min(across, (down * 4) / 3);
    });
    return Math.max(...widths, NARROWEST);
  };
  const compact = widest(FOOT) < Math.max(NARROWEST_WITH_FOOT, widest(0) * LEFT_BY_FOOT);
  const style = { "--tile": `${Math.floor(widest(compact ? 0 : FOOT) * rem) - 1}px` };
  const tiles = part.tiles.map((tile) => show(tile, keyOf(tile.board)));
  return h("div", { ref, class: classes("tiles", compact && "compact"), style }, box("grid scrolls", tiles));
}

/** @param {Props<Host.Tile>} props */
export function Tile({ part }) {
  const attributes = {
    class: classes("tile", part.lit && "lit"),
    style: colourOf(part.player.mark),
    title: part.label,
  };
  const content = [
    face(part),
    box(
      "foot",
      nameplate(part.player),
      box("news", text(`status ${part.tone ?? "muted"}`, part.status), box("badges", part.guessers?.map(badge))),
    ),
  ];
  return part.action?.length
    ? h("button", { ...attributes, type: "button", onClick: () => perform(part.action) }, content)
    : h("div", attributes, content);
}

/** @param {Host.Tile} tile */
function face({ back, board, replay, said, verdict: right }) {
  if (typeof back === "string") {
    return h("div", { key: back, class: "paper back" }, /^\d+$/.test(back) ? h("b", null, back) : icon(back));
  }
  return h(Board, { board, replay }, said && fitted("said", said), typeof right === "boolean" && verdict(right));
}
