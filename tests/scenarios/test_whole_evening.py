"""Four laptops and a big screen play every game, through real windows."""

import pytest
from PIL import Image
from PySide6.QtWidgets import QFileDialog, QLineEdit

from circline.games.registry import GAMES
from circline.room.protocol.commands import Configure
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button


@pytest.mark.slow
def test_an_evening_of_every_game_ends_with_one_scoreboard_and_a_poster(window_group, tmp_path):
    window_group.pace = 0.2
    window_group.open_room("Ann", "Bo", "Cy", "Di")
    host = window_group.host
    tap(button(host.window, "Big screen"))
    big, big_window, seen = window_group.big_screen(), host.screen.big_screen.window, set()
    big_window.resize(*window_group.size)

    def look_at_the_big_screen():
        if (name := f"{host.room.snapshot.room_state.game}-big-{big.kind}") not in seen:
            seen.add(name)
            window_group.inspect(big_window, name)
        return window_group.is_over() and big.kind == "podium"

    for game in GAMES:
        if host.page.to_lobby:
            tap(host.page.to_lobby)
            wait_until(lambda: all(hand.is_on("lobby") for hand in window_group.hands))
        window_group.label, window_group.seen = game, set()
        host.room.say(Configure(round_limit=1 if game == "whispers" else 2))
        look_at_the_big_screen()
        window_group.start(game)
        window_group.play(until=look_at_the_big_screen)

    first, *others = (hand.page.value.body.main[0].evening.standings for hand in window_group.hands)
    assert all([(s.player, s.points) for s in other] == [(s.player, s.points) for s in first] for other in others)
    assert len(host.room.snapshot.room_state.results) == len(GAMES)

    tap(button(host.window, "Save a poster"))
    (dialog,) = wait_until(lambda: [each for each in host.window.findChildren(QFileDialog) if each.isVisible()])
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(poster := tmp_path / "evening.png"))
    dialog.accept()
    wait_until(lambda: poster.exists() and host.window.sheet is None)
    with Image.open(poster) as image:
        assert min(image.size) > 1000
