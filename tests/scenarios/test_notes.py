"""What players are told about names, versions, a large deck, a lost link and trouble with files."""

import shutil

import pytest

from circline.room.client import host_connection
from circline.room.host import handshake, host, peers
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, StandIn, UseDeck
from circline.room.protocol.messages import PROTOCOL
from circline.storage.games import game_paths
from tests.rigs.pen import draw, tap
from tests.rigs.random_user import keep_to_own_rooms
from tests.rigs.virtual_game import plain_list
from tests.rigs.window_group import frozen, wait_until
from tests.rigs.window_player import HOUSE, button, type_into, usable

INVISIBLE = "\u200b\u3164\ufe0f"


def test_an_invisible_name_is_refused_on_the_home_screen(window_group):
    app = window_group.laptop("Ann")
    type_into(app.home.name, INVISIBLE)
    assert "that others can see" in app.window.toast.text
    tap(app.home.host)
    assert "that others can see" in window_group.words_on(app.window)
    window_group.inspect(app.window, "Home")
    tap(button(app.window, "OK"))
    assert (app.window.current, app.window.settings.current.name) == (app.home, "Ann")


def test_an_invisible_name_is_refused_in_the_lobby(window_group):
    lobby, window = window_group.open_room("Ann"), window_group.host.window
    type_into(lobby.name, INVISIBLE)
    assert "that others can see" in window.toast.text
    assert (lobby.name.text(), window.settings.current.name) == ("Ann", "Ann")


@pytest.mark.parametrize(
    ("ahead", "in_list"), [(-1, "Its host needs to update Circline."), (1, "You need to update Circline to join.")]
)
def test_a_guest_is_told_who_must_update(window_group, monkeypatch, ahead, in_list):
    keep_to_own_rooms(monkeypatch)
    for module in (host, handshake, peers):
        monkeypatch.setattr(module, "PROTOCOL", PROTOCOL + ahead)
    window_group.open_room("Ann")
    app = window_group.laptop("Bo")
    (tile,) = wait_until(lambda: app.home.room_list and app.home.room_list.tiles)
    assert tile.accessibleDescription() == in_list
    wait_until(tile.isVisible)
    window_group.inspect(app.window, "List")

    tap(tile)
    wait_until(lambda: app.window.sheet)
    assert ("newer" if ahead > 0 else "older") in window_group.words_on(app.window)
    window_group.inspect(app.window, "Refusal")


@pytest.mark.parametrize(("ahead", "told"), [(-1, "an older version"), (1, "a newer version")])
def test_the_host_is_told_who_must_update(window_group, monkeypatch, ahead, told):
    window_group.open_room("Ann")
    monkeypatch.setattr(host_connection, "PROTOCOL", PROTOCOL + ahead)
    window_group.knock("Bo")
    assert told in wait_until(lambda: window_group.host.window.toast.text)


def test_a_guest_is_in_the_lobby_while_a_large_deck_arrives_and_sees_how_far_it_is(window_group):
    window_group.open_room("Ann")
    window_group.host.room.session.say(UseDeck(plain_list(50_000)))
    wait_until(lambda: window_group.host.room.snapshot.room_state.deck)
    link = window_group.slow_link()
    window_group.laptop("Bo").home.rooms.join(link.address)
    bo = window_group.hands[-1]
    wait_until(lambda: bo.page and (bo.room.status.deck_progress or 0) > 0.05)
    assert bo.page.bar.subheading.text.startswith("Fetching the words… ")
    window_group.inspect(bo.window, "Fetching")
    link.bytes_per_second = 100_000_000
    wait_until(lambda: bo.page.bar.subheading.text == "Pictomania")


def test_a_player_is_told_that_their_offline_drawing_has_replaced_their_stand_ins(window_group):
    window_group.open_room("Ann", "Cy")
    # With a computer in the room, only words that a stand-in can draw are dealt.
    window_group.host.room.session.say(AddComputer(Strength.KEEN))
    link = window_group.slow_link()
    window_group.laptop("Bo").home.rooms.join(link.address)
    ann, *_, bo = window_group.hands
    wait_until(lambda: bo.page)
    window_group.start("pictomania")
    wait_until(lambda: bo.is_on("reading"))
    tap(ann.page.onward)
    wait_until(lambda: all(hand.is_on("race") for hand in window_group.hands))
    seat = bo.room.me
    with frozen(bo):
        link.close()
        wait_until(lambda: seat not in ann.room.snapshot.scene.present)
        draw(bo.page.my_board.canvas, *HOUSE)
        drawn = bo.page.my_board.board
        ann.room.session.say(StandIn(seat))
        wait_until(lambda: ann.page.tiles[seat].board.count)
    wait_until(lambda: "A computer stood in for you" in bo.window.toast.text)
    wait_until(lambda: ann.page.tiles[seat].board.shapes == bo.page.my_board.board.shapes == drawn.shapes)
    window_group.inspect(bo.window, "Restored")


def test_the_host_is_told_that_a_round_waits_for_a_second_laptop(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    ann, bo, cy = window_group.hands
    with frozen(bo, cy):
        ann.choose_in_menu("Skip this round")
        tap(button(ann.window, "Skip it"))
        wait_until(lambda: ann.page.overlay)
        assert (ann.page.overlay.title.text, ann.rounds_scored) == ("Sending the scores…", 0)
        window_group.inspect(ann.window, "Sending")
    wait_until(lambda: ann.rounds_scored and not ann.page.overlay)


def test_a_damaged_journal_is_resumed_with_a_warning_that_stays_on_the_bar(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    window_group.play(until=lambda: all(hand.rounds_scored for hand in window_group.hands))
    window_group.host.window.close_now()
    (journal,) = window_group.host.window.home.glob("rooms/*.journal")
    header, rest = journal.read_bytes().split(b"\n", 1)
    journal.write_bytes(header + b"\n\xff" + rest[1:])

    ann = window_group.restart(window_group.apps[0])
    wait_until(ann.window.current.resume.isVisible)
    tap(ann.window.current.resume)
    wait_until(lambda: ann.is_on("reading") and usable(ann.page.warning))
    assert ann.rounds_scored == 1
    window_group.inspect(ann.window, "Bar")
    tap(ann.page.warning)
    assert "1 scored round was recovered" in window_group.words_on(ann.window)
    window_group.inspect(ann.window, "Warning")


def test_the_host_is_warned_when_the_data_folder_vanishes_and_the_game_is_saved_again(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    ann = window_group.host
    shutil.rmtree(ann.window.home)
    window_group.play(until=lambda: ann.rounds_scored)
    tap(ann.page.warning)
    assert "folder" in window_group.words_on(ann.window)
    wait_until(lambda: game_paths(ann.window.home))
