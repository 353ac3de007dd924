"""What the home screen offers of the rooms that this laptop was hosting."""

import os
import time

import pytest

from circline.storage.games import game_paths, load_game
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button


@pytest.fixture
def journal(window_group):
    """Of a host who was killed after one round."""
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    window_group.play(until=lambda: all(hand.room.snapshot.scoresheet.finished_rounds for hand in window_group.hands))
    window_group.host.window.close_now()
    (path,) = window_group.host.window.home.glob("rooms/*.journal")
    return path


def restarted_home(window_group):
    home = window_group.restart(window_group.apps[0]).window.current
    wait_until(lambda: home.room_list)
    return home


def make_a_day_old(path):
    os.utime(path, (then := time.time() - 24 * 60 * 60, then))


def test_yesterdays_room_is_not_offered_and_its_round_is_in_the_gallery(window_group, journal):
    make_a_day_old(journal)
    home = restarted_home(window_group)
    assert not home.resume.isVisible()
    assert [len(load_game(path).finished_rounds) for path in game_paths(home.app_window.home)] == [1]


def test_an_offer_that_goes_stale_on_the_screen_says_so_when_tapped(window_group, journal):
    home = restarted_home(window_group)
    assert home.resume.detail == "Pictomania, round 2"
    make_a_day_old(journal)
    tap(home.resume)
    assert "This room is over" in window_group.words_on(home.app_window)
    assert not home.resume.isVisible()


def test_a_newer_journal_is_called_that_and_left_alone(window_group, journal):
    journal.write_bytes(content := b'{"format":"circline-journal","version":99}\n')
    home = restarted_home(window_group)
    assert home.resume.caption == "A room can’t be resumed"
    window_group.inspect(home.app_window, "CannotResume")
    tap(home.resume)
    assert "newer" in window_group.words_on(home.app_window)
    assert journal.read_bytes() == content


def test_a_journal_damaged_beyond_repair_says_so_and_can_be_forgotten(window_group, journal):
    journal.write_bytes(b"\0" * 100)
    home = restarted_home(window_group)
    tap(home.resume)
    assert "damaged" in window_group.words_on(home.app_window)
    tap(button(home.app_window, "OK"))
    tap(home.forget)
    tap(button(home.app_window, "Forget it"))
    assert not home.resume.isVisible()
    assert [len(load_game(path).finished_rounds) for path in game_paths(home.app_window.home)] == [1]
