"""A program for a virtual laptop: the real app, with a hand that hosts or joins, plays a game and prints its scores."""

import json
import sys

from circline.games.registry import GAMES
from circline.runtime.run_options import RunOptions
from circline.storage.folders import home
from circline.ui.app.launch import App
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import WindowPlayer, type_into


def main(name, role):
    app = App(RunOptions(home(), pace=0.02))
    app.start_log()
    app.window.settings.change(explained_games=tuple(GAMES))
    app.window.resize(1280, 640)
    app.window.show()
    hand, report = WindowPlayer(app.window, seed=name), {}
    type_into(app.home.name, name)
    if role == "host":
        tap(app.home.host)
        wait_until(lambda: hand.page and [status for _, status in hand.page.seated].count("ready") == 2, 120)
    else:
        rooms = wait_until(lambda: app.home.room_list)
        (tile,) = wait_until(lambda: rooms.tiles and rooms.tiles[0].isVisible() and rooms.tiles, 120)
        report["address"] = tile.listing.address.host
        tap(tile)
    wait_until(lambda: hand.is_on("lobby"))
    tap(hand.page.go)
    wait_until(lambda: hand.is_on("podium") or hand.move(), 200)
    scoresheet = hand.room.snapshot.scoresheet
    report["totals"] = {scoresheet.player(seat).name: total for seat, total in hand.page.totals.items()}
    report["results"] = scoresheet.results()
    if role == "host":
        wait_until(lambda: len(hand.room.snapshot.scene.present) == 1)
    app.window.close_now()
    print(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])
