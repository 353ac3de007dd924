"""How to play Pikto."""

from collections.abc import Mapping

from circline.games.pikto.rules import TEAMS
from circline.geometry.shapes import Circle
from circline.i18n import Language
from circline.present.game import pictogram
from circline.present.parts.controls import Tone
from circline.present.parts.figures import Back, Badge, Chip, Coin, Die, Lesson, Sketch, Symbol, Tick, square

_BARE_SNOWMAN = Circle((2000, 850), 450), Circle((2000, 2000), 700)


def lessons(language: Language, options: Mapping[str, int]) -> tuple[Lesson, ...]:
    tr, snowman = language.tr, pictogram("snowman")
    return (
        Lesson(
            tr("One turns away"),
            tr("Teams take turns. One player is the guesser, and only their team sees the word and draws it.")
            if TEAMS.value_in(options)
            else tr("One player is the guesser. A die picks the word, and everyone else sees it."),
            (
                Badge(square(50, 70, 64), 0),
                Symbol(square(50, 134, 48), "eye-shut", Tone.MUTED),
                Die(square(186, 66, 110), 7),
                Chip((120, 134, 132, 38), tr("snowman"), lit=True),
            ),
        ),
        Lesson(
            tr("Draw it sparely"),
            tr("Everyone else draws it in private. Every line and every circle counts one. No letters or digits!"),
            (Sketch((3.33, 0, 253.33, 190), snowman), Coin(square(228, 28, 40), str(len(snowman)))),
        ),
        Lesson(
            tr("Fewest first"),
            tr(
                "The drawing of the fewest objects is shown first. The guesser gets one guess, typed or spoken. "
                "If it’s wrong, the next is shown."
            ),
            (
                Sketch((0, 32, 168, 126), _BARE_SNOWMAN),
                Coin(square(146, 54, 32), str(len(_BARE_SNOWMAN))),
                Back((178, 32, 80, 60), 5, 2),
                Back((178, 98, 80, 60), len(snowman), 3),
            ),
        ),
        Lesson(
            tr("Score together"),
            tr("A right guess gives the guesser 2 points, and the drawer of that board 1. Then someone else guesses."),
            (
                Chip((30, 14, 150, 40), tr("snowman")),
                Tick(square(210, 34, 36), right=True),
                Badge(square(80, 100, 52), 0),
                Coin(square(80, 158, 44), "+2"),
                Badge(square(180, 100, 52), 1),
                Coin(square(180, 158, 44), "+1"),
            ),
        ),
    )
