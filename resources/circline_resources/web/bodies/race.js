// Drawing and guessing at once. A large screen shows everything. A small one shows one of three panes, each a tap from
// the others: choosing a rival's board goes to the words, and the guess comes back.

import { box, classes } from "../kit/dom.js";
import { restartGuard, SLIP_MS } from "../kit/slip-guard.js";
import { tr } from "../kit/strings.js";
import { button } from "../parts/controls.js";
import { show, showAll } from "../parts/registry.js";
import { perform } from "../session.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const PANES = /** @type {const} */ ({ draw: "pen", boards: "eye", words: "cards" });

/** @param {Props<Host.Race>} props */
export function Race({ part }) {
  const [tab, setTab] = useState(/** @type {string} */ ("draw"));
  const chosen = part.rivals.tiles.find((tile) => tile.lit);
  const pane = chosen ? "words" : tab;
  useLayoutEffect(restartGuard, [chosen?.board.seat]);
  useLayoutEffect(() => setTab(part.mine.locked ? "boards" : "draw"), [part.mine.locked]);

  // A second tap on a word must not land on the board, or the tool, that has just taken its place.
  const [justChose, setJustChose] = useState(false);
  useLayoutEffect(() => {
    if (chosen) return setJustChose(true);
    const timer = setTimeout(() => setJustChose(false), SLIP_MS);
    return () => clearTimeout(timer);
  }, [Boolean(chosen)]);

  const tabs = Object.entries(PANES).map(([key, icon]) =>
    button({ key, icon, label: tr(/** @type {keyof typeof PANES} */ (key)), checked: key === pane }, () => {
      setTab(key);
      // A second tap on the chosen board lets go of it.
      if (key !== "words") perform(chosen?.action);
    }),
  );
  const notYet = button({ key: "not-yet", label: tr("notYet"), icon: "back", weight: "minor" }, () =>
    perform(chosen?.action),
  );
  return box(
    classes("race", `pane-${pane}`, chosen ? "choosing" : justChose && "returning"),
    show(part.secret),
    show(part.mine),
    show({ type: "ObjectCount" }),
    box("rivals", show(part.rivals)),
    box("chosen", chosen && [show({ ...part.rivals, tiles: [chosen] }), notYet]),
    show(part.cards),
    show(part.tokens),
    h("nav", { class: "tabs" }, tabs),
    show(part.done),
    h("div", { hidden: true }, showAll(part.keys)),
  );
}
