// Shows a page: its bar, its body, the notice that covers a held game, and whatever lies over it.

import { box, classes, text } from "../kit/dom.js";
import { tr } from "../kit/strings.js";
import { useWatched } from "../kit/watched.js";
import { Bar } from "../parts/bar.js";
import { button } from "../parts/controls.js";
import { dialog, showDialog } from "../parts/dialogs.js";
import { FloatingReactions } from "../parts/reactions.js";
import { show, showAll } from "../parts/registry.js";
import { perform } from "../session.js";
import * as state from "../state.js";
import { h } from "../vendor/preact.js";
import { advice } from "./connecting.js";
import { Pictures } from "./pictures.js";

/** @param {{page: Host.Page}} props */
export function Room({ page }) {
  const [connection, overlay] = [useWatched(state.connection), useWatched(state.overlay)];
  // A dialog is closed by the host, so it would be in the way for as long as the host is out of reach.
  const cover = overlay ? overlaid(overlay) : connection === "online" && page.dialog && showDialog(page.dialog);
  const body = h("div", { key: page.key, class: "body", inert: Boolean(page.pause) }, show(page.body));
  return [
    h(
      "div",
      {
        class: classes("room", page.from_afar && "from-afar"),
        inert: Boolean(cover),
        style: { "--speed": page.speed ?? 1 },
        "data-page": page.key,
      },
      page.bar && (connection === "online" ? h(Bar, { part: page.bar }) : offline(page.bar, hasOpenBoard(page.body))),
      h("main", null, body, page.pause && box("pause", show(page.pause))),
      page.reactions?.length ? box("reactions", showAll(page.reactions)) : null,
      h(FloatingReactions, null),
    ),
    cover,
  ];
}

/**
 * @param {unknown} value A part, or one of its fields.
 * @returns {boolean}
 */
function hasOpenBoard(value) {
  if (typeof value !== "object" || value === null) return false;
  const part = /** @type {Partial<Host.MyBoard>} */ (value);
  return part.type === "MyBoard" ? !part.locked : Object.values(value).some(hasOpenBoard);
}

/**
 * @param {Host.Bar} bar
 * @param {boolean} mayDraw
 */
function offline(bar, mayDraw) {
  const part = /** @type {Host.Bar} */ ({
    ...bar,
    prompt: mayDraw ? tr("offlineDrawing") : tr("offline"),
    tone: "bad",
    alerts: [],
    buttons: [],
    tools: [],
  });
  const open = () => state.overlay.set({ type: "Advice" });
  return h(Bar, { part }, button({ key: "advice", label: tr("whatToTry"), weight: "suggested" }, open));
}

/** @param {import("../state.js").Overlay} overlay */
function overlaid(overlay) {
  const close = () => state.overlay.set(null);
  switch (overlay.type) {
    case "Advice":
      return dialog("narrow", tr("unreachable"), close, advice());
    case "Pictures":
      return h(Pictures, { evening: overlay, close });
    case "Ask": {
      const answers = overlay.answers.map((answer, n) =>
        button({ ...answer, weight: n === overlay.answers.length - 1 ? "suggested" : "plain" }, () => {
          close();
          perform(answer.action);
        }),
      );
      return dialog("narrow", overlay.title, close, text("paragraphs", overlay.text), answers);
    }
  }
}
