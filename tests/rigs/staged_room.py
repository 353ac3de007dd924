"""One real window that shows snapshots of games played in virtual time. It looks at many pages cheaply."""

import time

from msgspec.structs import replace

from circline.present.parts.page import Stack
from circline.room.client.snapshot import ConnectionState, Status
from circline.room.model.room_state import Strength
from circline.room.ports import Address
from circline.room.protocol.commands import BackToLobby, Pause
from circline.room.protocol.scene import Playing
from circline.ui.room.handle import RoomHandle
from circline.ui.room.screen import RoomScreen
from tests.rigs.page_player import PagePlayer
from tests.rigs.shown_page import ShownPage
from tests.rigs.virtual_game import VirtualGame

HOST = Status(ConnectionState.ONLINE, hosting_port=47800)
GUEST = Status(ConnectionState.ONLINE, Address("192.168.100.200", 47800))


class _Deaf:
    """Takes any call, and has nothing to tell."""

    port = 0

    def __getattr__(self, name):
        # PySide would take an object with these for a compiled method, and free it once too often.
        if name.startswith(("__", "im_")):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments, **keywords):
        return None


class _StagedRoom(RoomHandle):
    session = moves = _Deaf()

    def play(self, cue):
        pass

    def close(self, *, for_good):
        pass


def stage(app, snapshot, status=GUEST):
    """Returns the page that the app's window then shows."""
    window = app.window
    while window.current is not app.home:
        window.back()
    room = _StagedRoom(window, app.home._run_options)
    window.open(screen := RoomScreen(room))
    room.status, room.latest = status, replace(snapshot, scene_at=time.monotonic(), note=None)
    room.changed.emit()
    return ShownPage(screen)


def moments(game, players=5):
    """By name, a snapshot for each kind of page that a player and a watcher meet in a short game with computers."""
    played = VirtualGame(game, 1, computers=[Strength.SHARP] * (players - 1), round_limit=2, seed=players)
    guests, found = {"player": played.people[0].guest, "watcher": played.owner}, {}

    def look():
        for who, guest in guests.items():
            snapshot, page = guest.snapshot(), PagePlayer(played, guest).page
            view = snapshot.scene.stage.view if isinstance(snapshot.scene.stage, Playing) else None
            main = page.body.main if isinstance(page.body, Stack) else ()
            kinds = [type(part).__name__ for part in (getattr(view, "phase", None), *main) if part]
            found["-".join([game, who, page.key.split()[0], *kinds, *["held"] * bool(page.pause)])] = snapshot
        return played.scoresheet is None or played.scoresheet.match.over

    for held in (True, False):
        played.command(Pause(held))
        look()
    while not look():
        played.wait(1.5)
    played.command(BackToLobby())
    look()
    return found
