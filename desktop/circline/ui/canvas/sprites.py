"""The small pictures that follow the pen. Each is painted once, and after that only copied."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text, text_size


@lru_cache(maxsize=64)
def marker(icon: str, side: int, ratio: float) -> QImage:
    """An icon with a rim of paper, so that it reads over ink."""
    image = _blank(QSizeF(side, side), ratio)
    with QPainter(image) as painter:
        paint_icon(painter, QRectF(0, 0, side, side), icon, theme.PAPER, 5)
        paint_icon(painter, QRectF(0, 0, side, side), icon, theme.GUIDE, 2.2)
    return image


@lru_cache(maxsize=64)
def bubble(text: str, colour: int, pixels: int, widest: int, ratio: float, icon: str = "") -> QImage:
    width, height = text_size(text, pixels, bold=True, width=max(widest - 2 * pixels, 1))
    icon_room = pixels * 1.4 if icon else 0
    size = QSizeF(icon_room + width + pixels * 1.1, height + pixels * (0.7 if icon else 0.4))
    image = _blank(size, ratio)
    with QPainter(image) as painter:
        rect = QRectF(0, 0, size.width(), size.height())
        fill_rounded(painter, rect, QColor(colour), pixels * 0.65)
        if icon:
            paint_icon(painter, QRectF(pixels * 0.6, 0, pixels, size.height()), icon, theme.PAPER, 3.5)
        draw_text(painter, rect.adjusted(icon_room, 0, 0, 0), text, pixels, theme.PAPER, bold=True, align=CENTRE)
    return image


def _blank(size: QSizeF, ratio: float) -> QImage:
    width, height = math.ceil(size.width() * ratio), math.ceil(size.height() * ratio)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image
