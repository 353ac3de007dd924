"""No careless use of any screen logs an error or a Qt warning.

CIRCLINE_SEEDS (such as 40, or 100-140) and CIRCLINE_STEPS make a longer run. Real threads and sockets take part, so a
seed repeats its choices only roughly; a failure prints the actions that led to it.
"""

import logging
import os

import pytest

from circline.games.registry import GAMES
from circline.room.model.players import Strength
from circline.room.session import room_session
from tests.rigs.pen import tap
from tests.rigs.random_user import RandomUser, keep_to_own_rooms
from tests.rigs.saved_games import keep, played
from tests.rigs.window_group import wait_until

SEEDS = range(*map(int, os.environ.get("CIRCLINE_SEEDS", "1").split("-")))
STEPS = int(os.environ.get("CIRCLINE_STEPS", "100"))


def introduction(window_group, seed):
    window_group.laptop("Ann").introduce()


def gallery(window_group, seed):
    app = window_group.laptop("Ann")
    app.open_file([keep(app.window.home, played(game, 4, 2), n) for n, game in enumerate(GAMES)][seed % len(GAMES)])


def practice(window_group, seed):
    window_group.laptop("Ann").home.rooms.practise(list(GAMES)[seed % len(GAMES)], Strength.SHARP, 1)


def lobby(window_group, seed):
    window_group.open_room("Ann", "Bo")
    window_group.host.screen.big_screen.open()


def decks(window_group, seed):
    tap(window_group.open_room("Ann").words)


def game_of(game):
    def begin(window_group, seed):
        window_group.open_room("Ann", "Bo", "Cy", "Di")
        window_group.start(game)
        window_group.watch()
        window_group.host.screen.big_screen.open()

    return pytest.param(begin, id=game)


@pytest.mark.parametrize("begin", [introduction, gallery, practice, lobby, decks, *map(game_of, GAMES)])
@pytest.mark.parametrize("seed", SEEDS)
def test_careless_use_logs_no_error(window_group, begin, seed, qtbot, qtlog, caplog, monkeypatch):
    keep_to_own_rooms(monkeypatch)
    monkeypatch.setattr(room_session, "TAKEOVER_SECONDS", 0.5)
    window_group.pace, window_group.animated = 0.05, seed % 2 == 0
    begin(window_group, seed)
    wait_until(lambda: all(hand.page or not hand.screen for hand in window_group.hands))
    user = RandomUser(window_group, seed)

    with qtbot.capture_exceptions() as uncaught:
        try:
            for _ in range(STEPS):
                user.step()
                logged = [room_state for room_state in caplog.records if room_state.levelno >= logging.ERROR]
                warned = [room_state.message for room_state in qtlog.records if not room_state.ignored]
                assert not [*uncaught, *logged, *warned, *user.leftovers()]
        finally:
            print(f"Used: {', '.join(sorted(user.places))}", *user.trail[-40:], sep="\n")
