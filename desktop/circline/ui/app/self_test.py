"""The checks of the self-test, which show that an installation is whole."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QRawFont
from PySide6.QtWidgets import QApplication

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import sketch
from circline.bots.player import ComputerPlayer
from circline.errors import CirclineError
from circline.games.registry import GAMES
from circline.geometry.board import ANYTHING, Board
from circline.i18n import ENGLISH
from circline.net.interfaces import LOOPBACK, interfaces
from circline.present.game import presenter_of
from circline.present.parts.page import Cue
from circline.present.style.sounds import samples
from circline.room.client.join_request import JoinRequest
from circline.room.host.lobby_commands import with_computer
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.ports import Address
from circline.room.protocol.commands import MoveOn
from circline.room.protocol.scene import Playing, Podium
from circline.runtime.run_options import RunOptions
from circline.runtime.threaded_session import ThreadedSession
from circline.storage.games import game_paths, load_game
from circline.ui.app.launch import App
from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.paint import theme
from circline.ui.paint.icons import icon_paths
from circline.ui.room.screen import RoomScreen
from circline.web.files import file_at, listing
from circline.words.answers import Closeness, Judge
from circline.words.packaged import packaged_lexicon
from circline.words.reading import read_text
from circline.words.term import Term
from circline.words.term_deck import DeckWord

_PATIENCE = 120
_TRIANGLE = ((1000, 2200), (2000, 600), (3000, 2200), (1000, 2200))
_LOADED_LATE = (
    "charset_normalizer",
    "circline.web.connection",
    "segno",
    "circline.net.share",
    "circline.ui.screens.gallery.gallery",
    "python_calamine",
)


def checks(home: Path) -> Iterator[str]:
    """Yields each check as it passes, and raises `CirclineError` at the first that fails."""
    run_options = RunOptions(home, local=True, pace=0)
    app = App(run_options)
    app.window.settings.change(muted=True)
    with ExitStack() as cleanup:
        cleanup.callback(app.window.close_now)
        app.window.show()
        _wait(lambda: app.home.room_list is not None, "the window did not open")
        yield "the window"
        yield from _resources()
        app.home.rooms.host(_one_round, port=0)
        screen = app.window.current
        assert isinstance(screen, RoomScreen)
        _wait(lambda: screen.room.latest is not None, "the room did not open")
        cleanup.callback(_computer_guest(run_options, screen.room.status.hosting_port or 0).close)
        yield from _round(screen)
        _wait(lambda: game_paths(home), "the game was not saved")
        _expect(load_game(game_paths(home)[0]).finished_rounds, "the saved game is empty")
        yield "saving the game"


def _resources() -> Iterator[str]:
    _expect(
        icon_paths() and all(presenter_of(game).lessons(ENGLISH, {}) for game in GAMES), "icons or screens are missing"
    )
    for module in _LOADED_LATE:
        import_module(module)
    interfaces()
    _expect(QRawFont.fromFont(theme.font(16)).familyName() == theme.TYPEFACE, "the typeface is missing")
    yield "icons, screens and libraries"
    lexicon = packaged_lexicon()
    decks = lexicon.built_in(), lexicon.computer_deck(), lexicon.computer_deck(lines_only=True)
    _expect(all(deck.words for deck in decks) and all(map(lexicon.wordings, lexicon.languages)), "a deck is empty")
    _expect(len(read_text("crème, tea", "Test").deck.words) == 2, "a word list was misread")
    closeness = Judge(lexicon).closeness("Elephnat", DeckWord(Term.own("elephant")), [ENGLISH.code])
    _expect(closeness is Closeness.RIGHT, "a typo was not understood")
    yield "the decks"
    bicycle = sketch("bicycle", random.Random(0), ANYTHING) or ()
    _expect(load_classifier().rank(bicycle, ["house", "bicycle"])[0] == "bicycle", "the model misread a pictogram")
    yield "the model and the pictograms"
    _expect(all(len(samples(cue)) for cue in Cue), "a sound is empty")
    yield "the sounds"
    _expect(all(file_at(path, ENGLISH) for path in ("/", *listing())), "the page for browsers is missing")
    yield "the page for browsers"


def _one_round(room_state: RoomState) -> RoomState:
    return replace(with_computer(room_state, Strength.SHARP), round_limit=1, starts_with=3)


def _computer_guest(run_options: RunOptions, port: int) -> ThreadedSession:
    session = ThreadedSession(
        run_options, JoinRequest("", computer=Strength.SHARP), lambda _, snapshot: player.see(snapshot), print
    )
    player = ComputerPlayer(
        session.inner.submit, Strength.SHARP, session.network_thread.loop, random.Random(), 0, _PATIENCE
    )
    session.join(Address(LOOPBACK, port))
    return session


def _round(screen: RoomScreen) -> Iterator[str]:
    room = screen.room

    def move_on() -> None:
        room.session.say(MoveOn(room.snapshot.scene.step))

    _wait(lambda: isinstance(room.snapshot.scene.stage, Playing), "the other players did not arrive")
    move_on()
    _wait(lambda: screen.context.my_board is not None, "the round did not begin")
    my_board = screen.context.my_board
    assert my_board is not None
    _trace(my_board)
    _expect(my_board.board.segments == 3, "a triangle was not counted as three lines")
    yield "drawing and counting"
    _wait(lambda: [board.count > 0 for board in room.snapshot.boards.values()] == [True] * 3, "a board stayed empty")
    move_on()
    _wait(lambda: isinstance(room.snapshot.scene.stage, Podium), "the round did not end")
    scoresheet = room.snapshot.scoresheet
    drawn = scoresheet.finished_rounds[0].board(scoresheet.me or 0) if scoresheet else Board()
    _expect(drawn.count == 3 and not room.app_window.grab().isNull(), "the host did not record the drawing")
    yield "a round over a loopback socket"


def _trace(drawing_area: DrawingArea) -> None:
    path = [
        (ax + (bx - ax) * n / 20, ay + (by - ay) * n / 20)
        for (ax, ay), (bx, by) in pairwise(_TRIANGLE)
        for n in range(21)
    ]
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, position, button, held in (
        (QEvent.Type.MouseButtonPress, path[0], left, left),
        *((QEvent.Type.MouseMove, position, none, left) for position in path),
        (QEvent.Type.MouseButtonRelease, path[-1], left, none),
    ):
        point = drawing_area.canvas.to_widget(position)
        event = QMouseEvent(
            kind, point, drawing_area.canvas.mapToGlobal(point), button, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(drawing_area.canvas, event)


def _wait(condition: Callable[[], object], failure: str) -> None:
    deadline, loop = time.monotonic() + _PATIENCE, QEventLoop()
    while True:
        QTimer.singleShot(20, loop.quit)
        loop.exec()
        if condition():
            return
        _expect(time.monotonic() < deadline, failure)


def _expect(condition: object, failure: str) -> None:
    if not condition:
        raise CirclineError(f"The self-test failed: {failure}.")
