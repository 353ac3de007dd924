"""No careless use of any screen logs an error or a Qt warning.

CIRCLINE_SEEDS (such as 40, or 100-140) and CIRCLINE_STEPS make a longer run. Real threads and sockets take part, so a
seed repeats its choices only roughly; a failure prints the actions that led to it.
"""

import logging
import os

import pytest

from circline.games.registry import GAMES
from circline.room import laptop
from circline.room.record import Strength
from tests.rigs.gathering import wait_until
from tests.rigs.random_user import RandomUser, keep_to_own_rooms
from tests.rigs.saved_games import keep, played

SEEDS = range(*map(int, os.environ.get("CIRCLINE_SEEDS", "1").split("-")))
STEPS = int(os.environ.get("CIRCLINE_STEPS", "100"))


def introduction(gathering, seed):
    gathering.laptop("Ann").introduce()


def gallery(gathering, seed):
    app = gathering.laptop("Ann")
    app.open_file([keep(app.window.home, played(game, 3, 2), n) for n, game in enumerate(GAMES)][seed % len(GAMES)])


def practice(gathering, seed):
    gathering.laptop("Ann").home.rooms.practise(list(GAMES)[seed % len(GAMES)], Strength.SHARP, 1)


def lobby(gathering, seed):
    gathering.open_room("Ann", "Bo")
    gathering.host.screen.hosting.open_big_screen()


def decks(gathering, seed):
    gathering.open_room("Ann").choice.choose_words()


def game_of(game):
    def begin(gathering, seed):
        gathering.open_room("Ann", "Bo", "Cy", "Di")
        gathering.start(game)
        gathering.watch()
        gathering.host.screen.hosting.open_big_screen()

    return pytest.param(begin, id=game)


@pytest.mark.parametrize("begin", [introduction, gallery, practice, lobby, decks, *map(game_of, GAMES)])
@pytest.mark.parametrize("seed", SEEDS)
def test_careless_use_logs_no_error(gathering, begin, seed, qtbot, qtlog, caplog, monkeypatch):
    keep_to_own_rooms(monkeypatch)
    monkeypatch.setattr(laptop, "TAKEOVER_SECONDS", 0.5)
    gathering.pace, gathering.animated = 0.05, seed % 2 == 0
    begin(gathering, seed)
    wait_until(lambda: all(hand.page or not hand.screen for hand in gathering.hands))
    user = RandomUser(gathering, seed)

    with qtbot.capture_exceptions() as uncaught:
        try:
            for _ in range(STEPS):
                user.step()
                logged = [record for record in caplog.records if record.levelno >= logging.ERROR]
                warned = [record.message for record in qtlog.records if not record.ignored]
                assert not [*uncaught, *logged, *warned, *user.leftovers()]
        finally:
            print(f"Used: {', '.join(sorted(user.places))}", *user.trail[-40:], sep="\n")
