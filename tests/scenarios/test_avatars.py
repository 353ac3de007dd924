"""An avatar drawn with the pen reaches the others, and comes along to the next room."""

from circline.storage.settings import SettingsFile
from tests.rigs.pen import draw, tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import HOUSE


def test_an_avatar_is_drawn_continued_and_kept(window_group):
    window_group.open_room("Ann", "Bo")
    ann, bo = window_group.hands
    for shapes in HOUSE[:2], HOUSE[2:]:
        tap(bo.page.avatar)
        draw(bo.page.my_board.canvas, *shapes)
        wait_until(lambda: bo.page.guard.is_armed)
        window_group.inspect(bo.window, "Avatar")
        tap(bo.page.done)
    wait_until(lambda: len(ann.page.seats[1].part.player.avatar) == len(HOUSE))
    avatar = ann.page.seats[1].part.player.avatar
    assert SettingsFile(bo.window.home).current.avatar == avatar
    window_group.inspect(ann.window, "Lobby-with-avatar")

    bo.screen.walk_out()
    window_group.apps[1].home.rooms.host(port=0)
    wait_until(lambda: bo.is_on("lobby") and bo.page.seats[0].part.player.avatar == avatar)
