"""Every screen of every game at the smallest size, with a full room, the longest names and the longest words."""

import os
import re
from pathlib import Path

import pytest
from msgspec.structs import astuple
from PySide6.QtWidgets import QApplication

from circline.games.pictomania.values import Guess, RacingView
from circline.games.registry import GAMES
from circline.games.rules import MAX_PLAYERS
from circline.present.parts.controls import Dialog, Entry, Open, Place, ShowDialog
from circline.present.parts.page import Stack
from circline.room.protocol.commands import BackToLobby, EndGame
from circline.room.protocol.messages import SetReady
from circline.room.protocol.scene import Playing, Revealing, Standings
from circline.runtime.run_options import RunOptions
from circline.storage.games import game_path, save_game
from circline.ui.app.launch import App
from circline.ui.screens.gallery.game import SavedGame
from circline.words.deck import Deck, Word
from tests.rigs.layout import layout_faults
from tests.rigs.page_player import PagePlayer
from tests.rigs.staged_room import GUEST, HOST, stage
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.window_group import LONGEST_NAMES, LONGEST_WORDS

LONG_GUESS = "a rather long guess that nobody could ever mistake for the right word, or for art"
CASES = [*((game, 0) for game in GAMES), ("pikto", 2), ("kontour", 4)]


class Inspector:
    def __init__(self, app, label):
        self.app, self.window, self._label, self.faults = app, app.window, label, []

    def inspect_over(self, snapshot, intent):
        """What the host opens over a page."""
        stage(self.app, snapshot, HOST).screen.controller.perform((intent,))
        self.inspect(f"over-{astuple(intent)[0]}")

    def inspect(self, name):
        QApplication.processEvents()
        self.window.toast.hide()
        self.faults += [f"{name}: {fault}" for fault in layout_faults(self.window)]
        if folder := os.environ.get("CIRCLINE_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.window.grab().save(f"{folder}/full-room-{self._label}-{name}.png")


@pytest.fixture
def shown(qapp, home, request):
    app = App(RunOptions(home, local=True))
    app.window.settings.change(reduced_motion=True)
    app.window.resize(1280, 640)
    app.window.show()
    yield Inspector(app, re.sub(r"\W+", "_", request.node.callspec.id))
    app.window.close_now()
    app.window.deleteLater()


def full_game(game, teams, rounds=1):
    deck = Deck("W" * 60, words=tuple(map(Word, LONGEST_WORDS)))
    return VirtualGame(
        game, MAX_PLAYERS, names=LONGEST_NAMES, deck=deck, round_limit=rounds, options=GAMES[game].in_teams(teams)
    )


def act(virtual_game, person):
    """Draw, guess and type, wherever that is possible."""
    if not isinstance(person.stage, Playing):
        return
    if person.stage.may_draw:
        person.draw_lines(1 + person.seat % 3)
    if isinstance(view := getattr(person.stage, "view", None), RacingView):
        for number, seat in enumerate(view.table.seats, 1):
            person.send(Guess(seat, number, 2))
    player = PagePlayer(virtual_game, person.guest)
    if any(entry.enabled for entry in player.parts(Entry)):
        player.type(LONG_GUESS[: player.parts(Entry)[0].longest])


def moments(virtual_game):
    """Each kind of page that a player or a watcher is shown, once, to the end of the game."""
    guests = [*(virtual_game.people[seat].guest for seat in (0, 4, -1)), virtual_game.owner]
    players = [PagePlayer(virtual_game, guest) for guest in guests]
    seen = set()
    while True:
        for player in players:
            page, phase = player.page, getattr(player.snapshot.scene.stage, "phase", "")
            main = [type(part).__name__ for part in page.body.main] if isinstance(page.body, Stack) else []
            name = "-".join([page.key.split()[0], phase.rstrip(" 0123456789"), *main])
            if name not in seen:
                seen.add(name)
                yield name, player.snapshot
        if virtual_game.scoresheet.match.over:
            return
        if isinstance(virtual_game.people[0].stage, Revealing):
            virtual_game.wait(2)
        elif (step := virtual_game.owner.snapshot().scene.step) in seen:
            virtual_game.move_on()
        else:
            seen.add(step)
            for person in virtual_game.people:
                act(virtual_game, person)


@pytest.mark.parametrize(("game", "teams"), CASES, ids=str)
def test_a_game_and_its_saved_copy_fit(shown, home, game, teams):
    virtual_game = full_game(game, teams)
    for name, snapshot in moments(virtual_game):
        stage(shown.app, snapshot)
        shown.inspect(name)

    save_game(path := game_path(home, virtual_game.scoresheet.match), virtual_game.scoresheet)
    shown.window.open(saved := SavedGame(shown.window, path))
    for page in (0, 1):
        saved.pages.scrubber.setValue(page)
        shown.inspect(f"gallery-{page}")
    assert not shown.faults, "\n".join(dict.fromkeys(shown.faults))


@pytest.mark.parametrize(("game", "teams"), CASES, ids=str)
def test_the_room_around_a_game_fits(shown, game, teams):
    virtual_game = full_game(game, teams, rounds=2)
    host = virtual_game.people[0]
    virtual_game.people[-1].leave()
    for intent in (ShowDialog(Dialog.MENU), ShowDialog(Dialog.HOW_TO_PLAY), Open(Place.HOST_LEAVING)):
        shown.inspect_over(host.snapshot, intent)
    if GAMES[game].length(MAX_PLAYERS, virtual_game.scoresheet.match.options) != 1:
        while not isinstance(host.stage, Standings):
            assert not virtual_game.scoresheet.match.over
            virtual_game.move_on()
        stage(shown.app, host.snapshot, HOST)
        shown.inspect("standings")
        shown.inspect_over(host.snapshot, ShowDialog(Dialog.CORRECTION))
        virtual_game.move_on()
        shown.inspect_over(host.snapshot, ShowDialog(Dialog.STANDINGS))

    virtual_game.command(EndGame())
    virtual_game.command(BackToLobby())
    for person in virtual_game.people[:-1:2]:
        person.guest.say(SetReady(True))
    virtual_game.wait(0)
    for name, status in (("host", HOST), ("guest", GUEST)):
        stage(shown.app, host.snapshot, status)
        shown.inspect(f"lobby-{name}")
    assert not shown.faults, "\n".join(dict.fromkeys(shown.faults))
