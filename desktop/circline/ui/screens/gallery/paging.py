"""Pages instead of scrolling: a pen turns one with a tap, and only what is in view is ever read or built."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy, QWidget

from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import TOUCH_SIZE, Button
from circline.ui.kit.label import Label
from circline.ui.kit.zoom import Zooming
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, tr

_KNOB = 10
_GAP = 10
_WHEEL_NOTCH = 120


class Scrubber(Zooming, QAbstractSlider):
    """A slider that jumps to wherever it is touched."""

    def __init__(self, purpose: str) -> None:
        super().__init__()
        self.setAccessibleName(purpose)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.px(160), self.px(TOUCH_SIZE))

    def event(self, event: QEvent) -> bool:
        # While it has the focus, the arrow keys are its own and not the screen's shortcuts.
        arrow = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        if arrow and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        track = self._track()
        self.setSliderPosition(round((event.position().x() - track.left()) / track.width() * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        track = self._track()
        done = QRectF(track.x(), track.y(), track.width() * self.value() / max(self.maximum(), 1), track.height())
        with QPainter(self) as painter:
            fill_rounded(painter, track, theme.RAISED, track.height() / 2)
            fill_rounded(painter, done, theme.ACCENT, track.height() / 2)
            painter.drawEllipse(QPointF(done.right(), done.center().y()), self.px(_KNOB), self.px(_KNOB))
            if self.hasFocus():
                outline_rounded(painter, QRectF(self.rect()), theme.TEXT, self.px(10), self.px(2.5))

    def _track(self) -> QRectF:
        inset = self.px(_KNOB + 6)
        return QRectF(inset, self.height() / 2 - self.px(3), self.width() - 2 * inset, self.px(6))


class Arrow(Button):
    """Previous for a `step` of -1, and Next for 1."""

    def __init__(self, step: int, move: Callable[[int], object]) -> None:
        caption, icon, key = (tr("Next"), "next", "Right") if step > 0 else (tr("Previous"), "back", "Left")
        super().__init__(caption, lambda: move(step), icon=icon, key=key)
        self.fixed(132)


class PagedGrid(Column):
    """A grid of tiles over the controls that turn it. `show_page` is to call `lay_out`."""

    def __init__(self, show_page: Callable[[int], object]) -> None:
        super().__init__(gap=_GAP)
        self._show_page, self._wheel = show_page, 0
        self._grid = Column(gap=_GAP)
        self.tiles: Sequence[QWidget] = ()
        self.caption = Label(size=17, bold=True, align=CENTRE).fixed(190)
        self.scrubber = Scrubber(tr("Page"))
        self.previous, self.next = Arrow(-1, self.turn), Arrow(1, self.turn)
        self._controls = Row(self.caption, (self.scrubber, 1), self.previous, self.next)
        self.add((self._grid, 1), self._controls)
        self.scrubber.setPageStep(1)
        self.scrubber.valueChanged.connect(self._show)

    def set_count(self, pages: int, page: int | None = None) -> None:
        """Shows `page`, or else the nearest to the one that was showing."""
        self.scrubber.blockSignals(True)
        self.scrubber.setRange(0, max(pages - 1, 0))
        self.scrubber.setValue(self.scrubber.value() if page is None else page)
        self.scrubber.blockSignals(False)
        self._controls.setVisible(pages > 1)
        self._show(self.scrubber.value())

    def turn(self, pages: int) -> None:
        self.scrubber.setValue(self.scrubber.value() + pages)

    def lay_out(self, caption: str, tiles: Sequence[QWidget], columns: int, rows: int, *heading: QWidget) -> None:
        self.caption.set_text(caption)
        self.tiles = tiles
        cells = [*tiles, *(QWidget() for _ in range(columns * rows - len(tiles)))]
        for cell in cells:
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        lines = (Row(*((cell, 1) for cell in cells[n * columns :][:columns]), gap=_GAP) for n in range(rows))
        self._grid.refill(*heading, *((line, 1) for line in lines))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends many small steps for one notch of a wheel.
        self._wheel -= event.angleDelta().y()
        notches = int(self._wheel / _WHEEL_NOTCH)
        self._wheel -= notches * _WHEEL_NOTCH
        self.turn(notches)

    def _show(self, page: int) -> None:
        self.previous.setEnabled(page > 0)
        self.next.setEnabled(page < self.scrubber.maximum())
        self._show_page(page)
