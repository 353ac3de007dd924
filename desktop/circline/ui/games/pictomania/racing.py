"""The race: my board, the others' boards, and the cards, all at once."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QResizeEvent, QShortcut

from circline.games.moves import Done
from circline.games.pictomania.values import Guess, RacingView, Secret
from circline.games.rules import SeatId
from circline.room.model.room_state import Player
from circline.ui.canvas.count_label import CountLabel
from circline.ui.games.pictomania.cards import CardTable
from circline.ui.games.pictomania.picker import Picker
from circline.ui.games.pictomania.reading import face_at
from circline.ui.kit.box import SPRING, Column, Part, Row
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.text import RIGHT, draw_text, tr
from circline.ui.room.boards import BoardTile, Face, Tiles
from circline.ui.room.controls import DoneButton, SecretWord
from circline.ui.room.drawing_page import DrawingPage
from circline.ui.room.handle import RoomHandle
from circline.ui.room.painters import paint_token, square
from circline.ui.room.poster import Poster
from circline.ui.system.sound import Cue
from circline.words.deck import CARD_SIZE

_WIDEST_DRAWING_AREA = 0.56


class RacingPage(DrawingPage[RacingView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room, gap=4)
        self.chosen: SeatId | None = None
        self._guessed_me: tuple[Player, ...] = ()
        self._bonuses: tuple[int, ...] = ()
        self._others = [seat for seat in self.view.table.seats if seat != room.me]
        self.cards = CardTable(self.view.cards, 16)
        self.secret = SecretWord()
        self.tiles = {seat: BoardTile(room, seat, partial(self.choose, seat)) for seat in self._others}
        self.done = DoneButton(self._finish, self._doubt)
        self._tokens = Poster(620, 44, self._paint_tokens).fixed(height=44)
        self._mine = Column(Row(self.secret, (CountLabel(self.drawing_area), 1)), (self.drawing_area, 1), gap=4)
        theirs = Column(self._tokens, *self._boards_and_done(), gap=4)
        self.add(self.cards, (Row(self._mine, (theirs, 1), gap=10), 1))
        self.picker = Picker(room, self.view.cards, self._others, self.choose, self._pick)
        self.picker.setParent(self)
        self.picker.hide()
        self.secret.toggled.connect(self._mark_cards)
        self.drawing_area.edited.connect(self._hold_done)
        for number in range(1, CARD_SIZE + 1):
            QShortcut(QKeySequence(str(number)), self, partial(self._guess, number, None))
        for key, step in (("Left", -1), ("Right", 1)):
            QShortcut(QKeySequence(key), self, partial(self._choose_next, step))

    def may_draw(self) -> bool:
        return super().may_draw() and not self.is_pending(Done)

    def refresh(self) -> None:
        super().refresh()
        view, racing = self.view, self.may_draw()
        if not racing:
            self.chosen = None
        self.picker.setVisible(self.chosen is not None)
        self.secret.set_word(view.secret.word(view.cards).text)
        self._mark_cards()
        for seat in self._others:
            face = self._face(seat)
            self.tiles[seat].show_face(face)
            self.picker.tiles[seat].show_face(face)
        self._show_tokens()
        if racing and view.table.bonuses_left:
            self.done.offer(tr("Done"), tr("take the +{n} bonus", n=view.table.bonuses_left[0]), enabled=True)
        else:
            self.done.offer(tr("Done"), face_at(self.room, view.table, self._me()).status, enabled=False)

    def refresh_boards(self) -> None:
        super().refresh_boards()
        for tile in (self.tiles if self.chosen is None else self.picker.tiles).values():
            tile.show_ink()

    def prompt(self) -> str:
        if self.chosen is not None:
            return tr("What is {name} drawing? Tap the word. A guess is final.", name=self.room.name(self.chosen))
        if not self.may_draw():
            waiting = self.room.waiting_for(self.stage.awaited)
            return waiting if self.view.table.bonuses_left else f"{tr('Your table has finished.')} {waiting}"
        if self._unguessed():
            return tr("Draw your word. To guess, tap a board and then a word.")
        return tr("You’ve guessed them all. Tap Done when your drawing is.")

    def choose(self, seat: SeatId | None) -> None:
        if seat is not None and not self.may_draw():
            self.note(tr("You are done."))
        elif seat is not None and seat not in self._unguessed():
            self.room.shell.notify(tr("You have guessed that board already."))
        else:
            self.chosen = None if seat == self.chosen else seat
            self.picker.guard.restart()
            self.done.guard.restart()
            self.refresh()
            self.refresh_boards()
            self.reworded.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picker.setGeometry(self.rect())
        self.rezoom()

    def rezoom(self) -> None:
        super().rezoom()
        self.cards.share_height(self.height())
        tallest = self.height() - self.cards.height() - self.px(44) - 2 * self.px(4)
        self._mine.setFixedWidth(
            min(self.drawing_area.width_for(max(tallest, 3)), round(self.width() * _WIDEST_DRAWING_AREA))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.may_draw() and self.cards.geometry().contains(event.position().toPoint()):
            self.room.shell.notify(tr("Tap a board first, and then the word."))

    def _boards_and_done(self) -> list[Part]:
        """Done takes the spare place in the grid. Two boards leave none, and are larger without it."""
        self.done.fixed(height=76)
        if len(self.tiles) > 2:
            return [(Tiles([*self.tiles.values(), Column(SPRING, self.done)]), 1)]
        return [(Tiles(self.tiles.values()), 1), Row(SPRING, self.done.fixed(240, 76))]

    def _me(self) -> SeatId:
        assert self.room.me is not None
        return self.room.me

    def _my_guesses(self) -> dict[SeatId, Guess]:
        placed = [Guess(each.on, each.number, each.card) for each in self.view.mine]
        return {guess.on: guess for guess in (*self.room.snapshot.pending, *placed) if isinstance(guess, Guess)}

    def _unguessed(self) -> list[SeatId]:
        return [seat for seat in self._others if seat not in self._my_guesses()]

    def _face(self, seat: SeatId) -> Face:
        face = face_at(self.room, self.view.table, seat)
        if seat == self.chosen:
            return replace(face, status=tr("pick a word"), colour=theme.ACCENT, lit=True)
        if guess := self._my_guesses().get(seat):
            said = Secret(guess.card, guess.number).word(self.view.cards).text if guess.card else str(guess.number)
            return replace(face, said=said)
        return face

    def _mark_cards(self) -> None:
        spent = [guess.number for guess in self._my_guesses().values()]
        for cards in (self.cards, self.picker.cards):
            cards.mark(spent, None if self.secret.is_hidden else self.view.secret)

    def _show_tokens(self) -> None:
        table = self.view.table
        guessed_me = face_at(self.room, table, self._me()).guessers
        if len(guessed_me) > len(self._guessed_me):
            self.room.play(Cue.GUESSED)
        if (guessed_me, table.bonuses_left) != (self._guessed_me, self._bonuses):
            self._guessed_me, self._bonuses = guessed_me, table.bonuses_left
            self._tokens.update()

    def _paint_tokens(self, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center().y()
        caption = tr("Guessed on yours") if self._guessed_me else tr("No guesses on yours yet")
        draw_text(painter, QRectF(0, 0, 130 if self._guessed_me else 260, rect.height()), caption, 14, theme.MUTED)
        for n, guesser in enumerate(self._guessed_me):
            paint_badge(painter, square(QPointF(150 + 29 * n, middle), 26), guesser)
        left = rect.right() - 31 * len(self._bonuses)
        caption = tr("Bonus left") if self._bonuses else tr("No bonus left")
        draw_text(painter, QRectF(left - 148, 0, 140, rect.height()), caption, 14, theme.MUTED, align=RIGHT)
        for n, bonus in enumerate(self._bonuses):
            paint_token(painter, square(QPointF(left + 15 + 31 * n, middle), 28), bonus)

    def _choose_next(self, step: int) -> None:
        open_boards = self._unguessed()[::step]
        after = open_boards.index(self.chosen) + 1 if self.chosen in open_boards else 0
        if open_boards and (seat := open_boards[after % len(open_boards)]) != self.chosen:
            self.choose(seat)

    def _pick(self, place: Secret) -> None:
        self._guess(place.number, place.card)

    def _guess(self, number: int, card: int | None) -> None:
        if self.chosen is None:
            self.room.shell.notify(tr("Tap a board first, and then the word."))
        elif number == self.view.secret.number:
            self.room.shell.notify(tr("Not that row: no two players draw the same number."))
        elif any(guess.number == number for guess in self._my_guesses().values()):
            self.room.shell.notify(tr("You have used that number already."))
        else:
            self.send(Guess(self.chosen, number, card))
            self.choose(None)

    def _hold_done(self) -> None:
        self.done.guard.restart()

    def _doubt(self) -> str:
        if not self.drawing_area.board.count:
            return tr("your board is empty")
        left = len(self._unguessed())
        return "" if not left else tr("one board not guessed") if left == 1 else tr("{n} boards not guessed", n=left)

    def _finish(self) -> None:
        self.drawing_area.finish_stroke()
        self.send(Done())
