"""What the home screen offers of the rooms that this laptop was hosting."""

import os
import time

import pytest

from circline.storage.games import game_paths, load_game
from tests.rigs.gathering import wait_until
from tests.rigs.hands import button
from tests.rigs.pen import tap


@pytest.fixture
def journal(gathering):
    """Of a host who was killed after one round."""
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    gathering.play(until=lambda: all(hand.room.snapshot.sheet.chapters for hand in gathering.hands))
    gathering.host.window.close_now()
    (path,) = gathering.host.window.home.glob("rooms/*.journal")
    return path


def restarted_home(gathering):
    home = gathering.restart(gathering.apps[0]).window.current
    wait_until(lambda: home.room_list)
    return home


def make_a_day_old(path):
    os.utime(path, (then := time.time() - 24 * 60 * 60, then))


def test_yesterdays_room_is_not_offered_and_its_round_is_in_the_gallery(gathering, journal):
    make_a_day_old(journal)
    home = restarted_home(gathering)
    assert not home.resume.isVisible()
    assert [len(load_game(path).chapters) for path in game_paths(home.shell.home)] == [1]


def test_an_offer_that_goes_stale_on_the_screen_says_so_when_tapped(gathering, journal):
    home = restarted_home(gathering)
    assert home.resume.detail == "Pictomania, round 2"
    make_a_day_old(journal)
    tap(home.resume)
    assert "This room is over" in gathering.words_on(home.shell)
    assert not home.resume.isVisible()


def test_a_newer_journal_is_called_that_and_left_alone(gathering, journal):
    journal.write_bytes(content := b'{"format":"circline-journal","version":99}\n')
    home = restarted_home(gathering)
    assert home.resume.caption == "A room can’t be resumed"
    gathering.inspect(home.shell, "CannotResume")
    tap(home.resume)
    assert "newer" in gathering.words_on(home.shell)
    assert journal.read_bytes() == content


def test_a_journal_damaged_beyond_repair_says_so_and_can_be_forgotten(gathering, journal):
    journal.write_bytes(b"\0" * 100)
    home = restarted_home(gathering)
    tap(home.resume)
    assert "damaged" in gathering.words_on(home.shell)
    tap(button(home.shell, "OK"))
    tap(home.forget)
    tap(button(home.shell, "Forget it"))
    assert not home.resume.isVisible()
    assert [len(load_game(path).chapters) for path in game_paths(home.shell.home)] == [1]
