"""Choosing a PNG's size, crop and background, beside a picture of the result."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from circline.geometry.shapes import Shape
from circline.ui.export.png import PngOptions, board_image, image_size
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Choice, Switch
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.text import tr

_CHEQUER = 10


class PngSheet(Sheet):
    def __init__(self, shapes: Sequence[Shape], options: PngOptions, on_export: Callable[[PngOptions], object]) -> None:
        self.options, self._shapes = options, shapes
        self._sample = _Sample(shapes).fixed(280, 210)
        sizes = {800: tr("Small"), 2000: tr("Medium"), 4000: tr("Large")}
        self.sizes = Choice(sizes, lambda side: self._change(longest_side=side))
        self.sizes.show_chosen(options.longest_side)
        self.pixels = Label(size=14, colour=theme.MUTED)
        self.cropped = Switch(tr("Crop to the drawing"), options.cropped, lambda on: self._change(cropped=on))
        self.transparent = Switch(tr("Transparent"), options.transparent, lambda on: self._change(transparent=on))
        self.export = Button(tr("Export"), lambda: on_export(self.options), icon="export", look=Look.PRIMARY)
        choices = Column(self.sizes, self.pixels, SPRING, self.cropped, self.transparent)
        super().__init__(
            tr("Export a PNG"), Row(self._sample, (choices, 1), gap=20), Row(SPRING, self.export), width=640
        )
        self.suggested = self.export
        self._change()

    def _change(self, **changes: object) -> None:
        self.options = replace(self.options, **changes)
        size = image_size(self._shapes, self.options)
        self.pixels.set_text(tr("{width} × {height} pixels", width=size.width(), height=size.height()))
        self._sample.options = self.options
        self._sample.update()


class _Sample(Widget):
    def __init__(self, shapes: Sequence[Shape]) -> None:
        super().__init__()
        self._shapes, self.options = shapes, PngOptions()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = image_size(self._shapes, self.options).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        side = round(max(size.width(), size.height()) * self.devicePixelRatioF())
        rect, step = QRectF(QPointF(), size), self.px(_CHEQUER)
        rect.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setClipRect(rect)
            painter.fillRect(rect, theme.TEXT)
            for row in range(self.height() // step + 1):
                for column in range(row % 2, self.width() // step + 1, 2):
                    painter.fillRect(column * step, row * step, step, step, theme.MUTED)
            painter.drawImage(rect, board_image(self._shapes, replace(self.options, longest_side=side)))
