// The board that I draw on, with its tools and its count.

import { draftLayers } from "../drawing/draft.js";
import { Pointers } from "../drawing/pointers.js";
import { assets } from "../kit/assets.js";
import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { bubble, framed, Paper, stroke } from "../kit/paper.js";
import { prefer, preferences } from "../kit/preferences.js";
import { useSize } from "../kit/size.js";
import { tr } from "../kit/strings.js";
import { useWatched } from "../kit/watched.js";
import { outbox } from "../session.js";
import * as state from "../state.js";
import { useLayoutEffect, useMemo, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";

/** @param {Props<Host.MyBoard>} props */
export function MyBoard({ part }) {
  const { leftHanded } = useWatched(preferences);
  return box(
    classes("my-board", part.locked && "locked", leftHanded && "left-handed"),
    framed(h(Canvas, { part })),
    h(ToolStrip, { part }),
  );
}

/** @param {Props<Host.MyBoard>} props */
function Canvas({ part }) {
  const { items } = useWatched(state.inkOf(part.board));
  const [draft, note, tools] = [useWatched(state.drafting), useWatched(state.note), useWatched(state.tools)];
  const { ref: surface, width } = useSize();
  const trails = useRef(/** @type {SVGGElement | null} */ (null));
  const pointers = useRef(/** @type {Pointers | null} */ (null));
  useLayoutEffect(() => {
    if (part.locked || !surface.current || !trails.current) return;
    pointers.current = new Pointers(surface.current, trails.current, part.board);
    return pointers.current.listen();
  }, [state.keyOf(part.board), part.locked]);

  const position = pointers.current?.position ?? [assets.board.width / 2, assets.board.height / 2];
  // These stay where they appeared, though the pointer moves on.
  const noteAt = useMemo(() => position, [note]);
  const offerAt = useMemo(() => position, [draft.offer]);
  const selectionAtTop = useMemo(
    () => Boolean(draft.frame && draft.frame[1] > assets.board.height - draft.frame[3]),
    [tools?.selection.length],
  );
  const over = [
    h("div", { ref: surface, class: "surface", role: "application", "aria-label": tr("yourBoard") }),
    draft.tag && bubble(draft.refused ? "refusal" : "tag", position, draft.tag),
    draft.offer && bubble("offer", offerAt, icon("tick"), draft.offer),
    note?.by_pen && !draft.offer && !draft.tag && bubble("note", noteAt, note.text),
    box(classes("selection-bar", selectionAtTop && "at-top"), toolButtons(part, tools?.selection)),
  ];
  const ink = items.map(([id, shape]) => stroke(shape, { key: id, class: draft.dimmed?.includes(id) ? "dimmed" : "" }));
  const drafted = part.locked ? null : draftLayers(draft, assets.board.width / (width || 1));
  return h(Paper, { over }, h("g", { class: "ink" }, ink), h("g", { ref: trails, class: "trails" }), drafted);
}

/** @param {Props<Host.MyBoard>} props */
function ToolStrip({ part }) {
  const tools = useWatched(state.tools);
  const { snapping } = useWatched(preferences);
  const look = snapping ? { label: tr("snap"), icon: "snap" } : { label: tr("free"), icon: "snap-off" };
  const snap = button({ key: "snap", shortcut: "S", enabled: !part.locked, ...look }, () =>
    prefer({ snapping: !snapping }),
  );
  return box(
    "tool-strip",
    box("tools", toolButtons(part, tools?.tools)),
    box("tools", toolButtons(part, tools?.commands), snap),
  );
}

/**
 * @param {Host.MyBoard} mine
 * @param {Host.Button[]} buttons
 */
function toolButtons({ board }, buttons = []) {
  return buttons.map((each) => {
    const key = /** @type {Host.ToolKey} */ (each.key);
    return button(each, () => outbox.add({ type: "UseTool", round: board.round, board: board.number, key }));
  });
}

/** It follows the pen, so it comes from the tools and not from the page. @param {Props<Host.ObjectCount>} props */
export function ObjectCount({ part }) {
  const tools = useWatched(state.tools);
  return box(
    classes("count", part.in_full && "in-full"),
    tools && [text(classes("total", tools.is_running_out && "bad"), tools.count_text), text("cost", tools.cost)],
  );
}
