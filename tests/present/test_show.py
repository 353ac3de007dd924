"""Steering a reveal, reacting to it, and what the big screen shows."""

import pytest

from circline.games.registry import GAMES
from circline.i18n import ENGLISH
from circline.present.parts.boards import Slide
from circline.present.parts.controls import Button, Entry
from circline.present.parts.page import BigLobby
from circline.present.presenter import present
from circline.present.viewer import Device, Selection, Viewer
from circline.room.model.limits import REACTION_SECONDS
from circline.room.protocol.commands import ShowBeat
from circline.room.protocol.messages import SetAvatar
from circline.room.protocol.scene import Playing, Standings
from tests.rigs.page_player import ONLINE, PagePlayer, parts_in
from tests.rigs.staged_room import moments
from tests.rigs.virtual_game import VirtualGame


@pytest.fixture
def reveal():
    game = VirtualGame("pictomania", 3)
    game.move_on()
    game.move_on()
    return game


def test_the_host_holds_steps_and_carries_on(reveal):
    host, guest = PagePlayer(reveal, reveal.owner, is_host=True), reveal.people[1]
    assert not host.button("beat-back").enabled
    host.tap("hold")
    reveal.wait(600)
    assert (guest.stage.beat, PagePlayer.all_of(reveal)[1].page.bar.subheading) == (0, "Held by the host")
    for key in ("beat-on", "beat-on", "beat-back"):
        host.tap(key)
    reveal.wait(600)
    assert guest.stage.beat == 1
    host.tap("hold")
    assert guest.stage.beat == 1
    assert reveal.wait(120, until=lambda: isinstance(guest.stage, Standings))


def test_the_host_goes_back_from_the_standings_and_on_again(reveal):
    host, guest = PagePlayer(reveal, reveal.owner, is_host=True), reveal.people[1]
    reveal.move_on()
    host.tap("beat-back")
    assert guest.stage.held
    host.tap("beat-on")
    assert isinstance(guest.stage, Standings)


def test_only_the_host_steers_and_only_to_a_beat_that_there_is_and_not_into_a_round(reveal):
    guest = reveal.people[1]
    before = guest.stage
    guest.guest.say(ShowBeat(before.round, 1, held=True))
    reveal.command(ShowBeat(before.round, 999, held=True))
    assert guest.stage == before
    reveal.next_round()
    reveal.command(ShowBeat(before.round, 0, held=True))
    assert isinstance(guest.stage, Playing)
    reveal.move_on()
    reveal.move_on()
    assert not guest.stage.held


def test_everyone_sees_each_reaction_once_and_a_flood_is_thinned(reveal):
    a, b, _ = PagePlayer.all_of(reveal)
    watcher = PagePlayer(reveal, reveal.owner)
    assert b.page.reactions
    for _ in range(20):
        a.tap("laugh")
    watcher.tap("love")
    reveal.wait(REACTION_SECONDS + 0.01)
    a.tap("wow")
    assert b.page.reactions
    seen = [(each.icon, each.player and each.player.name) for each in b.reactions]
    assert seen == [("feeling-laugh", "A"), ("feeling-love", None), ("feeling-wow", "A")]
    reveal.next_round()
    assert not a.page.reactions


@pytest.mark.parametrize("game", GAMES)
def test_the_big_screen_has_nothing_to_tap_at_any_moment(game):
    device = Device(is_big_screen=True, warnings=("The disk is full.",))
    watched = [snapshot for snapshot in moments(game).values() if snapshot.me is None]
    pages = [present(Viewer(ONLINE, snapshot, ENGLISH, Selection(), device)) for snapshot in watched]
    assert any(isinstance(page.body, BigLobby) for page in pages)
    assert [part for page in pages for part in parts_in(page, Button | Entry)] == []


def test_piktos_guesser_watches_avatars_and_earlier_drawings_whatever_is_being_drawn():
    game = VirtualGame("pikto", 3)
    game.people[1].guest.say(SetAvatar(((2000, 1500, 900),)))
    a, b, _ = PagePlayer.all_of(game)
    game.move_on()
    game.move_on()
    assert [(each.player.name, each.board) for each in a.parts(Slide)] == [("B", None)]
    game.people[2].draw_lines(3)
    first = game.ledger.round.id
    game.next_round()
    game.move_on()
    game.move_on()
    before = b.json
    assert [(each.player.name, each.board and each.board.round) for each in b.parts(Slide)] == [
        ("C", first),
        ("B", None),
    ]
    game.people[0].draw_lines(5)
    assert b.json == before
