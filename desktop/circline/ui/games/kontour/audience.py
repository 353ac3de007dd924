"""Kontour for everyone but the artist, and the end of a round."""

from circline.games.kontour.values import LINES, Answer, AwaitingView, GuesserView, KontourOutcome
from circline.games.moves import MAX_ANSWER_LENGTH
from circline.room.model.scoresheet import FinishedRound
from circline.ui.games.kontour.feed import FeedList
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, tr
from circline.ui.room.boards import BoardTile, Face, Tiles
from circline.ui.room.handle import RoomHandle
from circline.ui.room.notice import Notice
from circline.ui.room.page import PlayPage, RevealPage
from circline.ui.system.sound import Cue


class AwaitingPage(PlayPage[AwaitingView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        title = tr("{name} is choosing a word", name=room.name(self.view.artist))
        self.add(Notice("eye-shut", title, tr("Don’t look at their screen. Get ready to shout, or to type.")))

    def prompt(self) -> str:
        return self.room.waiting_for(self.stage.awaited)


class GuesserPage(PlayPage[GuesserView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self.tile = BoardTile(room, self.view.artist)
        self.lines_left = Label(size=22, bold=True, align=CENTRE)
        self.feed = FeedList(room)
        self.hint = Label(size=17, colour=theme.ACCENT, bold=True, align=CENTRE).fixed(height=40)
        self.answer = Field(tr("Type a guess"), self._answer, longest=MAX_ANSWER_LENGTH)
        self.guess = Button(tr("Guess"), self._answer, look=Look.PRIMARY)
        self._entry = Row((self.answer, 1), self.guess)
        panel = Column(self.lines_left, (self.feed, 1), self.hint, self._entry, pad=12, fill=theme.PANEL)
        self.add(Row((Tiles([self.tile]), 1), panel.fixed(480)))
        self._entry.setVisible(room.me in self.stage.players)
        room.play(Cue.ROUND_START)

    def refresh(self) -> None:
        view = self.view
        self.tile.show_face(Face(tr("a hard word") if view.hard else tr("an easy word")))
        self.feed.show_feed(view.feed)
        self.hint.set_text(tr("“{guess}” is close!", guess=view.near_miss) if view.near_miss else "")
        if view.credited is not None:
            self.rest_keyboard()
        self._entry.setEnabled(view.credited is None)
        if self.answer.isEnabled() and self.answer.isVisible():
            self.answer.setFocus()

    def refresh_boards(self) -> None:
        self.tile.show_ink()
        left = LINES - self.tile.board.count
        self.lines_left.set_text(tr("1 line left") if left == 1 else tr("{n} lines left", n=left))

    def prompt(self) -> str:
        view = self.view
        if view.credited is not None:
            return tr("{name} said it!", name=self.room.name(view.credited))
        if self.room.me is None:
            return tr("What is {name} drawing?", name=self.room.name(view.artist))
        return tr("What is it? Shout it or type it, as often as you like.")

    def _answer(self) -> None:
        if text := self.answer.text().strip():
            self.send(Answer(text))
        self.answer.clear()
        self.answer.setFocus()


class Reveal(RevealPage[KontourOutcome]):
    def __init__(self, room: RoomHandle, round_: FinishedRound) -> None:
        super().__init__(room, round_)
        drawn, solved = self.outcome, self.outcome.solved_by is not None
        tile = BoardTile(room, drawn.artist)
        tile.board = round_.board(drawn.artist)
        tile.show_face(Face(tr("1 line") if drawn.count == 1 else tr("{n} lines", n=drawn.count), verdict=solved))
        tile.replay(round_.boards.get(drawn.artist, ()), 1.5)
        self.word = Label(drawn.word.text, 44, theme.ACCENT, bold=True, align=CENTRE).fixed(height=120)
        feed = FeedList(room, tr("No wrong guesses were typed."))
        feed.show_feed(drawn.feed)
        verdict = Label(self.prompt(), 19, theme.GOOD if solved else theme.MUTED, align=CENTRE).fixed(height=56)
        panel = Column(self.word, verdict, (feed, 1), pad=12, fill=theme.PANEL)
        self.add(Row((Tiles([tile]), 1), panel.fixed(480)))
        room.play(Cue.RIGHT if solved else Cue.WRONG)

    def prompt(self) -> str:
        drawn, name = self.outcome, self.room.name
        if drawn.solved_by is None:
            return tr("Nobody got it in time.")
        points = {"theirs": drawn.points[drawn.solved_by], "artists": drawn.points[drawn.artist]}
        text = "{guesser} got it: +{theirs}. {artist} drew it: +{artists}."
        return tr(text, guesser=name(drawn.solved_by), artist=name(drawn.artist), **points)
