"""A player who uses only the real window: taps with the pen, draws on the canvas and types."""

import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from circline.bots.pictograms import sketch
from circline.games.pictomania.values import Secret
from circline.geometry.shapes import Circle, Segment
from circline.ui.room.screen import RoomScreen
from circline.words.term import Term
from tests.rigs.pen import draw, tap
from tests.rigs.shown_page import ShownPage

HOUSE = (
    Segment((1000, 2500), (3000, 2500)),
    Segment((1000, 2500), (2000, 600)),
    Segment((2000, 600), (3000, 2500)),
    Circle((2000, 1800), 300),
)


def button(window, name):
    """The one usable control of that name."""
    top = window.sheet or window.current
    (found,) = (each for each in top.findChildren(QAbstractButton) if each.accessibleName() == name and usable(each))
    return found


def usable(widget):
    return widget is not None and widget.isVisible() and widget.isEnabled()


def enter_text(field, text):
    """Through an input method, which serves every script."""
    field.selectAll()
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(field, event)


def type_into(field, text):
    enter_text(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


class WindowPlayer:
    """`peek` tells it a seat's secret, as a very good guesser would know it. It misses on purpose now and then."""

    def __init__(self, window, peek=lambda seat: None, *, seed=0, artistic=False):
        self.window, self.peek, self.rng, self.artistic = window, peek, random.Random(seed), artistic
        self._missed_on = None

    @property
    def screen(self):
        return next((each for each in self.window.screens if isinstance(each, RoomScreen)), None)

    @property
    def page(self):
        """None until the room has answered."""
        return ShownPage(screen) if (screen := self.screen) and screen.room.latest else None

    def is_on(self, kind):
        return (page := self.page) is not None and page.kind == kind

    @property
    def room(self):
        return self.screen.room

    @property
    def rounds_scored(self):
        sheet = self.room.snapshot.scoresheet
        return len(sheet.finished_rounds) if sheet else 0

    def choose_in_menu(self, name):
        tap(self.page.menu)
        tap(button(self.window, name))

    def secret(self):
        """What this player is drawing."""
        view = getattr(self.page, "view", None)
        return getattr(view, "secret", None) or getattr(view, "word", None)

    def move(self):
        """Do the next thing, if there is one."""
        page = self.page
        if page is None or not page.body.isEnabled() or not self.room.moves.is_current(self.room.snapshot):
            return
        if self.room.snapshot.in_flight:
            return
        if usable(page.ready):
            tap(page.ready)
        elif page.may_draw and not page.my_board.board.count:
            self._draw(page)
        elif page.kind == "race" and page.may_draw:
            self._race(page)
        elif usable(page.done) and page.guard.is_armed:
            tap(page.done)
        elif page.kind == "starting":
            tap(getattr(page, "offer 1"))
        elif page.kind == "chain":
            self._watch_chain(page)
        elif page.kind == "choosing":
            tap(self.rng.choice([page.easy, page.hard, page.hard]))
        elif usable(page.answer) and (drawn := [seat for seat, tile in page.tiles.items() if tile.board.count]):
            self._answer(page, drawn[0])

    def _draw(self, page):
        secret = self.artistic and page.secret
        shapes = sketch(secret.part.word, self.rng, page.my_board.allowance) if secret else None
        draw(
            page.my_board.canvas, *(shapes or HOUSE[: self.rng.randint(2, 4 if page.my_board.allowance.circles else 3)])
        )

    def _watch_chain(self, page):
        if usable(page.next):
            tap(page.next)
        elif page.view.is_voting and not page.view.has_voted and self.room.me is not None:
            tap(self.rng.choice([each for each in page.bubbles if each.bubble.player.id != self.room.me]))

    def _race(self, page):
        view = page.view
        spent = {view.secret.number, *(guess.number for guess in view.mine)}
        unguessed = [seat for seat in page.tiles if all(guess.on != seat for guess in view.mine)]
        if page.chosen is not None:
            if page.guard.is_armed:
                place = self.peek(page.chosen)
                if not isinstance(place, Secret) or place.number in spent or self.rng.random() < 0.3:
                    place = Secret(self.rng.randint(1, 6), self.rng.choice(sorted(set(range(1, 8)) - spent)))
                tap(page.body.cards.buttons[place.card, place.number])
        elif drawn := [seat for seat in unguessed if page.tiles[seat].board.count]:
            tap(page.tiles[drawn[0]])
        elif not unguessed and page.guard.is_armed:
            tap(page.done)

    def _answer(self, page, drawer):
        word = self.peek(drawer)
        if (
            page.kind == "describing"
            or not isinstance(word, Term)
            or (self._missed_on is not page.body and not self.room.snapshot.scoresheet.finished_rounds)
        ):
            self._missed_on = page.body
            type_into(page.answer, "a rather long guess that nobody could ever mistake for the right word, or for art")
        else:
            type_into(page.answer, word.text.upper())
