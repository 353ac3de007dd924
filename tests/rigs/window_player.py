"""A player who uses only the real window: taps with the pen, draws on the canvas and types."""

import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from circline.bots.pictograms import sketch
from circline.games.pictomania.values import Secret
from circline.games.pikto.values import Guessing
from circline.geometry.shapes import Circle, Segment
from circline.ui.games.kontour.artist import ArtistPage, ChoosingPage
from circline.ui.games.kontour.audience import GuesserPage
from circline.ui.games.pictomania.racing import RacingPage
from circline.ui.games.pictomania.reading import ReadingPage
from circline.ui.games.pikto.drawer import CardPage, SketchingPage, TurningAwayPage
from circline.ui.games.pikto.table import TablePage
from circline.ui.room.screen import RoomScreen
from tests.rigs.pen import draw, tap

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
    return widget.isVisible() and widget.isEnabled()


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
        return self.screen and self.screen.page

    @property
    def room(self):
        return self.screen.room

    @property
    def rounds_scored(self):
        sheet = self.room.snapshot.scoresheet
        return len(sheet.finished_rounds) if sheet else 0

    def choose_in_menu(self, name):
        tap(self.screen.bar.menu)
        tap(button(self.window, name))

    def secret(self):
        """What this player is drawing."""
        view = getattr(self.page, "view", None)
        return getattr(view, "secret", None) or getattr(view, "word", None)

    def move(self):
        """Do the next thing, if there is one."""
        page = self.page
        if page is None or not page.isEnabled() or not self.room.moves.is_current(self.room.snapshot):
            return
        if self.room.snapshot.in_flight:
            return
        match page:
            case ReadingPage() | TurningAwayPage() | CardPage() if usable(page.ready):
                tap(page.ready)
            case RacingPage() | SketchingPage() | ArtistPage() if page.may_draw() and not page.drawing_area.board.count:
                self._draw(page)
            case RacingPage() if page.may_draw():
                self._race(page)
            case SketchingPage() if page.may_draw() and page.done.guard.is_armed:
                tap(page.done)
            case TablePage() if isinstance(page.view.phase, Guessing) and usable(page.answer):
                self._answer(page, page.view.drawers[0])
            case ChoosingPage():
                tap(self.rng.choice([page.easy, page.hard, page.hard]))
            case GuesserPage() if usable(page.answer) and page.tile.board.count:
                self._answer(page, page.view.artist)

    def _draw(self, page):
        shapes = sketch(page.secret.word, self.rng, page.drawing_area.allowance) if self.artistic else None
        draw(
            page.drawing_area.canvas,
            *(shapes or HOUSE[: self.rng.randint(2, 4 if page.drawing_area.allowance.circles else 3)]),
        )

    def _race(self, page):
        view = page.view
        spent = {view.secret.number, *(guess.number for guess in view.mine)}
        unguessed = [seat for seat in page.tiles if all(guess.on != seat for guess in view.mine)]
        if page.chosen is not None:
            if page.picker.guard.is_armed:
                place = self.peek(page.chosen)
                if not isinstance(place, Secret) or place.number in spent or self.rng.random() < 0.3:
                    place = Secret(self.rng.randint(1, 6), self.rng.choice(sorted(set(range(1, 8)) - spent)))
                tap(page.picker.cards.buttons[place])
        elif drawn := [seat for seat in unguessed if page.tiles[seat].board.count]:
            tap(page.tiles[drawn[0]])
        elif not unguessed and page.done.guard.is_armed:
            tap(page.done)

    def _answer(self, page, drawer):
        word = self.peek(drawer)
        if not isinstance(word, str) or (
            self._missed_on is not page and not self.room.snapshot.scoresheet.finished_rounds
        ):
            self._missed_on = page
            type_into(page.answer, "a rather long guess that nobody could ever mistake for the right word, or for art")
        else:
            type_into(page.answer, word.upper())
