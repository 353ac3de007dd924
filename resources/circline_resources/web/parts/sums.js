// How each player's points for a round add up, column by column.

import { box, classes, gain, text } from "../kit/dom.js";
import { Board } from "../kit/paper.js";
import { nameplate } from "../kit/players.js";
import { h } from "../vendor/preact.js";

/** @param {Props<Host.Sums>} props */
export function Sums({ part }) {
  const headings = part.headings.map((heading) => text("small muted", heading));
  return box("sums scrolls", box("headings", box("addends", headings)), part.rows.map(row));
}

/** @param {Host.Sum} sum */
function row({ player, board, word, addends, total, is_me }) {
  const cells = [...addends, { points: total, remark: "" }].map(({ points, remark }, n) =>
    h("div", { class: "addend", style: { "--n": n } }, gain(points), text("small muted", remark)),
  );
  const who = box("who", nameplate(player), text("muted", word));
  return box(classes("row", is_me && "mine"), h(Board, { board }), who, box("addends", cells));
}
