"""What the host's window shows and offers for phones."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import segno

from circline.room.model.limits import MAX_PIN_LENGTH
from circline.room.protocol.commands import SetAccess
from circline.ui.room.phone_code import PhoneCodeSheet, QrCode
from tests.rigs.pen import tap
from tests.rigs.phone import SocketPhone
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button


def codes_in(widget):
    return [code for code in widget.findChildren(QrCode) if code.isVisible()]


def modules_painted(code, count):
    """Read back as a scanner would: find the dark square, and look at the middle of each module."""
    image, inset = code.grab().toImage(), code.px(6)
    diagonal = [n for n in range(inset, image.width() // 2) if image.pixelColor(n, n).black() > 128]
    first, step = diagonal[0], (image.width() - 2 * diagonal[0]) / count
    assert first >= 3 * step
    middles = [int(first + (n + 0.5) * step) for n in range(count)]
    return [[int(image.pixelColor(x, y).black() > 128) for x in middles] for y in middles]


def test_the_lobby_its_sheet_and_the_big_screen_show_the_pages_address(window_group):
    window_group.open_room("Ann")
    host = window_group.host
    wanted = [list(row) for row in segno.make_qr(host.room.address().url).matrix]
    tap(button(host.window, "Big screen"))
    window_group.big_screen()
    for (code,) in map(codes_in, (host.window, host.screen.big_screen.window)):
        assert modules_painted(code, len(wanted)) == wanted
    tap(codes_in(host.window)[0])
    assert isinstance(sheet := host.window.sheet, PhoneCodeSheet)
    assert modules_painted(sheet.code, len(wanted)) == wanted
    window_group.inspect(host.window, "PhoneCode")


def test_the_invitation_has_room_for_a_pin_and_the_installers_address(window_group):
    window_group.open_room("Ann")
    host = window_group.host
    host.room.share_installers(True)
    host.room.say(SetAccess(False, "W" * MAX_PIN_LENGTH))
    wait_until(lambda: len(host.screen.controller.page.body.invitation.lines) == 2)
    window_group.inspect(host.window, "FullInvitation")
    with closing(HTTPConnection(urlsplit(host.room.share_url()).netloc, timeout=30)) as installers:
        installers.request("GET", "/")
        assert b"Get Circline" in installers.getresponse().read()


def test_the_host_gives_a_seat_back_and_switches_browsers_off_for_later_rooms_too(window_group):
    window_group.open_room("Ann")
    host = window_group.host
    with closing(SocketPhone(host.room.address(), "Pia").join().link):
        wait_until(lambda: len(host.room.snapshot.scene.present) == 2)
    wait_until(lambda: host.page.seats[1].part.status == "offline")
    tap(host.page.seats[1])
    window_group.inspect(host.window, "LostPhone")
    tap(button(host.window, "Give the seat back"))
    wait_until(lambda: host.page.seats[1].part.status == "may rejoin")

    tap(button(host.window, "Room settings"))
    window_group.inspect(host.window, "RoomSettings")
    tap(host.window.sheet.browsers)
    wait_until(lambda: not codes_in(host.window))
    assert not host.window.settings.current.browsers
