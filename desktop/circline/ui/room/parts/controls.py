"""Text, buttons and fields."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QKeySequence, QPainter, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from circline.present.parts import controls
from circline.present.parts.controls import Entry, FinalButton, PlayerChoice, Role, Secret, Text, Weight
from circline.room.model.players import Player
from circline.ui.kit.box import Column, Row, in_rows
from circline.ui.kit.button import TOUCH_SIZE, Button, Look, Tappable
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.icons import card_colour, paint_card_symbol, paint_icon
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, LEFT, draw_text, text_size, tooltip
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.painters import paint_player, square

MOST_IN_THREE_COLUMNS = 15
_DOUBT_MS = 3000
_TEXT_SIZES = {Role.HEADLINE: 44, Role.FIGURE: 22, Role.STATUS: 20, Role.RESULT: 19, Role.ALERT: 17, Role.HINT: 15}
_TEXT_HEIGHTS = {Role.HEADLINE: 120, Role.RESULT: 56, Role.ALERT: 40}
_BUTTON_TEXT_SIZES = {Weight.MINOR: 14, Weight.MAIN: 22, Weight.CHOICE: 30}
_BUTTON_SIZES = {Weight.WIDE: (140, 52)}


class TextWidget(Shows[Text], Label):
    def __init__(self, context: PageContext, part: Text, size: float = 0) -> None:
        is_hint, is_bold = part.role is Role.HINT, part.role not in (Role.HINT, Role.RESULT)
        align = LEFT if is_hint else CENTRE
        Label.__init__(self, size=size or _TEXT_SIZES[part.role], bold=is_bold, align=align, wrap=is_hint)
        self.fixed(height=_TEXT_HEIGHTS.get(part.role))
        self.begin(context, part)

    def refresh(self, before: Text | None) -> None:
        self.set_text(self.part.text, TONE_COLOURS[self.part.tone])


class ButtonWidget(Shows[controls.Button], Button):
    def __init__(self, context: PageContext, part: controls.Button, size: float = 0) -> None:
        size = size or _BUTTON_TEXT_SIZES.get(part.weight, 16)
        Button.__init__(self, "", self.act, key=part.shortcut, size=size, icon_only=part.icon_only)
        self.fixed(*_BUTTON_SIZES.get(part.weight, (None, None)))
        self.setObjectName(part.key)
        self.begin(context, part)

    def refresh(self, before: controls.Button | None) -> None:
        part = self.part
        self.set_caption(part.label, part.detail, icon=part.icon)
        self.set_look(Look.PRIMARY if part.weight in (Weight.SUGGESTED, Weight.MAIN, Weight.CHOICE) else Look.PLAIN)
        self.setCheckable(part.checked is not None)
        self.setChecked(bool(part.checked))
        self.context.set_enabled(self, part.enabled)

    def act(self) -> None:
        # Qt has just toggled it, but only the page says whether it is checked.
        self.setChecked(bool(self.part.checked))
        self.context.perform(self.part.action)


class FinalButtonWidget(Shows[FinalButton], Button):
    """It takes one tap, unless there is a reason to doubt that it was meant."""

    def __init__(self, context: PageContext, part: FinalButton) -> None:
        Button.__init__(self, "", self._tapped, look=Look.PRIMARY, key=part.button.shortcut, size=20)
        self._doubting = QTimer(self, singleShot=True, interval=_DOUBT_MS)
        self._doubting.timeout.connect(self._show_label)
        self.setObjectName(part.button.key)
        self.begin(context, part)

    def refresh(self, before: FinalButton | None) -> None:
        self.context.set_enabled(self, self.part.button.enabled)
        if not self.part.button.enabled:
            self._doubting.stop()
        if not self._doubting.isActive():
            self._show_label()

    def _tapped(self) -> None:
        context, part = self.context, self.part
        if not context.guard.is_armed:
            return
        if part.doubt and not self._doubting.isActive():
            context.guard.restart()
            self._doubting.start()
            self.set_caption(part.again, part.doubt)
            return
        if context.my_board is not None:
            context.my_board.finish_stroke()
        context.perform(part.button.action)

    def _show_label(self) -> None:
        self.set_caption(self.part.button.label, self.part.button.detail)


class EntryWidget(Shows[Entry], Row):
    """It takes the keyboard whenever it can be typed in."""

    def __init__(self, context: PageContext, part: Entry, width: float | None = None) -> None:
        Row.__init__(self)
        self.field = Field(part.purpose, self._submit, longest=part.longest).fixed(width, TOUCH_SIZE)
        self.field.typed.connect(self._report_typing)
        self.submit = Button(part.submit, self._submit, look=Look.PRIMARY)
        self.add((self.field, 1), self.submit)
        self.begin(context, part)

    def refresh(self, before: Entry | None) -> None:
        self.field.set_purpose(self.part.purpose)
        self.submit.set_caption(self.part.submit)
        self.context.set_enabled(self, self.part.enabled)
        self._take_keyboard()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._take_keyboard()

    def _take_keyboard(self) -> None:
        if self.isEnabled() and self.isVisible():
            self.field.setFocus()

    def _report_typing(self) -> None:
        self.context.perform(self.part.typing, self.field.whole_text())

    def _submit(self) -> None:
        text = self.field.take_text()
        self._take_keyboard()
        self.context.perform(self.part.action, text)


class SecretWidget(Shows[Secret], Tappable):
    def __init__(self, context: PageContext, part: Secret, size: float = 22) -> None:
        Tappable.__init__(self, lambda: context.perform(self.part.action))
        self._size = size
        self.setShortcut(QKeySequence("H"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.begin(context, part)

    def refresh(self, before: Secret | None) -> None:
        self.setAccessibleName(self.part.label)
        self.setToolTip(tooltip(f"{self.part.label} (H)"))
        self.update()

    def sizeHint(self) -> QSize:
        # The same for every word, since even its length is a clue.
        return QSize(self.px(260), self.px(max(TOUCH_SIZE, self._size * 2)))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        word, lead = self.part.word, self.part.lead
        self.paint_surface(painter, rect, theme.RAISED)
        eye = square(QPointF(rect.right() - self.px(22), rect.center().y()), self.px(24))
        paint_icon(painter, eye, "eye-shut" if word else "eye", theme.MUTED)
        line = rect.adjusted(self.px(12), self.px(2), -self.px(42), -self.px(2))
        if self.part.place is None:
            # A long phrase needs the whole line.
            lead = "" if text_size(word, self.px(14), bold=True)[0] > line.width() else lead
            draw_text(painter, line, lead, self.px(15), theme.MUTED)
            line.setLeft(
                line.left() + text_size(lead, self.px(15))[0] + self.px(8) if lead else line.left() - self.px(6)
            )
        else:
            chip = QRectF(self.px(4), rect.center().y() - self.px(18), self.px(58), self.px(36))
            self._paint_place(painter, chip, *self.part.place)
            line.setLeft(chip.right() + self.px(8))
        draw_text(painter, line, word, self.px(self._size), theme.ACCENT, bold=True)

    def _paint_place(self, painter: QPainter, chip: QRectF, card: int, number: int) -> None:
        fill_rounded(painter, chip, card_colour(card), self.px(8))
        paint_card_symbol(painter, square(QPointF(chip.left() + self.px(19), chip.center().y()), self.px(28)), card)
        numeral = chip.adjusted(self.px(34), 0, -self.px(4), 0)
        draw_text(painter, numeral, str(number), self.px(24), theme.INK, bold=True, align=CENTRE)


def columns_for(players: int) -> int:
    return 4 if players > MOST_IN_THREE_COLUMNS else 3 if players > 6 else 2


class PlayerButton(Tappable):
    def __init__(self, player: Player, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self.fixed(height=TOUCH_SIZE)
        self.show_player(player)

    def show_player(self, player: Player, note: str = "") -> None:
        self.player, self._note = player, note
        self.setAccessibleName(player.name)
        self.setAccessibleDescription(note)
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        self.paint_surface(painter, rect, theme.RAISED if self.isEnabled() else theme.PANEL)
        line = rect.adjusted(self.px(8), self.px(2), -self.px(4), -self.px(2))
        if self._note:
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(2))
            line.setHeight(line.height() / 2)
            draw_text(
                painter, line.translated(0, line.height()), self._note, self.px(14), theme.ACCENT, bold=True, elide=True
            )
        paint_player(painter, line, self.player, self.px(13))


class PlayerChoiceWidget(Shows[PlayerChoice], Column):
    def __init__(self, context: PageContext, part: PlayerChoice) -> None:
        Column.__init__(self, gap=4)
        self.buttons: list[PlayerButton] = []
        self.begin(context, part)

    def refresh(self, before: PlayerChoice | None) -> None:
        part = self.part
        if before is None or (before.question, len(before.players)) != (part.question, len(part.players)):
            self.buttons = [PlayerButton(each.player, partial(self._tap, n)) for n, each in enumerate(part.players)]
            self.refill(Label(part.question, 14, theme.MUTED), *in_rows(self.buttons, columns_for(len(self.buttons))))
        for button, each in zip(self.buttons, part.players, strict=True):
            button.show_player(each.player, each.note)
            self.context.set_enabled(button, bool(each.action))
        self.context.set_enabled(self, part.enabled)

    def _tap(self, place: int) -> None:
        self.context.perform_unless_slipped(self.part.players[place].action)
