"""Things to tap. Each works by pen, mouse and keyboard."""

import math
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy

from circline.ui.kit.zoom import Zooming
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, draw_text, text_size, tooltip

TOUCH_SIZE = 44
_RADIUS = 10


class Tappable(Zooming, QAbstractButton):
    """A button that paints its own face."""

    def __init__(self, on_tap: Callable[[], object] | None = None) -> None:
        super().__init__()
        # Focus comes only by keyboard, so its ring shows only to those who use one.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Held here, where the collector can see it. In a connection it would keep a whole page alive.
        self._on_tap = on_tap
        self._pressed_at = -math.inf
        self.clicked.connect(self._pass_on_tap)

    def set_tappable(self, tappable: bool) -> None:
        """One that is not looks the same, but takes neither taps nor the keyboard."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if tappable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not tappable)

    def _pass_on_tap(self) -> None:
        if self._on_tap is not None:
            self._on_tap()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paint_surface(self, painter: QPainter, rect: QRectF, colour: QColor) -> None:
        if self.isDown():
            colour = colour.darker(115)
        elif self.underMouse() and self.isEnabled():
            colour = colour.lighter(112)
        fill_rounded(painter, rect, colour, self.px(_RADIUS))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_face(painter, QRectF(self.rect()))
            if self.hasFocus():
                outline_rounded(painter, QRectF(self.rect()), theme.TEXT, self.px(_RADIUS), self.px(2.5))

    def event(self, event: QEvent) -> bool:
        # Qt would first show the button pressed for a moment, and lose every repeat of the key meanwhile.
        if event.type() == QEvent.Type.Shortcut:
            self.click()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # If the first tap went to something else, this button has only just appeared under the pen.
        if event.timestamp() - self._pressed_at <= QApplication.doubleClickInterval():
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Look(Enum):
    PRIMARY = auto()
    PLAIN = auto()
    QUIET = auto()


class Button(Tappable):
    """An icon, a caption or both. A checked button looks primary."""

    def __init__(
        self,
        caption: str,
        on_tap: Callable[[], object] | None = None,
        *,
        icon: str = "",
        look: Look = Look.PLAIN,
        key: str = "",
        size: float = 16,
        icon_only: bool = False,
        stacked: bool = False,
    ) -> None:
        super().__init__(on_tap)
        self._look, self._size, self._icon_only, self._stacked = look, size, icon_only, stacked
        self.caption, self.detail, self._icon = "", "", icon
        self.setShortcut(QKeySequence(key))
        self.set_caption(caption)
        self.setSizePolicy(
            QSizePolicy.Policy.Fixed if icon_only else QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed
        )

    def set_caption(self, caption: str, detail: str = "", *, icon: str | None = None) -> None:
        """`detail` is a smaller second line."""
        face = caption, detail, self._icon if icon is None else icon
        if face == (self.caption, self.detail, self._icon):
            return
        self.caption, self.detail, self._icon = face
        self.setAccessibleName(caption)
        self.setAccessibleDescription(detail)
        if key := self.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            self.setToolTip(tooltip(f"{caption} ({key})"))
        elif self._icon_only:
            self.setToolTip(tooltip(caption))
        self.updateGeometry()
        self.update()

    def set_look(self, look: Look) -> None:
        if look != self._look:
            self._look = look
            self.update()

    def sizeHint(self) -> QSize:
        side = self.px(TOUCH_SIZE)
        if self._icon_only:
            return QSize(side, side)
        if self._stacked:
            return QSize(self.px(56), self.px(52))
        height = self.px(max(TOUCH_SIZE, self._size * (3.4 if self.detail else 2.4)))
        return QSize(self._icon_room() + self._text_width() + self.px(32), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.px(TOUCH_SIZE), self.px(TOUCH_SIZE))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        colour = self._paint_background(painter, rect)
        if self._icon_only:
            paint_icon(painter, rect.adjusted(*[self.px(n) for n in (10, 10, -10, -10)]), self._icon, colour)
        elif self._stacked:
            top = rect.center().y() - self.px(19)
            paint_icon(painter, QRectF(0, top, rect.width(), self.px(22)), self._icon, colour)
            below = QRectF(self.px(2), top + self.px(23), rect.width() - self.px(4), self.px(16))
            draw_text(painter, below, self.caption, self.px(12), colour, align=CENTRE)
        else:
            self._paint_line(painter, rect, colour)

    def _paint_background(self, painter: QPainter, rect: QRectF) -> QColor:
        """Returns the colour to write on it in."""
        if not self.isEnabled():
            if self._look != Look.QUIET:
                outline_rounded(painter, rect, theme.RAISED, self.px(_RADIUS), self.px(1.5))
            return theme.SPENT
        if self._look == Look.PRIMARY or self.isChecked():
            self.paint_surface(painter, rect, theme.ACCENT)
            return theme.INK
        if self._look == Look.PLAIN or self.underMouse():
            self.paint_surface(painter, rect, theme.RAISED)
        return theme.TEXT

    def _paint_line(self, painter: QPainter, rect: QRectF, colour: QColor) -> None:
        icon_room = self._icon_room()
        width = min(self._text_width(), rect.width() - icon_room - self.px(12))
        left = (rect.width() - icon_room - width) / 2
        if self._icon:
            paint_icon(painter, QRectF(left, 0, self.px(self._size * 1.3), rect.height()), self._icon, colour)
        line = QRectF(left + icon_room, 0, width, rect.height())
        if self.detail:
            split = rect.center().y() + self.px(self._size * 0.2)
            below = QRectF(line.left(), split, width, self.px(self._size * 1.1))
            draw_text(painter, below, self.detail, self._detail_size(), colour, align=CENTRE)
            line = QRectF(line.left(), split - self.px(self._size * 1.4), width, self.px(self._size * 1.4))
        draw_text(painter, line, self.caption, self.px(self._size), colour, bold=True, align=CENTRE)

    def _icon_room(self) -> int:
        return self.px(self._size * 1.8) if self._icon else 0

    def _detail_size(self) -> int:
        return self.px(max(self._size * 0.7, 12))

    def _text_width(self) -> int:
        caption = text_size(self.caption, self.px(self._size), bold=True)[0]
        return max(caption, text_size(self.detail, self._detail_size())[0]) + 2
