"""The two pictures that a canvas keeps at device resolution, so that following the pen never redraws the board."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain, pairwise

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion

from circline.geometry.shapes import INK_WIDTH, WIDTH, Circle, Shape, bounds
from circline.ui.paint import theme
from circline.ui.paint.shapes import ink_pen, paint_paper, paint_shapes

_Box = tuple[float, float, float, float]
_Spot = tuple[float, float]

# Antialiasing, the thinnest ink and fractional scales all spill a little past the true edge.
_SPILL = 3
_PIECE = 400
_CELL = 8
_MAX_TRACKED = 24
_SMOOTH = QPainter.RenderHint.Antialiasing
# These include the circle's four extremes, so each arc lies within the box of its ends.
_CLOCK_FACE = [(math.cos(hour * math.tau / 24), math.sin(hour * math.tau / 24)) for hour in range(25)]


def area_of(shapes: Iterable[Shape], paper: QRectF) -> QRect:
    """The pixels that the shapes' ink may touch."""
    return reduce(QRect.united, _inked(map(bounds, shapes), paper), QRect())


def track_of(shapes: Sequence[Shape], paper: QRectF) -> QRegion:
    """The same pixels as a chain of small boxes. One box round a long line or a circle is mostly untouched paper."""
    if len(shapes) > _MAX_TRACKED:
        return QRegion(area_of(shapes, paper))
    scale, x, y = paper.width() / WIDTH, paper.x(), paper.y()
    margin = INK_WIDTH / 2 * scale + _SPILL
    return _cells(
        tuple(
            (
                (x + left * scale - margin) // _CELL,
                (y + top * scale - margin) // _CELL,
                (x + right * scale + margin) // _CELL + 1,
                (y + bottom * scale + margin) // _CELL + 1,
            )
            for left, top, right, bottom in chain.from_iterable(map(_pieces, shapes))
        )
    )


@lru_cache(maxsize=1)
def _cells(boxes: tuple[_Box, ...]) -> QRegion:
    """Counted in whole cells, a moving shape's boxes seldom change, and their union has few parts."""
    rects = (QRect(*(int(n) * _CELL for n in (x0, y0, x1 - x0, y1 - y0))) for x0, y0, x1, y1 in boxes)
    return reduce(QRegion.united, rects, QRegion())


def _inked(boxes: Iterable[_Box], paper: QRectF) -> Iterator[QRect]:
    """The pixels that ink within each box of the board can touch."""
    scale, x, y = paper.width() / WIDTH, paper.x(), paper.y()
    for left, top, right, bottom in boxes:
        yield pixels(x + left * scale, y + top * scale, x + right * scale, y + bottom * scale, INK_WIDTH / 2 * scale)


