"""The sheets for a page's dialogs: How to play, the standings and the menu."""

from functools import partial

from msgspec.structs import replace

from circline.present.parts.figures import PICTURE_SIZE, Lesson
from circline.present.parts.page import HowToPlay, Menu
from circline.present.parts.scores import Ranking
from circline.ui.kit.box import SPRING, Column, Row, in_rows
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.text import TOP_LEFT
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.parts.controls import ButtonWidget
from circline.ui.room.parts.illustration import paint_figures
from circline.ui.room.parts.ranking import RankingWidget
from circline.ui.room.parts.seats import SeatsWidget
from circline.ui.room.scaled_picture import ScaledPicture
from circline.ui.screens.help import help_buttons, preference_switches


class HowToPlaySheet(Shows[HowToPlay], Sheet):
    def __init__(self, context: PageContext, part: HowToPlay) -> None:
        self._panels, self._credit = Row(gap=10), Label("", 13, theme.MUTED)
        self._close = ButtonWidget(context, part.close)
        Sheet.__init__(self, part.title, self._panels, Row(self._credit, SPRING, self._close), width=1220)
        self.suggested = self._close
        self.begin(context, part)

    def refresh(self, before: HowToPlay | None) -> None:
        self.title.set_text(self.part.title)
        self._panels.refill(*((_panel(n, lesson), 1) for n, lesson in enumerate(self.part.lessons, 1)))
        self._credit.set_text(self.part.credit)
        self._close.show_part(self.part.close)


class MenuSheet(Shows[Menu], Sheet):
    def __init__(self, context: PageContext, part: Menu) -> None:
        room, app_window = context.room, context.room.app_window
        self.seats, self._leave = SeatsWidget(context, part.seats), ButtonWidget(context, part.leave)
        self._buttons = {button.key: ButtonWidget(context, button) for button in part.buttons}
        helps = help_buttons(app_window, room.run_options, room.own_address())
        own = Column(*preference_switches(app_window), *helps, SPRING, self._leave, gap=4)
        shared = Column(self.seats, *in_rows(list(self._buttons.values()), 4), SPRING, gap=4)
        Sheet.__init__(self, part.title, Row((shared, 1), own.fixed(270), gap=20), width=1100)
        self.begin(context, part)

    def refresh(self, before: Menu | None) -> None:
        self.title.set_text(self.part.title)
        self.seats.show_part(self.part.seats)
        self._leave.show_part(self.part.leave)
        for button in self.part.buttons:
            self._buttons[button.key].show_part(button)


class StandingsSheet(Shows[Ranking], Sheet):
    def __init__(self, context: PageContext, part: Ranking) -> None:
        self._ranking = RankingWidget(context, replace(part, title="")).fixed(height=500)
        Sheet.__init__(self, part.title, self._ranking, width=1040)
        self.begin(context, part)

    def refresh(self, before: Ranking | None) -> None:
        self.title.set_text(self.part.title)
        self._ranking.show_part(replace(self.part, title=""))


def _panel(number: int, lesson: Lesson) -> Column:
    return Column(
        ScaledPicture(*PICTURE_SIZE, partial(paint_figures, lesson.figures)).fixed(height=PICTURE_SIZE[1]),
        Label(f"{number}. {lesson.title}", 19, theme.ACCENT, bold=True).fixed(250),
        Label(lesson.text, 17, align=TOP_LEFT).fixed(250, 160),
        pad=14,
        fill=theme.NIGHT,
    )
