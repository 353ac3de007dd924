"""A phone that loses its link or its page comes back to the same seat and board."""

import pytest

from circline.geometry.shapes import Segment
from tests.rigs.browsers.lan import link_cut
from tests.rigs.browsers.phone import key
from tests.rigs.window_group import wait_until

BARS = [Segment((500, y), (3500, y)) for y in (500, 1200, 1900, 2600)]


def edits_once(room, phone, count):
    wait_until(lambda: room.snapshot.board(1).count == phone.objects == count and not phone.count(".trails line"))
    return len(room.snapshot.histories[1])


def test_strokes_made_on_a_silent_link_arrive_once(racing, room):
    phone = racing()
    phone.draw(*BARS[:2])
    edits_once(room, phone, 2)
    with link_cut():
        # A second undo would take the first bar too.
        phone.tap(key("undo"))
        phone.draw(BARS[2])
        phone.tap(key("advice"))
        assert "mobile data" in phone.wait_for(".advice")[0]
        assert phone.layout_faults("advice") == []
        phone.tap(key("dismiss"))
        phone.draw(BARS[3])
        assert phone.count(".trails > g") == 2
        assert phone.layout_faults("offline") == []
    phone.tab.run("document.dispatchEvent(new Event('visibilitychange'))")

    assert edits_once(room, phone, 3) == 5
    assert [round(shape.a[1], -2) for shape in room.snapshot.board(1).shapes] == [500, 1900, 2600]
    assert phone.count(key("advice")) == 0


def test_a_reload_keeps_the_seat_the_board_and_what_was_not_yet_sent(racing, room, url):
    phone = racing()
    phone.draw(BARS[0])
    edits_once(room, phone, 1)
    secret = phone.texts(".secret .word")
    with link_cut():
        phone.draw(BARS[1])
        phone.tab.visit("about:blank")
    phone.tab.visit(url)

    assert edits_once(room, phone, 2) == 2
    assert phone.texts(".secret .word") == secret
    phone.draw(BARS[2])
    assert edits_once(room, phone, 3) == 3
    assert len(room.snapshot.room_state.seated) == 3


@pytest.mark.slow
def test_a_phone_whose_socket_never_opens_is_told_what_to_try(new_phone, url):
    phone = new_phone()
    phone.tab.call("Page.enable")
    dead_socket = "window.WebSocket = class { static OPEN = 1; readyState = 0; close() {} }"
    phone.tab.call("Page.addScriptToEvaluateOnNewDocument", source=dead_socket)
    phone.tab.visit(url)

    assert phone.wait_for(".connecting h1") == ["Joining the room…"]
    assert "try Chrome" in phone.wait_for(".advice")[0]
    assert phone.layout_faults("unreachable") == []


def test_going_back_closes_a_dialog_and_leaves_only_when_repeated(racing, url):
    phone = racing()
    phone.tap(key("menu"))
    phone.wait_for(".dialog")
    phone.tab.run("history.back()")
    phone.wait_for(".race")
    for bar in BARS[:2]:
        phone.draw(bar)
        phone.tab.run("history.back()")
        phone.until(lambda: phone.tab.run("history.state") is None)
    assert phone.wait_for(".toast, .my-board .bubble") == ["Go back once more to leave the page. Your seat is kept."]
    phone.until(lambda: phone.objects == 2)
    history = phone.tab.call("Page.getNavigationHistory")
    assert [each["url"] for each in history["entries"][: history["currentIndex"] + 1]] == ["about:blank", url]


def test_only_a_phone_with_a_board_is_told_to_keep_drawing(racing, new_phone, url):
    phone, watcher = racing(), new_phone()
    watcher.tab.visit(url)
    watcher.tap(key("watcher"))
    watcher.wait_for(".room")
    with link_cut():
        assert phone.wait_for(".prompt.bad")[0].endswith("you can keep drawing.")
        assert watcher.wait_for(".prompt.bad")[0].endswith("Trying again…")


def test_a_new_guest_and_a_big_screen_follow_a_hand_over(window_group, room, new_phone, url):
    heir, phone, screen = window_group.join("Cy"), new_phone(), new_phone()
    phone.join(url, "Bo")
    screen.tab.visit(url)
    screen.tap(key("big-screen"))
    screen.wait_for(".qr")
    room.session.hand_over(heir.room.me)
    for each in (phone, screen):
        each.until(lambda each=each: each.each(".room", "location.href") not in ([], [url]))
        assert each.wait_for(".seat .name") == ["Cy", "Bo"]
    assert screen.count(".from-afar") == 1
