"""The arrangements that need no code of their own: a notice, a part with a panel beside it, and a stack."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from circline.present.parts.boards import Cards, Feed, MyBoard, ReadyCheck, ReadyList
from circline.present.parts.controls import Button, PlayerChoice, Text, Weight
from circline.present.parts.page import Beside, Notice, Stack, Toolbar
from circline.ui.kit.box import SPRING, Column, Part, Row
from circline.ui.kit.label import Icon, Label
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.parts.cards import CardsWidget
from circline.ui.room.parts.controls import MOST_IN_THREE_COLUMNS, ButtonWidget, FinalButtonWidget, TextWidget
from circline.ui.room.parts.lists import FeedWidget, ReadyListWidget
from circline.ui.room.parts.widgets import line_widget_for, widget_for
from circline.ui.room.slot import Slot, stretched


class NoticeWidget(Shows[Notice], Column):
    def __init__(self, context: PageContext, part: Notice) -> None:
        Column.__init__(self)
        self.title = Label("", 34, context.colour, bold=True, align=CENTRE)
        self.text = Label("", 19, theme.MUTED, align=CENTRE).fixed(820, 84)
        make_button = partial(_notice_button, among=len(part.buttons))
        self._buttons, self._footer = Slot(context, make_button), Slot(context, line_widget_for, arrange=_centred)
        icon = Icon(part.icon, 110, context.colour, 1.5)
        lines = Row(*_centred([icon])), self.title, Row(*_centred([self.text])), Row(*_centred([self._buttons]))
        self.add((Column(SPRING, *lines, SPRING, gap=14), 1), self._footer)
        self.begin(context, part)

    def refresh(self, before: Notice | None) -> None:
        self.title.set_text(self.part.title)
        self.text.set_text(self.part.text)
        self._buttons.show_parts(self.part.buttons)
        self._footer.show_parts(self.part.footer)


class PauseOverlay(NoticeWidget):
    """Covers the boards while a game is held."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.NIGHT)


class BesideWidget(Shows[Beside], Row):
    def __init__(self, context: PageContext, part: Beside) -> None:
        Row.__init__(self)
        self._main = Slot(context, widget_for, arrange=stretched)
        self._side = Slot(context, widget_for, arrange=_in_panel, down=True, pad=12, fill=theme.PANEL)
        # A board to draw on gets whatever width the panel can spare.
        has_feed = any(isinstance(each, Feed) for each in part.side)
        width = (430 if has_feed else 400) if isinstance(part.main, MyBoard) else 300 if context.from_afar else 480
        is_crowded = any(
            isinstance(each, PlayerChoice) and len(each.players) > MOST_IN_THREE_COLUMNS for each in part.side
        )
        self.add((self._main, 1), self._side.fixed(560 if is_crowded else width))
        self.begin(context, part)

    def refresh(self, before: Beside | None) -> None:
        self._main.show_parts([self.part.main])
        self._side.show_parts(self.part.side)


class StackWidget(Shows[Stack], Column):
    def __init__(self, context: PageContext, part: Stack) -> None:
        Column.__init__(self, gap=8)
        self._header, self._footer = Slot(context, _header_widget), Slot(context, _footer_widget)
        self._main = Slot(context, widget_for, arrange=stretched)
        self.add(self._header, (self._main, 1), self._footer)
        self.begin(context, part)

    def refresh(self, before: Stack | None) -> None:
        self._header.show_parts([self.part.header])
        self._main.show_parts(self.part.main)
        self._footer.show_parts([self.part.footer])


class ToolbarWidget(Shows[Toolbar], Row):
    def __init__(self, context: PageContext, part: Toolbar) -> None:
        Row.__init__(self)
        self._start = Slot(context, line_widget_for, arrange=lambda widgets: [*widgets, SPRING])
        self._status, self._end = Slot(context, widget_for), Slot(context, line_widget_for)
        self.add(self._start, SPRING if part.status is None else (self._status, 1), self._end)
        if part.status is not None:
            self.fixed(height=52)
        self.begin(context, part)

    def refresh(self, before: Toolbar | None) -> None:
        self._start.show_parts(self.part.start)
        self._status.show_parts([self.part.status])
        self._end.show_parts(self.part.end)


class ReadyCheckWidget(Shows[ReadyCheck], Row):
    def __init__(self, context: PageContext, part: ReadyCheck) -> None:
        Row.__init__(self, gap=10 if part.aside else 16)
        self._lists = [ReadyListWidget(context, each, _columns(part, each)) for each in part.lists]
        self._headings = [Label("", 14, theme.MUTED) for _ in part.lists]
        self._aside = Slot(context, line_widget_for, down=True, gap=6).fixed(270)
        size = (200, 94) if part.aside else (250, 72)
        self._ready: Slot[Button] = Slot(context, lambda *same: ButtonWidget(*same).fixed(*size))
        for heading, names, each in zip(self._headings, self._lists, part.lists, strict=True):
            self.add((Column(heading, names, gap=2) if each.heading else names, 2 if each.brief else 5))
        self.add(self._aside, self._ready).fixed(height=104 if part.aside else 96)
        self.begin(context, part)

    def refresh(self, before: ReadyCheck | None) -> None:
        for heading, names, each in zip(self._headings, self._lists, self.part.lists, strict=True):
            heading.set_text(each.heading)
            names.show_part(each)
        self._aside.show_parts(self.part.aside)
        self._ready.show_parts([self.part.ready])


def _notice_button(context: PageContext, part: Button, among: int) -> QWidget:
    button = ButtonWidget(context, part)
    return button.fixed(min(520, 1230 // among), 130) if part.weight is Weight.CHOICE else button


def _columns(check: ReadyCheck, names: ReadyList) -> int:
    return 3 if len(check.lists) > 1 or (len(names.entries) > 4 and not check.aside) else 4


def _centred(widgets: Sequence[QWidget]) -> list[Part]:
    return [SPRING, *widgets, SPRING]


def _in_panel(widgets: Sequence[QWidget]) -> list[Part]:
    """A feed takes the spare room, and a final button lies apart at the foot."""
    parts: list[Part] = []
    for widget in widgets:
        parts += [SPRING] if isinstance(widget, FinalButtonWidget) else []
        parts.append((widget, 1) if isinstance(widget, FeedWidget) else widget)
    is_loose = not any(isinstance(widget, FeedWidget | FinalButtonWidget) for widget in widgets)
    return [*parts, SPRING] if is_loose else parts


def _header_widget(context: PageContext, part: Text | Cards) -> QWidget:
    if isinstance(part, Text):
        return TextWidget(context, part, 40).fixed(height=56)
    cards = CardsWidget(context, part, in_one_line=True)
    return cards.fixed(height=cards.height_in_one_line())


def _footer_widget(context: PageContext, part: Toolbar | ReadyCheck) -> QWidget:
    return ToolbarWidget(context, part) if isinstance(part, Toolbar) else ReadyCheckWidget(context, part)
