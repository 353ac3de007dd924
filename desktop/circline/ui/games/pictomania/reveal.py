"""The reveal: each board and its guesses, the black sheep, and the sums."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.games.pictomania.reveal import Beat, OnBoard, OnSheep, reveal_beats
from circline.games.pictomania.scoring import TOKENS
from circline.games.pictomania.values import Judged, PictomaniaOutcome, ScoredTable
from circline.games.rules import SeatId
from circline.i18n.numbers import signed
from circline.room.model.scoresheet import FinishedRound
from circline.ui.games.pictomania.score_reveal import paint_black_sheep, paint_sums
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.replay import paint_replay
from circline.ui.paint.shapes import fill_rounded, paint_paper
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.page import RevealPage
from circline.ui.room.painters import paint_player, paint_token, paint_verdict, square
from circline.ui.room.poster import Poster
from circline.ui.system.sound import Cue

_BOARD = QRectF(0, 0, 664, 498)
_SIDE = QRectF(684, 0, 580, 570)
_FIRST_ROW, _ROW = 128, 76
_TOKEN = 42


class Reveal(RevealPage[PictomaniaOutcome]):
    def __init__(self, room: RoomHandle, round_: FinishedRound) -> None:
        super().__init__(room, round_)
        self._beats = list(reveal_beats(self.outcome))
        self.showing: Beat = self._beats[0]
        self._number = -1
        self._poster = Poster(1264, 570, self._paint)
        self.add(self._poster)

    def refresh(self) -> None:
        if (number := min(self.beat, len(self._beats) - 1)) == self._number:
            return
        self._number, self.showing = number, self._beats[number]
        self._poster.animate(2.4, self.room.show_speed)
        if isinstance(beat := self.showing, OnBoard) and beat.turned:
            self.room.play(Cue.RIGHT if beat.table.guesses_on(beat.seat)[beat.turned - 1].token else Cue.WRONG)
        elif isinstance(beat, OnSheep) and beat.table.black_sheep is not None:
            self.room.play(Cue.WRONG)

    def prompt(self) -> str:
        beat, tables = self.showing, self.outcome.tables
        if isinstance(beat, OnBoard):
            text = tr("The earliest right guess takes the best token.")
        else:
            text = tr("Who guessed wrong the most?") if isinstance(beat, OnSheep) else tr("How the round adds up.")
        return text if len(tables) == 1 else tr("Table {n}. {text}", n=tables.index(beat.table) + 1, text=text)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        beat = self.showing
        if isinstance(beat, OnBoard):
            self._paint_board(painter, beat)
            self._paint_guesses(painter, beat)
            self._paint_winnings(painter, beat)
        elif isinstance(beat, OnSheep):
            paint_black_sheep(painter, rect, self._poster, self.room, beat.table)
        else:
            paint_sums(painter, rect, self._poster, self.room, beat.table, self.round_)

    def _paint_board(self, painter: QPainter, beat: OnBoard) -> None:
        drawn = self._poster.progress(0, 1.6, eased=False) if beat.turned is None else 1
        paint_paper(painter, _BOARD)
        paint_replay(painter, _BOARD, self.round_.boards.get(beat.seat, ()), drawn)
        word = beat.table.secrets[beat.seat].word(self.outcome.cards).text
        line = QRectF(0, _BOARD.bottom() + 6, _BOARD.width(), 66)
        if beat.turned is None:
            draw_text(painter, line, "?", 46, theme.MUTED, bold=True, align=CENTRE)
        else:
            painter.setOpacity(1 if beat.turned else self._poster.progress(0, 0.25))
            draw_text(painter, line, word, 46, theme.ACCENT, bold=True, align=CENTRE)
            painter.setOpacity(1)
        paint_player(painter, QRectF(_SIDE.left(), 0, _SIDE.width(), 60), self.room.player(beat.seat), 30)

    def _paint_guesses(self, painter: QPainter, beat: OnBoard) -> None:
        guesses, turned = beat.table.guesses_on(beat.seat), beat.turned or 0
        rows = [QRectF(_SIDE.left(), _FIRST_ROW + n * _ROW, _SIDE.width(), _ROW - 6) for n in range(len(guesses))]
        for n, (judged, row) in enumerate(zip(guesses, rows, strict=True)):
            turn = 0 if n >= turned else 1 if n < turned - 1 else self._poster.progress(0, 0.3)
            self._paint_guess(painter, row, beat.table, judged, turn)
        if not guesses:
            nobody = QRectF(_SIDE.left(), _FIRST_ROW, _SIDE.width(), 200)
            draw_text(painter, nobody, tr("Nobody dared a guess."), 24, theme.MUTED, align=CENTRE)
        winning = [n for n, judged in enumerate(guesses) if judged.token]
        kept = sum(beat.table.scores[beat.seat].kept) if beat.turned == len(guesses) else 0
        caption = tr("Left over: {n}", n=signed(-kept)) if kept else tr("Tokens to win")
        draw_text(painter, QRectF(_SIDE.left(), 68, 170, 48), caption, 17, theme.BAD if kept else theme.MUTED)
        for n, value in enumerate(TOKENS[len(beat.table.secrets)]):
            spot = QPointF(_SIDE.left() + 200 + n * (_TOKEN + 8), 92)
            won = n < len(winning) and winning[n] < turned
            if won:
                travelled = self._poster.progress(0.3, 0.5) if winning[n] == turned - 1 else 1
                spot += (QPointF(_SIDE.right() - 36, rows[winning[n]].center().y()) - spot) * travelled
            paint_token(painter, square(spot, _TOKEN), value, theme.BAD if kept and not won else theme.ACCENT)

    def _paint_guess(self, painter: QPainter, row: QRectF, table: ScoredTable, judged: Judged, turn: float) -> None:
        """A card that turns over about its long axis."""
        guess, face_up = judged.guess, turn > 0.5
        painter.save()
        painter.translate(0, row.center().y())
        painter.scale(1, max(abs(1 - 2 * turn), 0.01))
        painter.translate(0, -row.center().y())
        fill_rounded(painter, row, theme.RAISED if face_up else theme.PANEL, 12)
        paint_player(painter, QRectF(row.left() + 12, row.top(), 200, row.height()), self.room.player(guess.by), 19)
        said = QRectF(row.left() + 264, row.top() + 2, row.width() - 334, row.height() - 4)
        if face_up:
            paint_verdict(painter, square(QPointF(row.left() + 238, row.center().y()), 30), bool(judged.token))
            if judged.token and guess.card not in (None, table.secrets[guess.on].card):
                lucky = said.adjusted(0, 44, 0, -4)
                draw_text(painter, lucky, tr("Wrong card, lucky number!"), 14, theme.ACCENT)
                said.setBottom(lucky.top())
            word = self.outcome.word_guessed(table, guess).text
            draw_text(painter, said, word, 24, theme.GOOD if judged.token else theme.BAD, bold=True)
        else:
            draw_text(painter, said, "?", 24, theme.SPENT, bold=True)
        painter.restore()

    def _paint_winnings(self, painter: QPainter, beat: OnBoard) -> None:
        seats = list(beat.table.secrets)
        earlier = [each for seat in seats[: seats.index(beat.seat)] for each in beat.table.guesses_on(seat)]
        seen = [*earlier, *beat.table.guesses_on(beat.seat)[: beat.turned or 0]]
        won: dict[SeatId, int] = {seat: sum(each.token for each in seen if each.guess.by == seat) for seat in seats}
        line = QRectF(_SIDE.left(), 522, _SIDE.width(), 40)
        draw_text(painter, line.adjusted(0, 0, -470, 0), tr("Won so far"), 15, theme.MUTED)
        for n, (seat, tokens) in enumerate(won.items()):
            left = line.left() + 116 + n * 78
            paint_badge(painter, QRectF(left, line.top() + 5, 30, 30), self.room.player(seat))
            draw_text(painter, QRectF(left + 35, line.top(), 36, line.height()), str(tokens), 20, bold=True)
