"""One board played back, and the guesses at it turned over one by one."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.present.parts.scores import GuessCard, GuessReveal
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.replay import paint_replay
from circline.ui.paint.shapes import fill_rounded, paint_paper
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.painters import paint_player, paint_token, paint_verdict, square
from circline.ui.room.parts.painted import PaintedPart

_BOARD = QRectF(0, 0, 664, 498)
_SIDE = QRectF(684, 0, 580, 570)
_FIRST_ROW, _ROW = 128, 76
_TOKEN = 42


class GuessRevealWidget(PaintedPart[GuessReveal]):
    def is_new_since(self, before: GuessReveal) -> bool:
        return _moment(before) != _moment(self.part)

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        turned = _turned(self.part)
        self._paint_board(painter, turned)
        self._paint_guesses(painter, turned)
        self._paint_winnings(painter)

    def _paint_board(self, painter: QPainter, turned: int) -> None:
        part = self.part
        paint_paper(painter, _BOARD)
        paint_replay(
            painter, _BOARD, self.ink(part.board).history, 1 if part.word else self.progress(0, 1.6, eased=False)
        )
        line = QRectF(0, _BOARD.bottom() + 6, _BOARD.width(), 66)
        painter.setOpacity(self.progress(0, 0.25) if part.word and not turned else 1)
        draw_text(
            painter, line, part.word or "?", 46, theme.ACCENT if part.word else theme.MUTED, bold=True, align=CENTRE
        )
        painter.setOpacity(1)
        paint_player(painter, QRectF(_SIDE.left(), 0, _SIDE.width(), 60), part.drawer, 30)

    def _paint_guesses(self, painter: QPainter, turned: int) -> None:
        part = self.part
        rows = [QRectF(_SIDE.left(), _FIRST_ROW + n * _ROW, _SIDE.width(), _ROW - 6) for n in range(len(part.guesses))]
        for n, (guess, row) in enumerate(zip(part.guesses, rows, strict=True)):
            _paint_guess(painter, row, guess, 0 if n >= turned else 1 if n < turned - 1 else self.progress(0, 0.3))
        if not rows:
            nobody = QRectF(_SIDE.left(), _FIRST_ROW, _SIDE.width(), 200)
            draw_text(painter, nobody, part.when_empty, 24, theme.MUTED, align=CENTRE)
        colour = theme.BAD if any(token.counts_against for token in part.tokens) else theme.MUTED
        draw_text(painter, QRectF(_SIDE.left(), 68, 170, 48), part.tokens_caption, 17, colour)
        for n, token in enumerate(part.tokens):
            spot = QPointF(_SIDE.left() + 200 + n * (_TOKEN + 8), 92)
            if token.won_by is not None:
                travelled = self.progress(0.3, 0.5) if token.won_by == turned - 1 else 1
                spot += (QPointF(_SIDE.right() - 36, rows[token.won_by].center().y()) - spot) * travelled
            paint_token(painter, square(spot, _TOKEN), token.value, theme.BAD if token.counts_against else theme.ACCENT)

    def _paint_winnings(self, painter: QPainter) -> None:
        line = QRectF(_SIDE.left(), 522, _SIDE.width(), 40)
        draw_text(painter, line.adjusted(0, 0, -470, 0), self.part.winnings_caption, 15, theme.MUTED)
        for n, standing in enumerate(self.part.winnings):
            left = line.left() + 116 + n * 78
            paint_badge(painter, QRectF(left, line.top() + 5, 30, 30), standing.player)
            draw_text(painter, QRectF(left + 35, line.top(), 36, line.height()), str(standing.points), 20, bold=True)


def _paint_guess(painter: QPainter, row: QRectF, guess: GuessCard, turn: float) -> None:
    """A card that turns over about its long axis."""
    face_up = turn > 0.5
    painter.save()
    painter.translate(0, row.center().y())
    painter.scale(1, max(abs(1 - 2 * turn), 0.01))
    painter.translate(0, -row.center().y())
    fill_rounded(painter, row, theme.RAISED if face_up else theme.PANEL, 12)
    paint_player(painter, QRectF(row.left() + 12, row.top(), 200, row.height()), guess.player, 19)
    said = QRectF(row.left() + 264, row.top() + 2, row.width() - 334, row.height() - 4)
    if face_up:
        paint_verdict(painter, square(QPointF(row.left() + 238, row.center().y()), 30), guess.right)
        if guess.remark:
            below = said.adjusted(0, 44, 0, -4)
            draw_text(painter, below, guess.remark, 14, theme.ACCENT)
            said.setBottom(below.top())
        draw_text(painter, said, guess.word, 24, theme.GOOD if guess.right else theme.BAD, bold=True)
    else:
        draw_text(painter, said, "?", 24, theme.SPENT, bold=True)
    painter.restore()


def _turned(part: GuessReveal) -> int:
    return sum(bool(guess.word) for guess in part.guesses)


def _moment(part: GuessReveal) -> object:
    return part.board, bool(part.word), _turned(part)
