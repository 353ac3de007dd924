"""A board as pixels."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from circline.geometry.shapes import HEIGHT, INK_WIDTH, WIDTH, Shape, bounds_of_all
from circline.ui.paint import theme
from circline.ui.paint.shapes import paint_shapes

_CROP_MARGIN = 3 * INK_WIDTH


class PngOptions(Struct, frozen=True):
    longest_side: int = 2000
    cropped: bool = False
    """To the drawing, with a small margin."""
    transparent: bool = False


def board_image(shapes: Sequence[Shape], options: PngOptions) -> QImage:
    area = _area(shapes, options)
    scale = options.longest_side / max(area.width(), area.height())
    form = QImage.Format.Format_ARGB32_Premultiplied if options.transparent else QImage.Format.Format_RGB32
    image = QImage(image_size(shapes, options), form)
    image.fill(Qt.GlobalColor.transparent if options.transparent else theme.PAPER)
    with QPainter(image) as painter:
        paint_shapes(painter, QRectF(-area.topLeft() * scale, QSize(WIDTH, HEIGHT).toSizeF() * scale), shapes)
    return image


def image_size(shapes: Sequence[Shape], options: PngOptions) -> QSize:
    size = _area(shapes, options).size()
    return (size * options.longest_side / max(size.width(), size.height())).toSize()


def png_bytes(image: QImage) -> bytes:
    """For writing atomically, which `QImage.save` does not."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _area(shapes: Sequence[Shape], options: PngOptions) -> QRectF:
    if not (options.cropped and shapes):
        return QRectF(0, 0, WIDTH, HEIGHT)
    left, top, right, bottom = bounds_of_all(shapes)
    return QRectF(left, top, right - left, bottom - top).adjusted(*(n * _CROP_MARGIN for n in (-1, -1, 1, 1)))
