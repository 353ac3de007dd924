"""The gallery's tiles: a picture on paper, with a few lines beneath it."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from circline.geometry.shapes import HEIGHT, WIDTH, Shape
from circline.present.names import with_translated_name
from circline.room.model.players import Player
from circline.room.model.room_state import Match
from circline.storage.games import GameHeader
from circline.ui.export.game_summary import AwardSummary, ChainSummary, DrawingSummary, date_of, verdict, with_commas
from circline.ui.kit.button import Tappable
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import board_rect, fill_rounded, outline_rounded, paint_shapes
from circline.ui.paint.text import CENTRE, RIGHT, TOP_LEFT, current_language, draw_text, text_size, tooltip, tr

_LINE = 22


class _Tile(Tappable):
    """It is never much taller than its picture needs, and keeps to the middle of a taller cell."""

    def __init__(self, on_tap: Callable[[], object] | None, name: str, detail: str, *, footer: float) -> None:
        super().__init__(on_tap)
        self._footer = footer
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)

    def paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paint_footer(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        footer = max(
            self.px(self._footer), min(rect.height() - rect.width() * HEIGHT / WIDTH, self.px(self._footer + 44))
        )
        card = QRectF(0, 0, rect.width(), min(rect.height(), rect.width() + footer))
        card.moveCenter(rect.center())
        self.paint_surface(painter, card, theme.PANEL)
        self.paint_picture(painter, card.adjusted(self.px(5), self.px(5), -self.px(5), -footer))
        self.paint_footer(
            painter, card.adjusted(self.px(10), card.height() - footer + self.px(4), -self.px(10), -self.px(6))
        )
        if self.underMouse() and self.isEnabled():
            outline_rounded(painter, card, theme.ACCENT, self.px(10), self.px(2))

    def _paint_board(self, painter: QPainter, rect: QRectF, shapes: Iterable[Shape]) -> None:
        fill_rounded(painter, rect, theme.PAPER, self.px(7))
        paint_shapes(painter, board_rect(rect), shapes)

    def _paint_marks(self, painter: QPainter, line: QRectF, players: Sequence[Player]) -> QRectF:
        """They overlap rather than take more than the line. Returns what is left of it."""
        side = self.px(18)
        step = min(side + self.px(2), (line.width() - side) / max(len(players) - 1, 1))
        for n, player in enumerate(players):
            paint_badge(painter, QRectF(line.left() + n * step, line.top(), side, line.height()), player)
        return line.adjusted(len(players) * step + self.px(4), 0, 0, 0)

    def _paint_icon(self, painter: QPainter, line: QRectF, icon: str, colour: QColor) -> QRectF:
        paint_icon(painter, QRectF(line.left(), line.top(), self.px(18), line.height()), icon, colour, 2.6)
        return line.adjusted(self.px(24), 0, 0, 0)

    def _take(self, rect: QRectF, height: float = _LINE) -> QRectF:
        """Cuts a line off the bottom of `rect`."""
        rect.setHeight(rect.height() - self.px(height))
        return QRectF(rect.left(), rect.bottom(), rect.width(), self.px(height))


def winners_in(header: GameHeader) -> list[Player]:
    winners = (player for player in header.players if header.match.over and player.id in header.winners)
    return [with_translated_name(player, current_language()) for player in winners]


def verdict_icon(match: Match) -> str:
    return "pause" if not match.over else "crown" if match.is_scored else "smile"


class GameTile(_Tile):
    def __init__(self, header: GameHeader, on_tap: Callable[[], object]) -> None:
        self._header, self._date = header, date_of(header.saved)
        self._title = tr(header.match.rules.title)
        players = [with_translated_name(player, current_language()) for player in header.players]
        winners = winners_in(header)
        super().__init__(on_tap, f"{self._title}, {self._date}", verdict(header.match, winners), footer=80)
        self.setToolTip(tooltip("\n".join(player.name for player in players)))

    def paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        self._paint_board(painter, rect, self._header.cover)

    def paint_footer(self, painter: QPainter, rect: QRectF) -> None:
        self._paint_marks(painter, self._take(rect), self._header.players)
        line = self._paint_icon(painter, self._take(rect, 24), verdict_icon(self._header.match), theme.ACCENT)
        draw_text(painter, line, self.accessibleDescription(), self.px(14))
        date_width = text_size(self._date, self.px(12))[0] + self.px(4)
        draw_text(painter, rect.adjusted(0, 0, -date_width, 0), self._title, self.px(16), bold=True)
        draw_text(painter, rect, self._date, self.px(12), theme.MUTED, align=RIGHT)


class DamagedTile(_Tile):
    def __init__(self, reason: str, on_tap: Callable[[], object] | None) -> None:
        super().__init__(on_tap, tr("Cannot be opened"), reason, footer=110)

    def paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        fill_rounded(painter, rect, theme.NIGHT, self.px(7))
        paint_icon(painter, rect.adjusted(0, rect.height() / 3, 0, -rect.height() / 3), "warning", theme.BAD)

    def paint_footer(self, painter: QPainter, rect: QRectF) -> None:
        reason = self._take(rect, 74)
        draw_text(painter, reason, self.accessibleDescription(), self.px(13), theme.MUTED, align=TOP_LEFT)
        draw_text(painter, rect, self.accessibleName(), self.px(16), theme.BAD, bold=True)


class DrawingTile(_Tile):
    def __init__(self, drawing: DrawingSummary, on_tap: Callable[[], object], *, numbered: bool = False) -> None:
        super().__init__(on_tap, drawing.word, drawing.credit, footer=86 if drawing.artist else 60)
        self.drawing, self._numbered = drawing, numbered

    def paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        self._paint_board(painter, rect, self.drawing.board.shapes)
        if not self.drawing.board.count:
            draw_text(painter, rect, tr("Left blank"), self.px(14), theme.FAINT_INK, align=CENTRE)
        if self._numbered:
            corner = rect.adjusted(self.px(6), self.px(3), 0, 0)
            draw_text(painter, corner, str(self.drawing.round), self.px(13), theme.GUIDE, bold=True, align=TOP_LEFT)

    def paint_footer(self, painter: QPainter, rect: QRectF) -> None:
        drawing = self.drawing
        if drawing.artist is None:
            line = self._paint_icon(painter, self._take(rect), "star", theme.ACCENT)
            draw_text(painter, line, drawing.credit, self.px(14), theme.MUTED)
        else:
            self._paint_guesses(painter, rect)
            line = self._paint_marks(painter, self._take(rect), [drawing.artist])
            if line.width() > self.px(170):
                draw_text(painter, line, drawing.objects, self.px(12), theme.MUTED, align=RIGHT)
                line.adjust(0, 0, -text_size(drawing.objects, self.px(12))[0] - self.px(6), 0)
            draw_text(painter, line, drawing.artist.name, self.px(14), elide=True)
        draw_text(painter, rect, drawing.word, self.px(18), bold=True)

    def _paint_guesses(self, painter: QPainter, rect: QRectF) -> None:
        """The wrong ones get a line of their own if there is room, and are cut short. The viewer has them all."""
        right, wrong = self.drawing.guessed_by, self.drawing.mistaken_for
        own_line = self._take(rect) if rect.height() > self.px(4.4 * _LINE) else None
        line = self._take(rect)
        if right:
            line = self._paint_marks(painter, self._paint_icon(painter, line, "tick", theme.GOOD), right)
        elif own_line or not wrong:
            draw_text(painter, line, tr("Not guessed"), self.px(13), theme.MUTED)
        if wrong and (line := own_line or line).width() > self.px(70):
            line = self._paint_icon(painter, line, "close", theme.BAD)
            metrics = QFontMetrics(theme.font(self.px(13)))
            words = metrics.elidedText(with_commas(wrong), Qt.TextElideMode.ElideRight, int(line.width()) - 2)
            draw_text(painter, line, words, self.px(13), theme.BAD)


class ChainTile(_Tile):
    """Its last drawing, above its first and last text."""

    def __init__(self, chain: ChainSummary, on_tap: Callable[[], object]) -> None:
        ends = chain.conversation.ends
        super().__init__(on_tap, chain.title, ends[-1].text if ends else "", footer=86)
        self.chain = chain

    def paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        last = next(reversed(self.chain.drawings.values()), None)
        self._paint_board(painter, rect, last.board.shapes if last else ())
        if last is None:
            draw_text(painter, rect, tr("Left blank"), self.px(14), theme.FAINT_INK, align=CENTRE)

    def paint_footer(self, painter: QPainter, rect: QRectF) -> None:
        if last := self.accessibleDescription():
            line = self._paint_icon(painter, self._take(rect, 38), "next", theme.ACCENT)
            draw_text(painter, line, last, self.px(15), theme.ACCENT, bold=True, elide=True)
        draw_text(painter, rect, self.chain.title, self.px(15), bold=True, elide=True)


class AwardTile(_Tile):
    def __init__(self, award: AwardSummary, on_tap: Callable[[], object] | None) -> None:
        self._award = award
        super().__init__(on_tap, award.title, f"{award.holder.name}: {award.reason}", footer=104)
        self.setEnabled(on_tap is not None)

    def paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        if self._award.drawing:
            self._paint_board(painter, rect, self._award.drawing.board.shapes)
        else:
            fill_rounded(painter, rect, theme.ACCENT, self.px(7))
            paint_icon(painter, rect.adjusted(0, rect.height() / 5, 0, -rect.height() / 5), "star", theme.INK, 0.8)

    def paint_footer(self, painter: QPainter, rect: QRectF) -> None:
        title, line, reason = (rect.adjusted(0, self.px(top), 0, 0) for top in (2, 34, 64))
        title.setHeight(self.px(30))
        line.setHeight(self.px(26))
        draw_text(painter, title, self._award.title, self.px(20), theme.ACCENT, bold=True)
        line = self._paint_marks(painter, line, (self._award.holder,))
        draw_text(painter, line, self._award.holder.name, self.px(15), elide=True)
        draw_text(painter, reason, self._award.reason, self.px(14), theme.MUTED, align=TOP_LEFT)
