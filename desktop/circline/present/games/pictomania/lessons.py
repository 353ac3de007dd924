"""How to play Pictomania."""

from collections.abc import Iterator, Mapping, Sequence

from circline.i18n import Language
from circline.present.game import pictogram
from circline.present.parts.figures import Badge, Chip, Coin, Figure, Lesson, Sheep, Sketch, Tick, square


def lessons(language: Language, options: Mapping[str, int]) -> tuple[Lesson, ...]:
    tr = language.tr
    return (
        Lesson(
            tr("Draw your word"),
            tr("Everyone sees the same six cards. You secretly get one word, and draw it. No letters or digits!"),
            (
                *_card(0, (tr("bus"), tr("bicycle"), tr("train"), tr("tractor")), lit=1),
                Sketch((106, 37.25, 154, 115.5), pictogram("bicycle")),
            ),
        ),
        Lesson(
            tr("Guess the others"),
            tr(
                "At any time, tap a board and then its word. Only the word’s number counts, whichever card it is on. "
                "A guess is final, and you have each number once."
            ),
            (
                Sketch((3, 39.875, 147, 110.25), pictogram("sun"), lit=True),
                *_card(164, (tr("moon"), tr("cloud"), tr("sun"), tr("rain")), lit=2),
            ),
        ),
        Lesson(
            tr("Be right early"),
            tr(
                "Right guesses win the drawer’s tokens, the best one first. "
                "Your tokens that nobody wins count against you."
            ),
            tuple(_guesses(right=tr("sun"), wrong=tr("moon"))),
        ),
        Lesson(
            tr("Tap Done"),
            tr(
                "It takes the best bonus left. If nobody guesses yours, you lose the bonus. "
                "Guess wrong the most, and you’re the black sheep: it counts as minus."
            ),
            (
                Chip((0, 4, 110, 40), tr("Done"), lit=True),
                *(Coin(square(148 + 45 * n, 24, 38), token) for n, token in enumerate("211")),
                Sketch((0, 56, 260, 134), ()),
                Sheep(square(130, 123, 140)),
            ),
        ),
    )


def _card(left: float, words: Sequence[str], *, lit: int) -> list[Chip]:
    return [Chip((left, 22 + 38 * n, 96, 32), word, lit=n == lit) for n, word in enumerate(words)]


def _guesses(*, right: str, wrong: str) -> Iterator[Figure]:
    for n, token in enumerate((2, 0, 1)):
        middle = 40 + 55 * n
        yield Badge(square(24, middle, 40), n)
        yield Chip((54, middle - 17, 104, 34), right if token else wrong)
        yield Tick(square(184, middle, 28), bool(token))
        if token:
            yield Coin(square(232, middle, 40), str(token))
