"""Boards to look at, live or scored."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.geometry.shapes import WIDTH, Point
from circline.present.ink import Ink
from circline.present.parts.boards import Tile, Tiles
from circline.present.parts.controls import BoardRef
from circline.present.pen_notes import watchers_note
from circline.room.model.scoresheet import BoardHistory
from circline.ui.canvas.layers import BoardLayer, area_of
from circline.ui.canvas.sprites import bubble
from circline.ui.kit.box import discard
from circline.ui.kit.button import Tappable
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon, player_colour
from circline.ui.paint.replay import paint_replay
from circline.ui.paint.shapes import board_rect, fill_rounded, outline_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, RIGHT, current_language, draw_text, text_size
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.painters import paint_player, paint_verdict, square

_PAD = 4
_CORNER = 3
"""How far in from its edges the paper hides everything, for all its rounding."""
_FOOT = 30
_WIDE = 290


class TileWidget(Shows[Tile], Tappable):
    def __init__(self, context: PageContext, part: Tile) -> None:
        Tappable.__init__(self, lambda: context.perform(self.part.action))
        self.board, self.preview = Board(), Preview()
        self._picture: tuple[tuple[QSize, float], BoardLayer, Board] | None = None
        self._dirty = QRect()
        self._history: BoardHistory = ()
        self._replay = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._replay.valueChanged.connect(self._next_frame)
        context.ink_changed.connect(self._hear_of_ink)
        self.begin(context, part)

    def refresh(self, before: Tile | None) -> None:
        tile = self.part
        self.setAccessibleName(tile.label)
        self.setAccessibleDescription(tile.status)
        self.set_tappable(bool(tile.action))
        if tile.replay and not (before and before.replay) and math.isfinite(self.context.speed):
            self._history = self.context.ink(tile.board).history
            self._replay.setDuration(round(tile.replay * 1000))
            self._replay.start()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_ink()

    def _hear_of_ink(self) -> None:
        if self._new_ink():
            self.context.room.chores.do(self, self._follow_ink)

    def _new_ink(self) -> Ink | None:
        if not self.isVisible():
            return None
        ink = self.context.ink(self.part.board)
        return None if (ink.board, ink.preview) == (self.board, self.preview) else ink

    def _follow_ink(self) -> None:
        if ink := self._new_ink():
            settled = {*self.board.shapes} ^ {*ink.board.shapes} if ink.board != self.board else ()
            self.update(area_of([*settled, *self.preview.shapes, *ink.preview.shapes], QRectF(self._paper())))
            if self.preview.refusal != ink.preview.refusal:
                self.update()
            self.board, self.preview = ink.board, ink.preview

    def hideEvent(self, event: QHideEvent) -> None:
        # A discarded page waits long for the collector, and should not hold megabytes meanwhile.
        self._picture = None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._dirty = event.rect()
        super().paintEvent(event)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paper, tile = QRectF(self._paper()), self.part
        # Others' pens move many times a second, and mine must not wait for frames and names that they never touch.
        if not paper.adjusted(_CORNER, _CORNER, -_CORNER, -_CORNER).contains(self._dirty):
            self.paint_surface(painter, rect, theme.PANEL)
            self._paint_foot(painter, QRectF(0, paper.bottom(), rect.width(), rect.bottom() - paper.bottom()))
        if tile.back is not None:
            self._paint_back(painter, paper, tile.back)
        elif self._replay.state() is QVariantAnimation.State.Running:
            paint_paper(painter, paper)
            paint_replay(painter, paper, self._history, self._replay.currentValue())
        else:
            painter.drawPixmap(paper.topLeft(), self._pictured(paper.size().toSize()))
            paint_shapes(painter, paper, self.preview.shapes, theme.GUIDE)
            if (refusal := self.preview.refusal) and (note := watchers_note(refusal.code, current_language())):
                self._paint_refusal(painter, paper, note, refusal.start)
        if tile.status and rect.width() <= self.px(_WIDE):
            self._paint_status(painter, paper)
        if tile.said:
            self._paint_said(painter, paper, tile.said)
        if tile.verdict is not None:
            side = max(paper.width() / 14, self.px(22))
            paint_verdict(painter, square(paper.topRight() + QPointF(-side, side) * 0.7, side), tile.verdict)
        if tile.lit:
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(3))

    def _paint_back(self, painter: QPainter, paper: QRectF, back: str) -> None:
        fill_rounded(painter, paper, theme.RAISED, self.px(6))
        colour = player_colour(self.part.player.mark)
        if back.isdecimal():
            draw_text(painter, paper, back, paper.height() * 0.5, colour, bold=True, align=CENTRE)
        else:
            paint_icon(painter, square(paper.center(), paper.height() * 0.42), back, colour)

    def _paint_refusal(self, painter: QPainter, paper: QRectF, note: str, start: Point) -> None:
        image = bubble(note, theme.WARNING_INK.rgb(), self.px(13), round(paper.width()), self.devicePixelRatioF())
        size, scale = image.deviceIndependentSize(), paper.width() / WIDTH
        x = min(max(start[0] * scale - size.width() / 2, 0), paper.width() - size.width())
        y = min(max(start[1] * scale - size.height() / 2, 0), paper.height() - size.height())
        painter.drawImage(paper.topLeft() + QPointF(x, y), image)

    def _paint_said(self, painter: QPainter, paper: QRectF, said: str) -> None:
        size, pad = self.px(18 if paper.width() > self.px(_WIDE) else 13), self.px(6)
        width, height = text_size(said, size, bold=True, width=round(paper.width()) - 3 * pad)
        width, height = (
            min(width + 2, round(paper.width()) - 3 * pad),
            min(height, max(round(paper.height() / 3), 2 * size)),
        )
        tag = QRectF(paper.left() + pad / 2, paper.bottom() - height - pad, width + 2 * pad, height + pad / 2)
        fill_rounded(painter, tag, theme.GUIDE, pad)
        draw_text(painter, tag.adjusted(pad, 0, -pad, 0), said, size, bold=True, align=CENTRE, elide=True)

    def _paint_foot(self, painter: QPainter, foot: QRectF) -> None:
        """The name, and beside it the guessers. A narrow tile has its status on the paper."""
        tile, is_wide = self.part, foot.width() > self.px(_WIDE)
        line, side = foot.adjusted(self.px(6), self.px(2), -self.px(6), -self.px(2)), self.px(20 if is_wide else 15)
        for guesser in reversed(tile.guessers):
            paint_badge(painter, square(QPointF(line.right() - side / 2, line.center().y()), side), guesser)
            line.setRight(line.right() - side)
        if is_wide and tile.status:
            width = min(text_size(tile.status, self.px(15))[0] + self.px(8), line.width() * 0.55)
            status = QRectF(line.right() - width, line.top(), width - self.px(4), line.height())
            draw_text(painter, status, tile.status, self.px(15), TONE_COLOURS[tile.tone], align=RIGHT)
            line.setRight(status.left() - self.px(4))
        paint_player(painter, line, tile.player, self.px(16 if is_wide else 13))

    def _paint_status(self, painter: QPainter, paper: QRectF) -> None:
        size, pad = self.px(12), self.px(5)
        width, height = text_size(self.part.status, size, bold=True, width=round(paper.width()) - 2 * pad)
        tag = QRectF(paper.left() - 1, paper.top() - 1, min(width + 2 * pad + 2, paper.width() + 2), height + pad)
        fill_rounded(painter, tag, theme.PANEL, pad)
        draw_text(painter, tag, self.part.status, size, TONE_COLOURS[self.part.tone], bold=True, align=CENTRE)

    def _paper(self) -> QRect:
        pad = self.px(_PAD)
        return board_rect(QRectF(self.rect().adjusted(pad, pad, -pad, -self.px(_FOOT)))).toRect()

    def _pictured(self, size: QSize) -> QPixmap:
        """A preview moves many times a second, so the ink under it is painted only as it changes."""
        wanted = size, self.devicePixelRatioF()
        if self._picture is None or self._picture[0] != wanted:
            self._picture = wanted, BoardLayer(*wanted, QRectF(QPointF(), size), QColor(0, 0, 0, 0)), Board()
        _, ink, drawn = self._picture
        if drawn != self.board:
            ink.show(self.board.shapes)
            self._picture = wanted, ink, self.board
        return ink.pixmap

    def _next_frame(self) -> None:
        self.update()


class TilesWidget(Shows[Tiles], Widget):
    """Lays tiles out in whichever grid makes their boards largest."""

    def __init__(self, context: PageContext, part: Tiles, *, after: QWidget | None = None) -> None:
        """`after` takes the place after the last tile."""
        Widget.__init__(self)
        self._after = [after] if after else []
        self.tiles: dict[BoardRef, TileWidget] = {}
        self._tiles: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.begin(context, part)

    def refresh(self, before: Tiles | None) -> None:
        old, self.tiles = self.tiles, {}
        for tile in self.part.tiles:
            widget = old.pop(tile.board) if tile.board in old else TileWidget(self.context, tile)
            widget.show_part(tile)
            self.tiles[tile.board] = widget
        for widget in old.values():
            discard(widget)
        if (ordered := [*self.tiles.values(), *self._after]) != self._tiles:
            self._tiles = ordered
            for each in ordered:
                if each.parent() is not self:
                    each.setParent(self)
                    each.show()
            self._place()

    def rezoom(self) -> None:
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        if not (count := len(self._tiles)):
            return
        gap, sides, ends = self.px(8), 2 * self.px(_PAD), self.px(_PAD) + self.px(_FOOT)

        def paper_width(columns: int) -> float:
            across = (self.width() + gap) / columns - gap - sides
            return min(across, ((self.height() + gap) / math.ceil(count / columns) - gap - ends) * 4 / 3)

        columns = max(range(count, 0, -1), key=paper_width)
        columns = math.ceil(count / (rows := math.ceil(count / columns)))
        paper = max(int(paper_width(columns)) // 4, 1)
        width, height = 4 * paper + sides, 3 * paper + ends
        left = (self.width() + gap - columns * (width + gap)) // 2
        top = (self.height() + gap - rows * (height + gap)) // 2
        for n, tile in enumerate(self._tiles):
            tile.setGeometry(left + n % columns * (width + gap), top + n // columns * (height + gap), width, height)
