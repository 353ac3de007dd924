// The parts of the lobby.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { sketch } from "../kit/paper.js";
import { badge, nameplate } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";
import { showAll } from "./registry.js";

const QUIET_ZONE = 4;
const FREE_SEATS_SHOWN = 6;

/** @param {Props<Host.Invitation>} props */
export function Invitation({ part }) {
  const lines = part.lines.map((line) => text(part.tone ?? "muted", line));
  const laptops = box("about", text("small muted", part.caption), text("code", part.code), lines);
  return box("panel invitation", part.phones && phones(part.phones), laptops);
}

/** @param {Host.PhoneInvitation} invitation */
function phones({ caption, address, rows, advice }) {
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return box(
    "phones",
    h("svg", { class: "qr", viewBox, role: "img", "aria-label": address }, h("path", { d: modules.join("") })),
    box("about", text("small muted", caption), fitted("address", address), text("small muted", advice)),
  );
}

/** @param {Props<Host.Seats>} props */
export function Seats({ part }) {
  const taken = part.taken.map(({ player, status, tone, is_me, team }) => {
    const news = box(`small ${tone}`, tone === "good" && icon("tick"), status);
    const seat = { key: player.id, class: classes("seat", is_me && "mine"), "data-team": team };
    return h("div", seat, nameplate(player), status && news);
  });
  const free = Array.from({ length: Math.min(part.capacity - taken.length, FREE_SEATS_SHOWN) }, () =>
    h("div", { class: "seat free", title: part.empty_label }),
  );
  return box("seats", taken, free);
}

/** @param {Props<Host.Portrait>} props */
export function Portrait({ part }) {
  return box("portrait", badge(part.player), nameplate(part.player));
}

/** Only the host chooses, so a browser shows the game that was chosen. @param {Props<Host.GameChoice>} props */
export function GameChoice({ part }) {
  if (!part.chosen) return null;
  return h(
    "div",
    { class: "game", style: { "--game": part.colour } },
    sketch(part.emblem),
    box("about", h("h2", null, part.title), text("", part.pitch)),
  );
}

/** @param {Props<Host.Setting>} props */
export function Setting({ part }) {
  return box(
    "setting",
    text("muted", part.label),
    text(part.tone ?? "plain", part.text),
    box("buttons", showAll(part.buttons)),
  );
}
