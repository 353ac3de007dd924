"""A game's rules on one screen."""

from circline.games.rules import AnyRules
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.text import TOP_LEFT, tr
from circline.ui.room.page import Lesson, screens_of
from circline.ui.room.poster import Poster

ILLUSTRATION = 260, 190


class HowToPlay(Sheet):
    def __init__(self, rules: AnyRules) -> None:
        screens = screens_of(rules.name)
        panels = Row(*((_panel(n, lesson), 1) for n, lesson in enumerate(screens.lessons, 1)), gap=10)
        credit = Label(tr(screens.credit) + " " + tr("Circline is unofficial."), 13, theme.MUTED)
        close = Button(tr("Got it"), self.dismiss, look=Look.PRIMARY)
        super().__init__(tr("How to play {game}", game=rules.title), panels, Row(credit, SPRING, close), width=1220)
        self.suggested = close


def _panel(number: int, lesson: Lesson) -> Column:
    return Column(
        Poster(*ILLUSTRATION, lesson.paint).fixed(height=ILLUSTRATION[1]),
        Label(f"{number}. {tr(lesson.title)}", 19, theme.ACCENT, bold=True).fixed(250),
        Label(tr(lesson.text), 17, align=TOP_LEFT).fixed(250, 160),
        pad=14,
        fill=theme.NIGHT,
    )
