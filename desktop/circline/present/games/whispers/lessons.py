"""How to play Whispers."""

from collections.abc import Mapping

from circline.games.whispers.rules import CLOCK, SCORING
from circline.i18n import Language
from circline.present.game import pictogram
from circline.present.options import duration
from circline.present.parts.controls import Tone
from circline.present.parts.figures import Chip, Coin, Figure, Lesson, Sketch, Symbol, square
from circline.present.viewer import sentences


def lessons(language: Language, options: Mapping[str, int]) -> tuple[Lesson, ...]:
    tr, seconds = language.tr, CLOCK.value_in(options)
    first, last, drawing = tr("a snail"), tr("a lollipop"), pictogram("snail")
    offers = (tr("a flying pig"), first, tr("a cross cactus"))
    clock = tr("You have {time} for it.", time=duration(language, seconds)) if seconds else ""
    ends: tuple[Figure, ...] = (
        Chip((0, 4, 170, 40), first),
        Sketch((70, 50, 120, 90), drawing),
        Chip((90, 146, 170, 40), last, lit=True),
    )
    ending = tr("Each chain is shown, step by step, to everyone. There are no points: just see where it ends up.")
    if SCORING.value_in(options):
        ends += (Coin(square(226, 108, 44), "+1"),)
        ending = tr(
            "Watch each chain, and vote for a step. A vote scores 1. A match scores 1 each for drawer and writer."
        )
    return (
        Lesson(
            tr("Start a chain"),
            tr("Everyone picks a phrase or writes their own. Then all the chains pass on at once."),
            tuple(Chip((20, 20 + 54 * n, 220, 42), offer, lit=offer == first) for n, offer in enumerate(offers)),
        ),
        Lesson(
            tr("Draw what you read"),
            sentences(tr("Draw the words that you are handed, in lines and circles. No letters or digits!"), clock),
            (Chip((40, 0, 180, 38), first), Sketch((34, 46, 192, 144), drawing)),
        ),
        Lesson(
            tr("Say what you see"),
            tr("Describe the drawing that you are handed. You see nothing else of its chain, so no peeking."),
            (
                Sketch((34, 0, 192, 144), drawing),
                Symbol(square(22, 171, 32), "pen", Tone.MUTED),
                Chip((46, 152, 180, 38), last, lit=True),
            ),
        ),
        Lesson(tr("See what became of it"), ending, ends),
    )
