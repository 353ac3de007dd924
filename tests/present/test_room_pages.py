"""The pages that every game shares."""

import pytest

from circline.games.registry import GAMES
from circline.present.parts.scores import Ranking, Results
from circline.room.model.players import Strength
from circline.room.protocol.commands import EndGame, Pause, SetAccess
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


@pytest.fixture
def lobby():
    game = VirtualGame("pictomania", 3)
    game.command(EndGame())
    return game


def host_of(game):
    return PagePlayer(game, game.owner, is_host=True)


def test_two_quick_choices_both_hold_and_guests_see_them_as_text(lobby):
    host, guest = host_of(lobby), PagePlayer.all_of(lobby)[1]
    page = host.page.body
    host.do((*page.games[1].action, *page.settings[0].buttons[-1].action))
    seen = guest.page.body
    assert [game.title for game in seen.games if game.chosen] == ["Pikto"]
    host.do(page.games[0].action)
    assert (guest.page.body.settings[0].text, guest.page.body.settings[0].buttons) == ("Fiendish", ())


def test_the_lobby_says_whom_it_waits_for(lobby):
    a, b, c = PagePlayer.all_of(lobby)
    assert b.prompt == "Check your name, and tap I’m ready."
    b.tap("go")
    assert b.prompt == "Waiting for A and C."
    for player in (a, c):
        player.tap("go")
    assert b.prompt == "Waiting for the host to start."


@pytest.mark.parametrize(("players", "has_room"), [(23, True), (24, False)])
def test_the_menu_offers_a_computer_only_while_a_seat_is_free(players, has_room):
    host = host_of(VirtualGame("kontour", players))
    host.tap("menu")
    assert host.button("add-computer").enabled is has_room


def test_a_pause_covers_every_page_and_only_the_host_can_end_it():
    game = VirtualGame("kontour", 3)
    host, guest = host_of(game), PagePlayer.all_of(game)[1]
    game.command(Pause(True))
    assert (guest.page.pause.text, guest.page.pause.buttons) == ("The host has paused the game.", ())
    host.tap("resume")
    assert guest.page.pause is None


def test_the_start_of_drawing_closes_an_open_dialog():
    game = VirtualGame("pictomania", 3)
    a, *_ = PagePlayer.all_of(game)
    assert a.tap("help").dialog.title == "How to play Pictomania"
    game.move_on()
    assert a.page.dialog is None


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_has_standings_and_a_podium_and_no_page_holds_what_is_private(name):
    game = VirtualGame(name, 0, computers=[Strength.RANDOM] * 4, round_limit=2)
    game.command(SetAccess(locked=False, pin="987654"))
    watcher, seen = PagePlayer(game, game.owner), set()

    def watch():
        seen.update(type(part) for part in watcher.parts(Ranking | Results))
        assert not any(private in watcher.json for private in (game.ledger.room_state.key, "987654", "token_hash"))
        return Results in seen

    assert game.wait(2000, until=watch)
    assert seen == {Ranking, Results}
    (results,) = watcher.parts(Results)
    assert {each.player.id: each.points for each in results.game.standings} == game.scoresheet.totals()


def test_the_standings_can_be_seen_during_a_round_but_do_not_spoil_its_reveal():
    game = VirtualGame("pictomania", 3)
    a, *_ = PagePlayer.all_of(game)
    assert a.button("standings") is None
    game.next_round()
    game.move_on()
    shown = a.tap("standings").dialog
    assert {each.player.id: each.points for each in shown.after} == game.scoresheet.totals()
    game.move_on()
    assert (a.page.dialog, a.button("standings")) == (None, None)
