"""Drawings that draw themselves, one after another."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from circline.geometry.board import Edit
from circline.present.parts.boards import Slideshow
from circline.room.model.avatar import board_with
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.replay import paint_replay
from circline.ui.paint.shapes import fill_rounded, paint_paper
from circline.ui.paint.text import RIGHT, draw_text
from circline.ui.room.context import PageContext
from circline.ui.room.painters import paint_player, square
from circline.ui.room.parts.painted import PaintedPart

_SLIDE_MS = 5500


class SlideshowWidget(PaintedPart[Slideshow]):
    size_in_design_pixels = 600, 506
    seconds = 2.5

    def __init__(self, context: PageContext, part: Slideshow) -> None:
        self.turn = 0
        super().__init__(context, part)
        self._timer = QTimer(self, interval=_SLIDE_MS)
        self._timer.timeout.connect(self.next_slide)
        self._timer.start()

    def next_slide(self) -> None:
        self.turn += 1
        self.animate(self.seconds, self.context.speed)

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        if not (slides := self.part.slides):
            return
        slide, paper = slides[self.turn % len(slides)], QRectF(8, 8, 584, 438)
        fill_rounded(painter, rect, theme.PANEL, 14)
        history = self.ink(slide.board).history if slide.board else (Edit(added=board_with(slide.player.avatar).items),)
        if slide.board or slide.player.avatar:
            paint_paper(painter, paper)
            paint_replay(painter, paper, history, self.progress(0, self.seconds, eased=False))
        else:
            paint_badge(painter, square(paper.center(), 160 + 140 * self.progress(0, 0.5)), slide.player)
        paint_player(painter, QRectF(16, 452, 230, 48), slide.player, 24)
        draw_text(painter, QRectF(254, 452, 330, 48), slide.caption, 24, theme.MUTED, align=RIGHT, elide=True)
