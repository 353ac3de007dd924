"""The QR code that phones scan: small in the lobby, and large on a sheet."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from circline.present.invitation import PHONE_ADVICE
from circline.present.parts.lobby import PhoneInvitation
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Tappable
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import tr

_MARGIN = 3
"""Light modules on each side, which a scanner needs in order to find the code."""
_GREYS = bytes.maketrans(b"01", b"\xff\x00")


class QrCode(Tappable):
    def __init__(self, on_tap: Callable[[], object] | None = None) -> None:
        super().__init__(on_tap)
        self._image = QImage()
        self.set_tappable(on_tap is not None)
        self.setAccessibleName(tr("Code for phones"))

    def show_rows(self, rows: tuple[str, ...]) -> None:
        side, greys = len(rows), "".join(rows).encode().translate(_GREYS)
        self._image = QImage(greys, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill_rounded(painter, rect, QColor("white"), self.px(6))
        # Modules of whole pixels stay sharp and equal.
        ratio, modules = self.devicePixelRatioF(), self._image.width()
        side = max(int(min(rect.width(), rect.height()) * ratio) // (modules + 2 * _MARGIN), 1) * modules / ratio
        left, top = (round(each - side / 2) for each in (rect.center().x(), rect.center().y()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QRectF(left, top, side, side), self._image)


class PhoneCodeSheet(Sheet):
    def __init__(self, part: PhoneInvitation) -> None:
        self.code = QrCode().fixed(434, 434)
        self.code.show_rows(part.rows)
        words = Column(
            Label(part.caption, 18, theme.MUTED),
            Label(part.address, 40, theme.ACCENT, bold=True),
            SPRING,
            Label(tr("If a phone cannot connect"), 18, bold=True),
            *(Label(tr(advice), 16, theme.MUTED, wrap=True) for advice in PHONE_ADVICE),
            Label(tr("The host’s firewall must let Circline in. “Can’t join?” says how."), 16, theme.MUTED, wrap=True),
            gap=12,
        )
        super().__init__(tr("Code for phones"), Row(self.code, (words, 1), gap=24), width=1000)
