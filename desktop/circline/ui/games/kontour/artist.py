"""Kontour for the artist: choosing a word, and drawing it."""

from functools import partial

from circline.games.kontour.values import LINES, SECONDS, ArtistView, Choose, ChoosingView, Credit, TakeBack
from circline.games.moves import Swap
from circline.ui.canvas.count_label import CountLabel
from circline.ui.games.kontour.feed import FeedList
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.controls import PlayerButton, SecretWord, SlipGuard, in_rows
from circline.ui.room.drawing_page import DrawingPage
from circline.ui.room.handle import RoomHandle
from circline.ui.room.notice import Notice
from circline.ui.room.page import PlayPage
from circline.ui.system.sound import Cue


class ChoosingPage(PlayPage[ChoosingView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self.easy, self.hard = (
            Button("", partial(self.send, Choose(hard)), look=Look.PRIMARY, size=30).fixed(520, 130)
            for hard in (False, True)
        )
        self.swap = Button(tr("Give me two others"), lambda: self.send(Swap()), icon="redo")
        self.hide_words = Button(tr("Hide the words"), self.refresh, icon="eye-shut", key="H")
        self.hide_words.setCheckable(True)
        self.keep_hidden(self.hide_words)
        text = tr("You’ll have {lines} straight lines and {seconds} seconds.", lines=LINES, seconds=SECONDS)
        notice = Notice("line", tr("You’re the artist. Pick a word."), text, self.easy, self.hard)
        self.add((notice, 1), Row(SPRING, self.hide_words, self.swap, SPRING))

    def refresh(self) -> None:
        view, hidden = self.view, self.hide_words.isChecked()
        self.easy.set_caption("· · ·" if hidden else view.easy.text, tr("easy: 1 point"))
        self.hard.set_caption("· · ·" if hidden else view.hard.text, tr("hard: 2 points"))
        self.swap.setEnabled(not view.swapped)

    def prompt(self) -> str:
        return tr("The clock starts when you choose. Keep the words from your neighbours!")


class ArtistPage(DrawingPage[ArtistView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self.guard = SlipGuard()
        self.secret = SecretWord(size=26)
        self.keep_hidden(self.secret)
        self._feed = FeedList(room)
        people = [seat for seat in self.view.guessers if room.player(seat).computer is None]
        self.callers = {seat: PlayerButton(room.player(seat), partial(self._credit, seat)) for seat in people}
        question = Label(tr("Did someone say it aloud? Tap who."), 14, theme.MUTED)
        self._asking = Column(question, *in_rows(list(self.callers.values()), 3 if len(self.callers) > 6 else 2), gap=4)
        self.take_back = Button(tr("No, take that back"), lambda: self.send(TakeBack()), icon="undo", look=Look.PRIMARY)
        count = CountLabel(self.drawing_area, 22)
        panel = Column(self.secret, count, self.take_back, (self._feed, 1), self._asking, pad=12, fill=theme.PANEL)
        self.add(Row((self.drawing_area, 1), panel.fixed(430)))
        self._asking.setVisible(bool(people))
        self.drawing_area.edited.connect(lambda: self.guard.restart())

    def refresh(self) -> None:
        super().refresh()
        view = self.view
        if view.feed != self._feed.feed:
            self.room.play(Cue.GUESSED)
        self.secret.set_word(view.word.text)
        self._feed.show_feed(view.feed)
        self._asking.setEnabled(view.credited is None)
        self.take_back.setVisible(view.credited is not None and view.may_take_back)

    def prompt(self) -> str:
        if (seat := self.view.credited) is not None:
            return tr("{name} said it!", name=self.room.name(seat))
        return tr("Draw it in straight lines. No letters or digits!")

    def _credit(self, seat: int) -> None:
        if self.guard.is_armed:
            self.send(Credit(seat))
