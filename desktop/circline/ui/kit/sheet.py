"""What floats over a screen. Neither runs an event loop of its own, so a game goes on underneath."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from circline.ui.kit.accessibility import Role, announce
from circline.ui.kit.box import SPRING, Column, Part, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text, text_size, tr


class Sheet(Column):
    """A titled panel. Its cross, Escape or a tap outside it dismisses it."""

    role = Role.Dialog
    dismissed = Signal()

    def __init__(self, title: str, *parts: Part, width: float = 560) -> None:
        super().__init__(pad=10, gap=0)
        self.suggested: Button | None = None
        """What Enter taps."""
        self.title = Label(title, 24, bold=True)
        close = Button(tr("Close"), self.dismiss, icon="close", look=Look.QUIET, icon_only=True)
        self.body = Column(Row((self.title, 1), close), *parts, gap=12, pad=20, fill=theme.PANEL).fixed(width)
        self.add(SPRING, Row(SPRING, self.body, SPRING), SPRING)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def dismiss(self) -> None:
        self.dismissed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.faded(theme.NIGHT.darker(170), 0.85))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.body.rect().contains(self.body.mapFrom(self, event.position().toPoint())):
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing: the first tap may have been on the button that opened this sheet."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.suggested and not event.isAutoRepeat():
            self.suggested.click()
        else:
            super().keyPressEvent(event)


class Toast(Widget):
    """A short note that leaves by itself and lets taps through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, area: QRectF) -> None:
        self.text = text
        self.setAccessibleName(text)
        announce(self, text)
        self.show()
        self.raise_()
        width, height = text_size(text, self.px(16), bold=True, width=self.px(720))
        self.resize(width + self.px(44), height + self.px(22))
        self.move(round(area.center().x() - self.width() / 2), round(area.bottom() - self.height() - self.px(20)))
        self.update()
        self._timer.start(2000 + 45 * len(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = QRectF(self.rect())
            fill_rounded(painter, rect, theme.GUIDE, self.px(12))
            inner = rect.adjusted(self.px(20), 0, -self.px(20), 0)
            draw_text(painter, inner, self.text, self.px(16), bold=True, align=CENTRE)
