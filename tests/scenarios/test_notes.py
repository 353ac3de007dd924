"""What players are told about names, versions, a large deck, a lost link and trouble with files."""

import shutil

import pytest

from circline.room import call, host
from circline.room.commands import AddComputer, StandIn, UseDeck
from circline.room.messages import PROTOCOL
from circline.room.record import Strength
from circline.storage.games import game_paths
from circline.ui.games.pictomania.racing import RacingPage
from circline.ui.games.pictomania.reading import ReadingPage
from tests.rigs.game_night import plain_list
from tests.rigs.gathering import frozen, wait_until
from tests.rigs.hands import HOUSE, button, type_into, usable
from tests.rigs.pen import draw, tap
from tests.rigs.random_user import keep_to_own_rooms

INVISIBLE = "\u200b\u3164\ufe0f"


def test_an_invisible_name_is_refused_on_the_home_screen(gathering):
    app = gathering.laptop("Ann")
    type_into(app.home.name, INVISIBLE)
    assert "that others can see" in app.window.toast.text
    tap(app.home.host)
    assert "that others can see" in gathering.words_on(app.window)
    gathering.inspect(app.window, "Home")
    tap(button(app.window, "OK"))
    assert (app.window.current, app.window.settings.current.name) == (app.home, "Ann")


def test_an_invisible_name_is_refused_in_the_lobby(gathering):
    lobby, window = gathering.open_room("Ann"), gathering.host.window
    type_into(lobby.name, INVISIBLE)
    assert "that others can see" in window.toast.text
    assert (lobby.name.text(), window.settings.current.name) == ("Ann", "Ann")


@pytest.mark.parametrize(
    ("ahead", "in_list"), [(-1, "Its host needs to update Circline."), (1, "You need to update Circline to join.")]
)
def test_a_guest_is_told_who_must_update(gathering, monkeypatch, ahead, in_list):
    keep_to_own_rooms(monkeypatch)
    monkeypatch.setattr(host, "PROTOCOL", PROTOCOL + ahead)
    gathering.open_room("Ann")
    app = gathering.laptop("Bo")
    (tile,) = wait_until(lambda: app.home.room_list and app.home.room_list.tiles)
    assert tile.accessibleDescription() == in_list
    wait_until(tile.isVisible)
    gathering.inspect(app.window, "List")

    tap(tile)
    wait_until(lambda: app.window.sheet)
    assert ("newer" if ahead > 0 else "older") in gathering.words_on(app.window)
    gathering.inspect(app.window, "Refusal")


@pytest.mark.parametrize(("ahead", "told"), [(-1, "an older version"), (1, "a newer version")])
def test_the_host_is_told_who_must_update(gathering, monkeypatch, ahead, told):
    gathering.open_room("Ann")
    monkeypatch.setattr(call, "PROTOCOL", PROTOCOL + ahead)
    gathering.knock("Bo")
    assert told in wait_until(lambda: gathering.host.window.toast.text)


def test_a_guest_is_in_the_lobby_while_a_large_deck_arrives_and_sees_how_far_it_is(gathering):
    gathering.open_room("Ann")
    gathering.host.room.visit.say(UseDeck(plain_list(50_000)))
    wait_until(lambda: gathering.host.room.snapshot.record.deck)
    link = gathering.slow_link()
    gathering.laptop("Bo").home.rooms.join(link.address)
    bo = gathering.hands[-1]
    wait_until(lambda: bo.page and (bo.room.status.deck_progress or 0) > 0.05)
    assert bo.screen.bar.subheading.text.startswith("Fetching the words… ")
    gathering.inspect(bo.window, "Fetching")
    link.bytes_per_second = 100_000_000
    wait_until(lambda: bo.screen.bar.subheading.text == "Pictomania")


def test_a_player_is_told_that_their_offline_drawing_has_replaced_their_stand_ins(gathering):
    gathering.open_room("Ann", "Cy")
    # With a computer in the room, only words that a stand-in can draw are dealt.
    gathering.host.room.visit.say(AddComputer(Strength.KEEN))
    link = gathering.slow_link()
    gathering.laptop("Bo").home.rooms.join(link.address)
    ann, *_, bo = gathering.hands
    wait_until(lambda: bo.page)
    gathering.start("pictomania")
    wait_until(lambda: isinstance(bo.page, ReadingPage))
    tap(ann.screen.bar.onward)
    wait_until(lambda: all(isinstance(hand.page, RacingPage) for hand in gathering.hands))
    seat = bo.room.me
    with frozen(bo):
        link.close()
        wait_until(lambda: not ann.room.is_present(seat))
        draw(bo.page.easel.canvas, *HOUSE)
        drawn = bo.page.easel.board
        ann.room.visit.say(StandIn(seat))
        wait_until(lambda: ann.page.tiles[seat].board.count)
    wait_until(lambda: "A computer stood in for you" in bo.window.toast.text)
    wait_until(lambda: ann.page.tiles[seat].board.shapes == bo.page.easel.board.shapes == drawn.shapes)
    gathering.inspect(bo.window, "Restored")


def test_the_host_is_told_that_a_round_waits_for_a_second_laptop(gathering):
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    ann, bo, cy = gathering.hands
    with frozen(bo, cy):
        ann.choose_in_menu("Skip this round")
        tap(button(ann.window, "Skip it"))
        wait_until(ann.screen.veil.isVisible)
        assert (ann.screen.veil.title.text, ann.rounds_scored) == ("Sending the scores…", 0)
        gathering.inspect(ann.window, "Sending")
    wait_until(lambda: ann.rounds_scored and not ann.screen.veil.isVisible())


def test_a_damaged_journal_is_resumed_with_a_warning_that_stays_on_the_bar(gathering):
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    gathering.play(until=lambda: all(hand.rounds_scored for hand in gathering.hands))
    gathering.host.window.close_now()
    (journal,) = gathering.host.window.home.glob("rooms/*.journal")
    header, rest = journal.read_bytes().split(b"\n", 1)
    journal.write_bytes(header + b"\n\xff" + rest[1:])

    ann = gathering.restart(gathering.apps[0])
    wait_until(ann.window.current.resume.isVisible)
    tap(ann.window.current.resume)
    wait_until(lambda: isinstance(ann.page, ReadingPage) and usable(ann.screen.bar.warning))
    assert ann.rounds_scored == 1
    gathering.inspect(ann.window, "Bar")
    tap(ann.screen.bar.warning)
    assert "1 scored round was recovered" in gathering.words_on(ann.window)
    gathering.inspect(ann.window, "Warning")


def test_the_host_is_warned_when_the_data_folder_vanishes_and_the_game_is_saved_again(gathering):
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    ann = gathering.host
    shutil.rmtree(ann.window.home)
    gathering.play(until=lambda: ann.rounds_scored)
    tap(ann.screen.bar.warning)
    assert "folder" in gathering.words_on(ann.window)
    wait_until(lambda: game_paths(ann.window.home))
