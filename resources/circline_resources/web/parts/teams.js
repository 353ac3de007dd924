// Teams' scores, in the standings and beside the podium.

import { box, classes, gain, plain } from "../kit/dom.js";
import { nameplate } from "../kit/players.js";
import { h } from "../vendor/preact.js";

/** @param {Host.TeamStanding} team */
export function teamScore({ name, points, gain: gained, place, members }) {
  const players = members.map(({ player, note }) => nameplate(player, note));
  return box(
    classes("team", members.some((member) => member.is_me) && "mine"),
    box(
      classes("row", place <= 1 && "accent"),
      h("b", { class: "team-name" }, name),
      gained !== 0 && gain(gained),
      h("b", { class: "points", dir: "ltr" }, plain(points)),
    ),
    box("people", players),
  );
}
