"""A real round on loopback, between the window, a hosted computer, a guest's laptop and a browser."""

import random
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from circline.bots.player import ComputerPlayer
from circline.geometry.board import Board
from circline.net.interfaces import LOOPBACK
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
from circline.ui.app.self_test.browser import BrowserGuest, browser_guest, fetch_page
from circline.ui.app.self_test.expecting import PATIENCE, expect, wait
from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.room.screen import RoomScreen

_PLAYERS = 4
_CORNERS = ((1000, 2200), (2000, 600), (3000, 2200), (1000, 2200))


def check_room(app: App, run_options: RunOptions) -> Iterator[str]:
    app.home.rooms.host(_one_round, port=0)
    screen = app.window.current
    assert isinstance(screen, RoomScreen)
    wait(lambda: screen.room.latest is not None, "the room did not open")
    address = Address(LOOPBACK, screen.room.status.hosting_port or 0)
    fetch_page(address)
    yield "the page for browsers"
    with closing(_computer_guest(run_options, address)), browser_guest(address) as browser:
        yield from _round(screen, browser)
        wait(lambda: game_paths(run_options.home), "the game was not saved")
        expect(load_game(game_paths(run_options.home)[0]).finished_rounds, "the saved game is empty")
        yield "saving the game"


def _one_round(room_state: RoomState) -> RoomState:
    return replace(with_computer(room_state, Strength.SHARP), round_limit=1, starts_with=_PLAYERS)


def _computer_guest(run_options: RunOptions, address: Address) -> ThreadedSession:
    session = ThreadedSession(
        run_options, JoinRequest("", computer=Strength.SHARP), lambda _, snapshot: player.see(snapshot), print
    )
    player = ComputerPlayer(
        session.inner.submit, Strength.SHARP, session.network_thread.loop, random.Random(), 0, PATIENCE
    )
    session.join(address)
    return session


def _round(screen: RoomScreen, browser: BrowserGuest) -> Iterator[str]:
    room = screen.room

    def move_on() -> None:
        room.session.say(MoveOn(room.snapshot.scene.step))

    def drawn_boards() -> int:
        return sum(board.count > 0 for board in room.snapshot.boards.values())

    wait(lambda: isinstance(room.snapshot.scene.stage, Playing), "the other players did not arrive")
    move_on()
    wait(lambda: screen.context.my_board is not None, "the round did not begin")
    my_board, stage = screen.context.my_board, room.snapshot.scene.stage
    assert my_board is not None
    assert isinstance(stage, Playing)
    _trace(my_board, _triangle())
    expect(my_board.board.segments == 3, "a triangle was not counted as three lines")
    yield "drawing and counting"
    wait(browser.tools, "the browser was given no board")
    browser.trace(stage.round, _triangle())
    wait(lambda: (tools := browser.tools()) and tools.count == 3, "the browser's triangle was not counted")
    yield "drawing in a browser"
    wait(lambda: drawn_boards() == _PLAYERS, "a board stayed empty")
    move_on()
    wait(lambda: isinstance(room.snapshot.scene.stage, Podium), "the round did not end")
    scoresheet = room.snapshot.scoresheet
    drawn = scoresheet.finished_rounds[0].board(scoresheet.me or 0) if scoresheet else Board()
    expect(drawn.count == 3 and not room.app_window.grab().isNull(), "the host did not record the drawing")
    yield "a round over a loopback socket"


def _triangle() -> list[tuple[float, float]]:
    return [
        (ax + (bx - ax) * n / 20, ay + (by - ay) * n / 20)
        for (ax, ay), (bx, by) in pairwise(_CORNERS)
        for n in range(21)
    ]


def _trace(drawing_area: DrawingArea, path: list[tuple[float, float]]) -> None:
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
