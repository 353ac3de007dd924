// One board played back, and the guesses at it turned over one by one.

import { box, classes, text } from "../kit/dom.js";
import { Board, framed } from "../kit/paper.js";
import { badge, nameplate, token, verdict } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { h } from "../vendor/preact.js";

const REPLAY_SECONDS = 1.6;

/** @param {Props<Host.GuessReveal>} props */
export function GuessReveal({ part }) {
  const board = h(Board, { board: part.board, replay: part.word ? 0 : REPLAY_SECONDS });
  const pile = part.tokens.filter((each) => typeof each.won_by !== "number").map(tokenFor);
  const against = part.tokens.some((each) => each.counts_against);
  const guesses = part.guesses.map((guess, n) =>
    guessCard(
      guess,
      part.tokens.find((each) => each.won_by === n),
    ),
  );
  const winnings = part.winnings.map(({ player, points }) => box("winning", badge(player), h("b", null, points)));
  return h(
    "div",
    { key: part.board.seat, class: "spotlight guess-reveal" },
    box("stage", framed(board), box("credit", nameplate(part.drawer), answer(part.word))),
    box(
      "rows scrolls",
      box("line", text(against ? "small bad" : "small muted", part.tokens_caption), box("badges", pile)),
      guesses.length ? guesses : text("empty", part.when_empty),
      box("line", text("small muted", part.winnings_caption), box("badges", winnings)),
    ),
  );
}

/** @param {string} word */
function answer(word) {
  return fitted(word ? "answer" : "answer unknown", word || "?");
}

/**
 * @param {Host.GuessCard} guess
 * @param {Host.Token | undefined} won
 */
function guessCard({ player, word, right = false, remark }, won) {
  if (!word) return box("row face-down", nameplate(player), text("said", "?"));
  const said = box(classes("said", right ? "good" : "bad"), fitted("", word), text("small accent", remark));
  return box("row face-up", nameplate(player), verdict(right), said, won && tokenFor(won));
}

/** @param {Host.Token} each */
function tokenFor(each) {
  return token(each.value, each.counts_against ? "wrong" : "prize");
}
