"""Other people's boards, live."""

import math
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from circline.games.rules import SeatId
from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.geometry.shapes import WIDTH, Point
from circline.room.model.room_state import Player
from circline.room.model.scoresheet import BoardHistory
from circline.ui.canvas.layers import BoardLayer, area_of
from circline.ui.canvas.pen_notes import watchers_note
from circline.ui.canvas.sprites import bubble
from circline.ui.kit.button import Tappable
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon, player_colour
from circline.ui.paint.replay import paint_replay
from circline.ui.paint.shapes import board_rect, fill_rounded, outline_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, LEFT, RIGHT, draw_text, text_size, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.painters import paint_player, paint_verdict, square

_PAD = 4
_CORNER = 3
"""How far in from its edges the paper hides everything, for all its rounding."""
_FOOT = 40
_WIDE = 290


class Face(Struct, frozen=True):
    """What a tile says about its board."""

    status: str = ""
    colour: QColor = theme.MUTED
    back: str | None = None
    """If the board lies face down: an icon's name or a count."""
    guessers: tuple[Player, ...] = ()
    """Those who have placed a guess here."""
    said: str = ""
    """A guess at it."""
    verdict: bool | None = None
    lit: bool = False


class BoardTile(Tappable):
    def __init__(self, room: RoomHandle, seat: SeatId, on_tap: Callable[[], object] | None = None) -> None:
        super().__init__(on_tap)
        self._room, self.seat = room, seat
        self.player, self.face = Player(seat, "?", seat), Face()
        self.board, self.preview = Board(), Preview()
        self._picture: tuple[tuple[QSize, float], BoardLayer, Board] | None = None
        self._dirty = QRect()
        self._history: BoardHistory = ()
        self._replay = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._replay.valueChanged.connect(self._next_frame)
        if on_tap is None:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_face(self, face: Face) -> None:
        if (absence := self._room.absence(self.seat)) and not face.lit:
            face = replace(face, status=absence, colour=theme.BAD)
        if (face, player := self._room.player(self.seat)) != (self.face, self.player):
            self.face, self.player = face, player
            self.setAccessibleName(tr("{name}’s board", name=player.name))
            self.setAccessibleDescription(face.status)
            self.update()

    def show_ink(self) -> None:
        snapshot = self._room.snapshot
        ink = snapshot.board(self.seat), snapshot.previews.get(self.seat, Preview())
        if ink != (self.board, self.preview):
            settled = {*self.board.shapes} ^ {*ink[0].shapes} if ink[0] != self.board else ()
            self.update(area_of([*settled, *self.preview.shapes, *ink[1].shapes], QRectF(self._paper())))
            if self.preview.refusal != ink[1].refusal:
                self.update()
            self.board, self.preview = ink

    def replay(self, history: BoardHistory, seconds: float) -> None:
        if not self._room.is_still:
            self._history = history
            self._replay.setDuration(round(seconds * 1000))
            self._replay.start()

    def hideEvent(self, event: QHideEvent) -> None:
        # A discarded page waits long for the collector, and should not hold megabytes meanwhile.
        self._picture = None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._dirty = event.rect()
        super().paintEvent(event)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paper, face = QRectF(self._paper()), self.face
        # Others' pens move many times a second, and mine must not wait for frames and names that they never touch.
        if not paper.adjusted(_CORNER, _CORNER, -_CORNER, -_CORNER).contains(self._dirty):
            self.paint_surface(painter, rect, theme.PANEL)
            self._paint_foot(painter, QRectF(0, paper.bottom(), rect.width(), rect.bottom() - paper.bottom()))
        if face.back is not None:
            self._paint_back(painter, paper, face.back)
        elif self._replay.state() is QVariantAnimation.State.Running:
            paint_paper(painter, paper)
            paint_replay(painter, paper, self._history, self._replay.currentValue())
        else:
            painter.drawPixmap(paper.topLeft(), self._pictured(paper.size().toSize()))
            paint_shapes(painter, paper, self.preview.shapes, theme.GUIDE)
            if (refusal := self.preview.refusal) and (note := watchers_note(refusal.code)):
                self._paint_refusal(painter, paper, note, refusal.start)
        if face.said:
            self._paint_said(painter, paper, face.said)
        if face.verdict is not None:
            side = max(paper.width() / 14, self.px(22))
            paint_verdict(painter, square(paper.topRight() + QPointF(-side, side) * 0.7, side), face.verdict)
        if face.lit:
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(3))

    def _paint_back(self, painter: QPainter, paper: QRectF, back: str) -> None:
        fill_rounded(painter, paper, theme.RAISED, self.px(6))
        colour = player_colour(self.player.mark)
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
        width, height = min(width + 2, round(paper.width()) - 3 * pad), min(height, round(paper.height() / 2))
        tag = QRectF(paper.left() + pad / 2, paper.bottom() - height - pad, width + 2 * pad, height + pad / 2)
        fill_rounded(painter, tag, theme.GUIDE, pad)
        draw_text(painter, tag.adjusted(pad, 0, -pad, 0), said, size, bold=True, align=CENTRE)

    def _paint_foot(self, painter: QPainter, foot: QRectF) -> None:
        """On one line where the tile is wide enough, and otherwise on two."""
        face, is_wide = self.face, foot.width() > self.px(_WIDE)
        name = rest = foot.adjusted(self.px(8), self.px(1), -self.px(8), -self.px(4))
        if is_wide:
            name, rest = name.adjusted(0, 0, -name.width() * 0.45, 0), rest.adjusted(rest.width() * 0.55, 0, 0, 0)
        elif face.status or face.guessers:
            name, rest = name.adjusted(0, 0, 0, -name.height() * 0.45), rest.adjusted(0, rest.height() * 0.55, 0, 0)
        paint_player(painter, name, self.player, self.px(16 if is_wide else 13))
        side = self.px(20 if is_wide else 15)
        for n, guesser in enumerate(reversed(face.guessers)):
            paint_badge(painter, square(QPointF(rest.right() - (n + 0.5) * side, rest.center().y()), side), guesser)
        rest = rest.adjusted(0, 0, -side * len(face.guessers) - self.px(4), 0)
        draw_text(
            painter, rest, face.status, self.px(15 if is_wide else 12), face.colour, align=RIGHT if is_wide else LEFT
        )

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


class Tiles(Widget):
    """Lays tiles out in whichever grid makes their boards largest."""

    def __init__(self, tiles: Iterable[QWidget] = ()) -> None:
        super().__init__()
        self._tiles: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.arrange(tiles)

    def arrange(self, tiles: Iterable[QWidget]) -> None:
        if (ordered := list(tiles)) != self._tiles:
            self._tiles = ordered
            for tile in ordered:
                if tile.parent() is not self:
                    tile.setParent(self)
                    tile.show()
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
