// The standings between rounds. They begin as they were, and reorder.

import { box, classes, gain, plain, text } from "../kit/dom.js";
import { colourOf, crowns, nameplate } from "../kit/players.js";
import { h } from "../vendor/preact.js";
import { teamScore } from "./teams.js";

/** @param {Props<Host.Ranking>} props */
export function Ranking({ part }) {
  const everything = [0, ...[...part.before, ...part.after].map((standing) => standing.points)];
  const low = Math.min(...everything);
  const share = (/** @type {number} */ points) => (points - low) / Math.max(Math.max(...everything) - low, 1);

  const rows = part.after.map((after, n) => {
    const was = part.before.findIndex((standing) => standing.player.id === after.player.id);
    const before = part.before[was];
    const bar = { "--zero": share(0), "--before": share(before.points), "--after": share(after.points) };
    return h(
      "div",
      { class: classes("row", after.is_me && "mine"), style: { ...colourOf(after.player.mark), "--rise": was - n } },
      changing("place", before.place, after.place),
      nameplate(after.player, after.note),
      crowns(after.wins),
      box("track", h("div", { class: classes("length", after.points < 0 && "negative"), style: bar })),
      gain(after.points - before.points),
      changing("points", plain(before.points), plain(after.points)),
    );
  });
  return box(
    "ranking scrolls",
    h("h2", null, part.title),
    part.teams?.map(teamScore) ?? rows,
    text("muted", part.note),
  );
}

/**
 * @param {string} className
 * @param {Children} before
 * @param {Children} after
 */
function changing(className, before, after) {
  return box(
    `changing ${className}`,
    h("b", { class: "before", "aria-hidden": true }, before),
    h("b", { class: "after" }, after),
  );
}
