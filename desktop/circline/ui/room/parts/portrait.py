"""A player's badge, large and as it looks beside their name."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from circline.present.parts.boards import Portrait
from circline.ui.kit.zoom import Widget
from circline.ui.paint.icons import paint_badge
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.painters import paint_player, square


class PortraitWidget(Shows[Portrait], Widget):
    def __init__(self, context: PageContext, part: Portrait) -> None:
        Widget.__init__(self)
        self.fixed(height=290)
        self.begin(context, part)

    def refresh(self, before: Portrait | None) -> None:
        self.setAccessibleName(self.part.player.name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        player, middle, side = self.part.player, self.width() / 2, self.px(220)
        with QPainter(self) as painter:
            paint_badge(painter, square(QPointF(middle, self.px(120)), side), player)
            paint_player(painter, QRectF(middle - side / 2, self.px(246), side, self.px(32)), player, self.px(16))
