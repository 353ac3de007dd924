"""A board as pixels."""

from collections.abc import Iterable

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter

from circline.geometry.shapes import HEIGHT, WIDTH, Shape
from circline.ui import theme
from circline.ui.painting import paint_shapes


def board_image(shapes: Iterable[Shape], width: int) -> QImage:
    image = QImage(width, round(width * HEIGHT / WIDTH), QImage.Format.Format_RGB32)
    image.fill(theme.PAPER)
    with QPainter(image) as painter:
        paint_shapes(painter, QRectF(image.rect()), shapes)
    return image


def png_bytes(image: QImage) -> bytes:
    """For writing atomically, which `QImage.save` does not."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
