"""The base of the parts that are painted as one animated picture."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.ui.room.context import P, PageContext, Shows
from circline.ui.room.scaled_picture import ScaledPicture


class PaintedPart(Shows[P], ScaledPicture):
    size_in_design_pixels = 1264, 570
    seconds = 2.4

    def __init__(self, context: PageContext, part: P) -> None:
        ScaledPicture.__init__(self, *self.size_in_design_pixels, self.paint_part)
        # Scored boards do not change, and every frame needs them.
        self.ink = cache(context.ink)
        self.begin(context, part)

    def refresh(self, before: P | None) -> None:
        if before is None or self.is_new_since(before):
            self.animate(self.seconds, self.context.speed)
        self.update()

    def is_new_since(self, before: P) -> bool:
        """Whether the change is one that the animation shows."""
        return False

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError
