// Cards of numbered words. Each card has a symbol and a colour.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fitted } from "../kit/size.js";
import { isMeant } from "../kit/slip-guard.js";
import { perform } from "../session.js";
import { h } from "../vendor/preact.js";

/** @param {Props<Host.Cards>} props */
export function Cards({ part }) {
  const cards = part.cards.map((words, n) =>
    h("div", { class: "card", style: colourOfCard(n + 1) }, box("symbol", icon(`card-${n + 1}`)), words.map(word)),
  );

  /**
   * @param {Host.CardWord} word
   * @param {number} n
   */
  function word({ text: words, is_mine, action = part.action }, n) {
    const className = classes("word", is_mine ? "lit" : part.spent?.includes(n + 1) && "spent");
    const content = [text("number", String(n + 1)), fitted("", words)];
    if (!action?.length) return box(className, content);
    return h("button", { type: "button", class: className, onClick: () => isMeant() && perform(action) }, content);
  }

  return box("cards scrolls", box("spread", cards));
}

/** Where a word is: its card's symbol and its number. @param {[number, number]} place */
export function placeOnCard([card, number]) {
  return h("b", { class: "place-on-card", style: colourOfCard(card) }, icon(`card-${card}`), number);
}

/** @param {number} card */
function colourOfCard(card) {
  return { "--card": `var(--card-${card - 1})` };
}
