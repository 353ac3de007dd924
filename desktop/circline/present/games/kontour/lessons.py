"""How to play Kontour."""

from collections.abc import Mapping

from circline.games.kontour.rules import CIRCLES, CLOCK, LINE_LIMIT, TEAMS, TURNS, WINNING_POINTS
from circline.games.rules import TOGETHER
from circline.i18n import Language
from circline.present.game import pictogram
from circline.present.options import turns_each
from circline.present.parts.controls import Tone
from circline.present.parts.figures import Badge, Chip, Coin, Figure, Lesson, Numeral, Sketch, Symbol, Tick, square
from circline.present.viewer import sentences


def lessons(language: Language, options: Mapping[str, int]) -> tuple[Lesson, ...]:
    tr = language.tr
    choice: list[Figure] = []
    for n, word in enumerate((tr("sailboat"), tr("shipwreck"))):
        choice += Chip((10, 38 + 66 * n, 180, 48), word, lit=not n), Coin(square(226, 62 + 66 * n, 44), str(n + 1))
    guesses: list[Figure] = []
    for n, (word, right) in enumerate(((tr("tent"), False), (tr("flag"), False), (tr("sailboat"), True))):
        y = 40 + 55 * n
        guesses += Badge(square(28, y, 40), n + 1), Chip((58, y - 18, 146, 36), word), Tick(square(232, y, 30), right)
    return (
        Lesson(
            tr("Pick a word"),
            tr("One player is the artist, and picks an easy word for 1 point or a hard one for 2."),
            tuple(choice),
        ),
        Lesson(
            tr("Lines and circles") if CIRCLES.value_in(options) else tr("Lines only"),
            sentences(limits(language, options), tr("Erasing one gives it back. No letters or digits!")),
            (
                Sketch((3.33, 0, 253.33, 190), pictogram("sailboat", lines_only=True)),
                Symbol(square(28, 24, 30), "clock", Tone.PLAIN, on_paper=True),
            ),
        ),
        Lesson(
            tr("Shout or type"),
            tr("The others guess as often as they like. If you shout it or come close, the artist taps your name."),
            tuple(guesses),
        ),
        _scoring(language, options),
    )


def _scoring(language: Language, options: Mapping[str, int]) -> Lesson:
    tr, turns, teams = language.tr, TURNS.value_in(options), TEAMS.value_in(options)
    crown = (Symbol(square(130, 95, 130), "crown", Tone.ACCENT),)
    if teams == TOGETHER:
        text = tr("Take turns to draw. An easy word earns you 2 points and a hard one 3. Can you beat your best?")
        return Lesson(tr("One shared score"), text, crown)
    if teams:
        text = tr(
            "Only the artist’s team guesses, and scores together. If time runs out, the others may steal 1 point."
        )
        return Lesson(tr("Teams take turns"), text, crown)
    text = tr("The first right guess scores 1, and the artist scores the word’s points. Then someone else draws.")
    if turns:
        return Lesson(turns_each(language, turns), text, crown)
    figures = Symbol(square(130, 52, 90), "crown", Tone.ACCENT), Numeral((0, 100, 260, 84), str(WINNING_POINTS))
    return Lesson(tr("First to {points}", points=WINNING_POINTS), text, figures)


def limits(language: Language, options: Mapping[str, int]) -> str:
    tr, seconds, lines = language.tr, CLOCK.value_in(options), LINE_LIMIT.value_in(options)
    if CIRCLES.value_in(options):
        return tr("The artist has {seconds} seconds, and {lines} lines or circles.", seconds=seconds, lines=lines)
    return tr("The artist has {seconds} seconds and {lines} straight lines.", seconds=seconds, lines=lines)
