"""Controls that more than one game has."""

import time
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from circline.games.rules import SeatId
from circline.room.model.room_state import Player
from circline.ui.kit.box import Row
from circline.ui.kit.button import TOUCH_SIZE, Button, Look, Tappable
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import draw_text, text_size, tooltip, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.painters import paint_player, square

SLIP_SECONDS = 0.25
"""A pen that bounces lands again within this time, on whatever has just appeared under it."""
_DOUBT_MS = 3000


class SlipGuard:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._since = time.monotonic()

    @property
    def is_armed(self) -> bool:
        return time.monotonic() - self._since >= SLIP_SECONDS


class DoneButton(Button):
    """Done is final. It takes one tap, unless there is a reason to doubt that it was meant."""

    def __init__(self, on_done: Callable[[], object], doubt: Callable[[], str]) -> None:
        super().__init__(tr("Done"), self._tapped, look=Look.PRIMARY, key="Ctrl+Return", size=20)
        self._on_done, self._doubt = on_done, doubt
        self._face = tr("Done"), ""
        self.guard = SlipGuard()
        self._doubting = QTimer(self, singleShot=True, interval=_DOUBT_MS)
        self._doubting.timeout.connect(self._show_face)

    def offer(self, caption: str, detail: str, *, enabled: bool) -> None:
        self._face = caption, detail
        self.setEnabled(enabled)
        if not enabled:
            self._doubting.stop()
        if not self._doubting.isActive():
            self._show_face()

    def _tapped(self) -> None:
        if not self.guard.is_armed:
            return
        if not self._doubting.isActive() and (doubt := self._doubt()):
            self.guard.restart()
            self._doubting.start()
            self.set_caption(tr("Tap again"), doubt)
        else:
            self._on_done()

    def _show_face(self) -> None:
        self.set_caption(*self._face)


class SecretWord(Tappable):
    """My word. Players sit side by side, so one tap or key hides it."""

    def __init__(self, *, hidden: bool = False, size: float = 22) -> None:
        super().__init__()
        self._size, self.word = size, ""
        self.setCheckable(True)
        self.setChecked(hidden)
        self.setShortcut(QKeySequence("H"))
        self.setAccessibleName(tr("Hide or show my word"))
        self.setToolTip(tooltip(tr("Hide or show my word (H)")))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def is_hidden(self) -> bool:
        return self.isChecked()

    def set_word(self, word: str) -> None:
        if word != self.word:
            self.word = word
            self.update()

    def sizeHint(self) -> QSize:
        # The same for every word, since even its length is a clue.
        return QSize(self.px(260), self.px(max(TOUCH_SIZE, self._size * 2)))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        self.paint_surface(painter, rect, theme.RAISED)
        eye = square(QPointF(rect.right() - self.px(22), rect.center().y()), self.px(24))
        paint_icon(painter, eye, "eye" if self.is_hidden else "eye-shut", theme.MUTED)
        line = rect.adjusted(self.px(12), self.px(2), -self.px(42), -self.px(2))
        if self.is_hidden:
            draw_text(painter, line, tr("Tap to see the word"), self.px(15), theme.MUTED)
            return
        lead = tr("Draw") if self.isEnabled() else ""
        draw_text(painter, line, lead, self.px(15), theme.MUTED)
        line.setLeft(line.left() + text_size(lead, self.px(15))[0] + self.px(8))
        draw_text(painter, line, self.word, self.px(self._size), theme.ACCENT, bold=True)


class ReadyList(Widget):
    """Players in a grid, each with a tick once the room no longer waits for them."""

    _ROW = 34

    def __init__(self, room: RoomHandle, count: int, columns: int) -> None:
        super().__init__()
        self._room, self._columns = room, min(columns, max(count, 1))
        self._entries: list[tuple[Player, str, bool]] = []
        self.fixed(height=self._ROW * -(-count // self._columns))

    def show_ticks(self, ticks: Mapping[SeatId, bool]) -> None:
        room = self._room
        entries = [
            (room.player(seat), "tick" if ticked else "" if room.is_present(seat) else "warning", room.has_left(seat))
            for seat, ticked in ticks.items()
        ]
        if entries != self._entries:
            self._entries = entries
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = min(self.width() / self._columns, self.px(320)), self.px(self._ROW)
        with QPainter(self) as painter:
            for n, (player, icon, has_left) in enumerate(self._entries):
                cell = QRectF(n % self._columns * width, n // self._columns * height, width, height)
                cell.adjust(0, self.px(2), -self.px(4), -self.px(2))
                fill_rounded(painter, cell, theme.RAISED if icon == "tick" else theme.PANEL, self.px(8))
                line = cell.adjusted(self.px(5), 0, -self.px(6 if has_left else 26), 0)
                paint_player(painter, line, player, self.px(13), has_left=has_left)
                if icon and not has_left:
                    spot = square(QPointF(cell.right() - self.px(15), cell.center().y()), self.px(18))
                    paint_icon(painter, spot, icon, theme.GOOD if icon == "tick" else theme.BAD, 3)


class PlayerButton(Tappable):
    def __init__(self, player: Player, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self.player = player
        self.setAccessibleName(player.name)
        self.fixed(height=TOUCH_SIZE)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        self.paint_surface(painter, rect, theme.RAISED if self.isEnabled() else theme.PANEL)
        paint_player(painter, rect.adjusted(self.px(8), self.px(2), -self.px(4), -self.px(2)), self.player, self.px(13))


def in_rows(widgets: Sequence[QWidget], columns: int, gap: float = 4) -> list[Row]:
    """Equal columns, also in a last row that is not full."""
    padded = [*widgets, *(QWidget() for _ in range(-len(widgets) % columns))]
    for widget in padded:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
    return [Row(*((each, 1) for each in padded[n : n + columns]), gap=gap) for n in range(0, len(padded), columns)]
