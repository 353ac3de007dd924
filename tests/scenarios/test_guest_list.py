"""Watchers and removed guests, from both sides."""

from circline.room.protocol.commands import Remove
from tests.rigs.pen import tap
from tests.rigs.window_group import LONGEST_NAMES, wait_until
from tests.rigs.window_player import button, usable


def tap_beside(names, name):
    wait_until(lambda: names.guard.is_armed)
    (found,) = (each for each in names.buttons if each.accessibleDescription() == name)
    tap(found)


def test_a_removed_player_stays_out_until_let_back_in(window_group):
    lobby = window_group.open_room("Ann", "Bo")
    ann, bo = window_group.hands
    assert lobby.guest_list is None
    tap(lobby.seats[1])
    tap(button(ann.window, "Remove"))
    wait_until(lambda: "removed you" in window_group.words_on(bo.window))
    tap(button(bo.window, "OK"))

    bo = window_group.restart(window_group.apps[1])
    window_group.apps[1].home.name.setText("Not Bo")
    window_group.apps[1].home.rooms.join(ann.room.address())
    wait_until(
        lambda: "removed you" in window_group.words_on(bo.window) and "let them back in" in ann.window.toast.text
    )
    window_group.inspect(bo.window, "StaysOut")

    assert lobby.guest_list.caption == "1 removed"
    tap(lobby.guest_list)
    tap_beside(ann.window.sheet.removed, "Bo")
    wait_until(lambda: "Nobody has been removed" in window_group.words_on(ann.window))
    tap(button(bo.window, "Try again"))
    wait_until(lambda: bo.page and bo.room.me is not None)


def test_a_watcher_is_listed_and_removed_in_mid_game(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("kontour")
    ann, watcher = window_group.host, window_group.watch()
    ann.choose_in_menu("Guest list")
    sheet = ann.window.sheet
    wait_until(lambda: sheet.watchers.buttons)
    tap_beside(sheet.watchers, "TV")
    wait_until(lambda: "removed you" in window_group.words_on(watcher.window) and not sheet.watchers.buttons)
    assert [each.accessibleDescription() for each in sheet.removed.buttons] == ["TV"]


def test_a_watcher_takes_a_seat_and_is_dealt_in_but_the_big_screen_cannot(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    tap(window_group.host.page.onward)
    watcher, big_screen = window_group.watch(), window_group.host.screen.big_screen
    big_screen.open()
    assert window_group.big_screen().take_seat is None
    window_group.inspect(watcher.window, "Watching")

    tap(watcher.page.take_seat)
    wait_until(lambda: "dealt into the next" in watcher.page.bar.prompt.text)
    assert watcher.page.take_seat is None
    window_group.play(until=lambda: watcher.is_on("race"))


def test_a_watcher_who_takes_a_seat_in_the_lobby_can_change_name_and_be_ready(window_group):
    window_group.open_room("Ann")
    watcher = window_group.watch()
    tap(watcher.page.take_seat)
    wait_until(lambda: usable(watcher.page.name))
    tap(watcher.page.go)
    wait_until(lambda: window_group.host.page.seats[1].part.status == "ready")


def test_a_full_house_with_the_longest_names_fits_every_list(window_group):
    lobby = window_group.open_room(LONGEST_NAMES[0])
    ann = window_group.host
    for count, name in enumerate(LONGEST_NAMES[:8], 1):
        window_group.join_without_window(name.replace("Wil", "Mil"))
        wait_until(lambda: lobby.seats[1].part)
        ann.room.session.say(Remove(lobby.seats[1].part.player.id))
        wait_until(lambda count=count: len(ann.room.snapshot.room_state.removed_guests) == count)
    for name in LONGEST_NAMES[1:]:
        window_group.join_without_window(name)
    for name in LONGEST_NAMES[1:12]:
        window_group.join_without_window(name.replace("Max", "Wax"), watching=True)
    watcher = window_group.watch()
    wait_until(lambda: lobby.guest_list.caption == "12 watching, 8 removed")
    assert watcher.page.take_seat is None
    window_group.inspect(ann.window, "Lobby")

    tap(lobby.guest_list)
    window_group.inspect(ann.window, "List")
    tap(button(ann.window, "Close"))
    window_group.start("pictomania")
    tap(ann.page.menu)
    window_group.inspect(ann.window, "Menu")
    tap(button(ann.window, "Leave the room"))
    window_group.inspect(ann.window, "Leaving")
    assert all(button(ann.window, name) for name in LONGEST_NAMES[1:])
