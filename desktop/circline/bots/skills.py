"""A computer player's skills at drawing and guessing, by its strength. The model is loaded at first use."""

import random
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from circline.games.strategy import Skills
from circline.geometry.board import Allowance, Board
from circline.geometry.shapes import HEIGHT, WIDTH, Circle, Point, Segment, Shape, flaw_of
from circline.room.model.players import Strength
from circline.words.english import plurals
from circline.words.mentions import first_named
from circline.words.packaged import packaged_lexicon
from circline.words.term import ENGLISH_CODE, Term


class SkillLevel(NamedTuple):
    seconds_per_move: float
    reaction: float
    sureness: float
    patience: float
    blur: float
    """The spread of the error in how likely each word seems, on a logarithmic scale."""


SKILL_LEVELS = {
    Strength.RANDOM: SkillLevel(seconds_per_move=1.4, reaction=2, sureness=0, patience=24, blur=0),
    Strength.GENTLE: SkillLevel(seconds_per_move=1.9, reaction=8, sureness=0.45, patience=60, blur=3.0),
    Strength.KEEN: SkillLevel(seconds_per_move=1.7, reaction=6, sureness=0.6, patience=50, blur=2.0),
    Strength.SHARP: SkillLevel(seconds_per_move=1.1, reaction=2, sureness=0.7, patience=40, blur=0),
}


def new_skills(strength: Strength, rng: random.Random, allowance: Allowance) -> Skills:
    """The result serves for one round."""
    return (_Scribbler if strength is Strength.RANDOM else _Artist)(SKILL_LEVELS[strength], rng, allowance)


class _BaseSkills:
    def __init__(self, level: SkillLevel, rng: random.Random, allowance: Allowance) -> None:
        self.rng, self.sureness, self.patience, self.reaction = rng, level.sureness, level.patience, level.reaction
        self._blur, self._allowance = level.blur, allowance

    def label(self, word: Term) -> str:
        return _labels().get(word.concept, word.text)

    def word_named_in(self, text: Term) -> Term | None:
        concept = (
            text.concept if text.concept in _labels() else first_named(text.text, _names(text.language or ENGLISH_CODE))
        )
        return None if concept is None else Term(str(concept), _labels()[concept])


class _Artist(_BaseSkills):
    _leanings: Mapping[str, float] | None = None

    def beliefs(self, board: Board) -> Mapping[str, float]:
        clear = _look_at(board)
        if not self._blur:
            return clear
        # The errors stay the same for the whole round, or looking again would average them away.
        if self._leanings is None:
            self._leanings = {word: self.rng.lognormvariate(0, self._blur) for word in clear}
        odds = {word: belief * self._leanings[word] for word, belief in clear.items()}
        total = sum(odds.values())
        return {word: each / total for word, each in odds.items()}

    def sketch(self, word: str) -> Sequence[Shape] | None:
        from circline.bots.pictograms import sketch

        return sketch(word, self.rng, self._allowance)


class _Scribbler(_BaseSkills):
    def beliefs(self, board: Board) -> Mapping[str, float]:
        return {label: self.rng.random() for label in _labels().values()}

    def sketch(self, word: str) -> Sequence[Shape]:
        shapes = (self._scribble() for _ in range(self.rng.randint(2, 6)))
        return [shape for shape in shapes if not flaw_of(shape)]

    def _scribble(self) -> Shape:
        if self._allowance.circles and self.rng.random() < 0.3:
            return Circle(self._anywhere(), self.rng.randint(50, 400))
        return Segment(self._anywhere(), self._anywhere())

    def _anywhere(self) -> Point:
        return self.rng.randint(450, WIDTH - 450), self.rng.randint(450, HEIGHT - 450)


@cache
def _labels() -> Mapping[int | None, str]:
    """What the model and the pictograms call each concept that they know."""
    return {word.concept: word.label for word in packaged_lexicon().concept_deck("computer").words}


@cache
def _names(language: str) -> Mapping[str, int]:
    """Every way to write the concepts that it knows."""
    lexicon = packaged_lexicon()
    words, language = (
        lexicon.concept_deck("computer").words,
        language if language in lexicon.languages else ENGLISH_CODE,
    )
    wordings = {word.concept: wording for word in words if (wording := lexicon.wording(word.concept, language))}
    names = {form: concept for concept, wording in wordings.items() for form in wording.forms}
    if language == ENGLISH_CODE:
        names = {plural: concept for name, concept in names.items() for plural in plurals(name)} | names
    return names | {wording.shown: concept for concept, wording in wordings.items()}


@lru_cache(maxsize=32)
def _look_at(board: Board) -> Mapping[str, float]:
    """Computers in one process see the same boards, so they share the cost of a look."""
    from circline.bots.classifier import load_classifier

    return load_classifier().beliefs(board.shapes)