def _pieces(shape: Shape) -> Iterator[_Box]:
    if isinstance(shape, Circle):
        (x, y), radius = shape.center, shape.radius
        joints = [(x + radius * across, y + radius * down) for across, down in _CLOCK_FACE]
    else:
        (ax, ay), (bx, by) = shape.a, shape.b
        count = int(min(abs(bx - ax), abs(by - ay)) // _PIECE) + 1
        joints = [(ax + (bx - ax) * n / count, ay + (by - ay) * n / count) for n in range(count + 1)]
    for (x0, y0), (x1, y1) in pairwise(joints):
        yield min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def pixels(left: float, top: float, right: float, bottom: float, margin: float = 0) -> QRect:
    """The box grown by a margin, and rounded outward."""
    margin += _SPILL
    x, y = math.floor(left - margin), math.floor(top - margin)
    return QRect(x, y, math.ceil(right + margin) - x, math.ceil(bottom + margin) - y)


def _pixmap(size: QSize, ratio: float, colour: QColor | Qt.GlobalColor) -> QPixmap:
    pixmap = QPixmap(max(math.ceil(size.width() * ratio), 1), max(math.ceil(size.height() * ratio), 1))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(colour)
    return pixmap


class BoardLayer:
    """The paper and the settled board. A change repaints only what it touches."""

    def __init__(self, size: QSize, ratio: float, paper: QRectF, backdrop: QColor = theme.NIGHT) -> None:
        self.pixmap = _pixmap(size, ratio, backdrop)
        self._paper, self._backdrop = paper, backdrop
        self._areas: dict[Shape, QRect] = {}
        with QPainter(self.pixmap) as painter:
            paint_paper(painter, paper)

    def show(self, shapes: Iterable[Shape]) -> QRect:
        """Returns the area that changed."""
        before = self._areas
        self._areas = {shape: before.get(shape) or area_of([shape], self._paper) for shape in shapes}
        gone, new = before.keys() - self._areas.keys(), self._areas.keys() - before.keys()
        with QPainter(self.pixmap) as painter:
            if gone:
                bared = reduce(QRegion.united, map(before.__getitem__, gone), QRegion())
                painter.setClipRegion(bared)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.fillRect(self.pixmap.rect(), self._backdrop)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                paint_paper(painter, self._paper)
                kept = (shape for shape, area in before.items() if shape not in gone and bared.intersects(area))
                paint_shapes(painter, self._paper, kept)
                painter.setClipping(False)
            paint_shapes(painter, self._paper, new)
        return area_of(gone | new, self._paper)


class GestureLayer:
    """What one gesture leaves until it ends: the pen's trail, and veils over the objects that it takes away.

    Each method returns the area that changed.
    """

    def __init__(self, size: QSize, ratio: float, paper: QRectF) -> None:
        self.pixmap = _pixmap(size, ratio, Qt.GlobalColor.transparent)
        self.area = QRect()
        self.opacity = 1.0
        self._paper = paper
        self._usual_width = max(INK_WIDTH * paper.width() / WIDTH, 2.5)
        self._pen = ink_pen(theme.GUIDE, self._usual_width)
        self._unpainted: list[tuple[QLineF, float]] = []
        self._tip: _Spot | None = None
        self._weight = 1.0
        self._veiled: set[Shape] = set()

    def trail(self, tip: _Spot, pressure: float) -> QRect:
        """The step is painted by `paint_trail`, with any others that come before then."""
        # Easing hides a first pressure that is a spike, and no pressure at all draws the usual width.
        self._weight += ((0.35 + 1.1 * min(pressure, 1) if pressure > 0 else 1) - self._weight) * 0.3
        width = self._usual_width * self._weight
        (x0, y0), (x1, y1) = self._tip or tip, tip
        self._tip = tip
        self._unpainted.append((QLineF(x0, y0, x1, y1), width))
        return self._mark(pixels(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1), width / 2))

    def paint_trail(self) -> None:
        if self._unpainted:
            with QPainter(self.pixmap) as painter:
                painter.setRenderHint(_SMOOTH)
                for step, width in self._unpainted:
                    self._pen.setWidthF(width)
                    painter.setPen(self._pen)
                    painter.drawLine(step)
            self._unpainted.clear()

    def dim(self, shapes: Iterable[Shape]) -> QRect:
        new = set(shapes) - self._veiled
        self._veiled |= new
        with QPainter(self.pixmap) as painter:
            paint_shapes(painter, self._paper, new, theme.faded(theme.PAPER, 0.85))
        return self._mark(area_of(new, self._paper))

    def tint(self, colour: QColor) -> QRect:
        self._fill(QPainter.CompositionMode.CompositionMode_SourceIn, colour)
        return self.area

    def wipe(self) -> QRect:
        self._fill(QPainter.CompositionMode.CompositionMode_Clear, theme.PAPER)
        area, self.area = self.area, QRect()
        self._tip, self._weight, self._veiled, self.opacity = None, 1.0, set(), 1.0
        return area

    def _fill(self, mode: QPainter.CompositionMode, colour: QColor) -> None:
        self.paint_trail()
        if self.area.isValid():
            with QPainter(self.pixmap) as painter:
                painter.setCompositionMode(mode)
                painter.fillRect(self.area, colour)

    def _mark(self, area: QRect) -> QRect:
        self.area |= area
        return area
