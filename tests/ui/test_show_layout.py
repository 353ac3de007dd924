"""Reveals, standings and the podium beside the reactions, and the big screen, all with a full room."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from circline.games.registry import GAMES
from circline.present.parts.page import Reaction
from circline.room.protocol.commands import BackToLobby, Start
from circline.ui.room.big_screen import FROM_AFAR
from circline.ui.room.reactions import FloatingReaction
from circline.ui.room.screen import RoomScreen
from tests.rigs.layout import layout_faults
from tests.rigs.staged_room import HOST, moments, stage
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.window_group import WindowGroup, wait_until

LONG_NAMES = [f"Maximiliane Muster{n:02d}" for n in range(24)]


@pytest.fixture
def app(qapp, tmp_path):
    with closing(WindowGroup(tmp_path)) as group:
        yield group.laptop("Ann")


@pytest.fixture
def big_screen(app, monkeypatch):
    device = RoomScreen._device
    monkeypatch.setattr(RoomScreen, "_device", lambda screen: replace(device(screen), is_big_screen=True))
    app.window.design_for(*FROM_AFAR)
    app.window.resize(1920, 1080)
    return app


def evening_of_24():
    """Snapshots from the second game's reveal to the lobby after it."""
    game = VirtualGame("pictomania", 24, names=LONG_NAMES, round_limit=1, browsers=True)
    game.next_round()
    game.command(Start())
    for _ in range(3):
        game.move_on()
        yield game.owner.snapshot()
    game.command(BackToLobby())
    yield game.owner.snapshot()


def faults_in(app, snapshots, *status):
    return [
        (page.kind, fault)
        for each in snapshots
        if (page := stage(app, each, *status))
        for fault in layout_faults(app.window)
    ]


def test_an_evening_of_twenty_four_fits_the_hosts_laptop(app):
    assert faults_in(app, evening_of_24(), HOST) == []


def test_an_evening_of_twenty_four_fits_the_big_screen(big_screen):
    assert faults_in(big_screen, evening_of_24()) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_fits_the_big_screen(big_screen, game):
    assert faults_in(big_screen, (each for each in moments(game).values() if each.me is None)) == []


def test_a_storm_of_reactions_is_bounded_and_passes(app):
    page = stage(app, VirtualGame("pikto", 3).owner.snapshot())

    def floating():
        return [each for each in page.screen.findChildren(FloatingReaction) if each.isVisible()]

    for _ in range(40):
        page.screen.show_reaction(Reaction("feeling-wow", LONG_NAMES[0], None))
    assert len(floating()) == 16
    wait_until(lambda: not floating())
