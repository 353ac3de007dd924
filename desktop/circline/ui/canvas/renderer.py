"""Everything that a canvas shows, from the paper up. A change repaints only the pixels it touches."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRegion

from circline.geometry.shapes import Box, Position, Shape
from circline.tools.gesture import ERASER_PIXELS, Draft
from circline.ui.canvas.layers import BoardLayer, GestureLayer, pixels, track_of
from circline.ui.canvas.sprites import bubble, marker
from circline.ui.canvas.surface import Surface
from circline.ui.paint import theme
from circline.ui.paint.shapes import paint_shapes

_INSET = 4


class Sprite(NamedTuple):
    corner: QPointF
    area: QRect
    image: QImage


class CanvasRenderer:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shapes: tuple[Shape, ...] = ()
        self._trail: list[tuple[Position, float]] = []
        self._veiled: set[Shape] = set()
        self._frame: Box | None = None
        self.release()
        self._ghost: tuple[tuple[Shape, ...], QColor] = (), theme.GUIDE
        self._ghost_area = QRegion()
        self._sprites: dict[str, list[Sprite]] = {"marks": [], "cursor": [], "tag": [], "offer": [], "note": []}
        self._fade = QVariantAnimation(surface, startValue=1.0, endValue=0.0)
        self._fade.valueChanged.connect(self._dim)
        self._fade.finished.connect(self.wipe)

    def release(self) -> None:
        """Give back the megabytes that the layers hold, until the next paint."""
        self._make_layers(QSize(), self._surface.devicePixelRatioF())

    def show_board(self, shapes: tuple[Shape, ...]) -> None:
        self._shapes = shapes
        self._surface.update(self._dry.show(shapes))

    def show_ghost(self, shapes: tuple[Shape, ...], colour: QColor) -> None:
        if (shapes, colour) != self._ghost:
            area = track_of(shapes, self._surface.paper)
            self._surface.update(area if area is self._ghost_area else area | self._ghost_area)
            self._ghost, self._ghost_area = (shapes, colour), area

    def show_marks(self, draft: Draft) -> None:
        marks = [self._marker("handle", point) for point in draft.handles]
        marks += [self._marker(f"snap-{snap.catch}", snap.point) for snap in draft.snaps if snap.catch]
        marks += [self._marker("turner", draft.turner, self._surface.px(34))] if draft.turner else []
        self._show("marks", marks)
        if draft.frame != self._frame:
            for frame in filter(None, (draft.frame, self._frame)):
                self._surface.update(pixels(*self._surface.to_pixels(frame[:2]), *self._surface.to_pixels(frame[2:])))
            self._frame = draft.frame

    def show_cursor(self, icon: str, position: Position) -> None:
        self._show("cursor", [self._marker(icon, position, 3 * ERASER_PIXELS)] if icon else [])

    def show_tag(self, text: str, colour: QColor, position: Position) -> None:
        self._show("tag", [self._bubble(text, colour, 13, position)] if text else [])

    def show_note(self, text: str, position: Position) -> None:
        self._show("note", [self._bubble(text, theme.INK, 15, position)] if text else [])

    def show_offer(self, text: str, position: Position) -> None:
        self._show("offer", [self._bubble(text, theme.GUIDE, 22, position, icon="tick")] if text else [])

    def trail(self, position: Position, pressure: float) -> None:
        self._trail.append((position, pressure))
        self._surface.update(self._wet.trail(self._surface.to_pixels(position), pressure))

    def dim(self, shapes: Iterable[Shape]) -> None:
        self._veiled.update(shapes)
        self._surface.update(self._wet.dim(self._veiled))

    def fade(self, milliseconds: int, colour: QColor) -> None:
        self._trail = []
        self._surface.update(self._wet.tint(colour))
        self._fade.setDuration(milliseconds)
        self._fade.start()

    def wipe(self) -> None:
        self._fade.stop()
        self._trail, self._veiled = [], set()
        self._surface.update(self._wet.wipe())

    def paint(self, dirty: QRect) -> None:
        surface = self._surface
        # The ratio changes without a resize when the window crosses to another screen.
        if (wanted := (surface.size(), surface.devicePixelRatioF(), surface.paper)) != self._made_for:
            self._make_layers(*wanted[:2])
            self._dry.show(self._shapes)
            self._wet.dim(self._veiled)
            for position, pressure in self._trail:
                self._wet.trail(surface.to_pixels(position), pressure)
            self._ghost_area = track_of(self._ghost[0], surface.paper)
        self._wet.paint_trail()
        with QPainter(surface) as painter:
            painter.drawPixmap(0, 0, self._dry.pixmap)
            if dirty.intersects(self._wet.area):
                painter.setOpacity(self._wet.opacity)
                painter.drawPixmap(0, 0, self._wet.pixmap)
                painter.setOpacity(1)
            if self._ghost_area.intersects(dirty):
                paint_shapes(painter, surface.paper, *self._ghost)
            if self._frame:
                painter.setPen(QPen(theme.GUIDE, 1.5, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(surface.to_widget(self._frame[:2]), surface.to_widget(self._frame[2:])))
            for corner, area, image in chain(*self._sprites.values()):
                if area.intersects(dirty):
                    painter.drawImage(corner, image)

    def _make_layers(self, size: QSize, ratio: float) -> None:
        self._made_for = size, ratio, self._surface.paper
        self._dry = BoardLayer(size, ratio, self._surface.paper)
        self._wet = GestureLayer(size, ratio, self._surface.paper)

    def _dim(self, opacity: float) -> None:
        self._wet.opacity = opacity
        self._surface.update(self._wet.area)

    def _show(self, layer: str, sprites: list[Sprite]) -> None:
        before, self._sprites[layer] = self._sprites[layer], sprites
        for changed, others in ((before, sprites), (sprites, before)):
            for sprite in changed:
                if sprite not in others:
                    self._surface.update(sprite.area)

    def _marker(self, icon: str, position: Position, side: int = 0) -> Sprite:
        side = side or self._surface.px(24)
        x, y = self._surface.to_pixels(position)
        return _marker_at(icon, x, y, side, self._made_for[1])

    def _bubble(self, text: str, colour: QColor, size: int, position: Position, icon: str = "") -> Sprite:
        """Above the pen, where no hand covers it, and always in view."""
        surface, ratio = self._surface, self._made_for[1]
        left = top = _INSET
        across, down = surface.width() - 2 * _INSET, surface.height() - 2 * _INSET
        image = bubble(text, colour.rgb(), surface.px(size), across, ratio, icon)
        width, height = image.width() / ratio, image.height() / ratio
        (x, y), gap = surface.to_pixels(position), surface.px(18)
        above = y - gap - height
        x = min(max(x - width / 2, left), left + across - width)
        y = min(max(above if above >= top else y + gap, top), top + down - height)
        return _sprite(image, x, y, width, height)


@lru_cache(maxsize=8)
def _marker_at(icon: str, x: float, y: float, side: int, ratio: float) -> Sprite:
    return _sprite(marker(icon, side, ratio), x - side / 2, y - side / 2, side, side)


def _sprite(image: QImage, x: float, y: float, width: float, height: float) -> Sprite:
    return Sprite(QPointF(x, y), pixels(x, y, x + width, y + height), image)
