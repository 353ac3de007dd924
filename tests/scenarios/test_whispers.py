"""Whispers through real windows and sockets."""

import pytest

from circline.room.protocol.commands import Configure
from circline.storage.games import game_paths, load_game
from tests.rigs.layout import layout_faults
from tests.rigs.saved_games import LONGEST_NAMES, LONGEST_WORDS
from tests.rigs.staged_room import stage
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.whispers import play_step
from tests.rigs.window_group import wait_until


def test_four_windows_play_a_game(window_group):
    window_group.pace = 0.1
    window_group.open_room("Ann", "Bo", "Cy", "Di")
    window_group.watch()
    window_group.host.room.say(Configure(options={"whispers.rounds": 1}))
    window_group.start("whispers")
    window_group.play()

    scoresheet = window_group.host.room.snapshot.scoresheet
    (facts,) = scoresheet.results()["rounds"]
    assert [[len(chain), chain[1]["count"] > 0] for chain in facts["chains"]] == [[3, True]] * 4
    assert sum(len(step.voters) for chain in scoresheet.finished_rounds[0].outcome.chains for step in chain) == 16
    assert {name.split("_")[0] for name in window_group.seen} >= {
        "starting",
        "drawing",
        "describing",
        "chain",
        "podium",
    }
    for app in window_group.apps:
        wait_until(
            lambda app=app: [load_game(p).results() for p in game_paths(app.window.home)] == [scoresheet.results()]
        )


@pytest.mark.parametrize("text", LONGEST_WORDS)
def test_the_longest_chain_fits_with_the_longest_names_and_texts(window_group, text):
    app, game = window_group.laptop("Ann"), VirtualGame("whispers", 7, names=LONGEST_NAMES[:7])
    app.window.settings.change(reduced_motion=True)
    faults = []
    while getattr(game.state, "chain", 0) == 0:
        stage(app, game.people[0].snapshot)
        faults += layout_faults(app.window)
        if hasattr(game.state, "step"):
            play_step(game, text)
        else:
            game.move_on()
    assert faults == []
