"""The scoreboard and the poster of a whole evening."""

import random

import pytest

from circline.games.pictomania.values import Guess
from circline.present.evening import evening_poster
from circline.present.parts.scores import Results
from circline.room.model.evening import evening_scores, with_result
from circline.room.model.players import Strength
from circline.room.protocol.commands import BackToLobby, Correct, EndGame, Remove, SkipRound, Start
from circline.room.session.takeover import ledger_after_takeover
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame

A, B, C, D = range(4)


def win(game, seat):
    """That player guesses every board of one round, and the others tie."""
    game.move_on()
    for other in game.people:
        other.draw_lines(2)
        if other.seat != seat:
            game.people[seat].do(Guess(other.seat, other.view.secret.number))
    game.next_round()


def scores(room):
    return [(each.player.name, each.place, each.points, each.wins) for each in evening_scores(room)]


@pytest.fixture
def game():
    game = VirtualGame("pictomania", 4, round_limit=1)
    for winner in (C, B, C):
        game.command(Start())
        win(game, winner)
    return game


EXPECTED = [("C", 1, 6, 2), ("B", 2, 3, 1), ("A", 3, 0, 0), ("D", 3, 0, 0)]


def test_the_podium_names_the_winner_and_shows_the_evening_from_the_second_game():
    game = VirtualGame("pictomania", 4, round_limit=1)
    win(game, C)
    a = PagePlayer.all_of(game)[A]
    assert [(each.headline, each.evening) for each in a.parts(Results)] == [("C wins!", None)]
    game.command(Start())
    win(game, C)
    best = a.parts(Results)[0].evening.standings[0]
    assert (best.player.name, best.points, best.wins) == ("C", 6, 2)


def test_a_game_is_worth_a_point_for_each_player_beaten_and_counts_once(game):
    assert scores(game.ledger.room_state) == EXPECTED
    assert scores(with_result(game.ledger.room_state, game.scoresheet)) == EXPECTED


def test_a_game_of_skipped_rounds_does_not_count(game):
    game.command(Start())
    game.command(SkipRound(game.ledger.round.id))
    game.command(EndGame())
    assert scores(game.ledger.room_state) == EXPECTED


def test_a_correction_on_the_podium_counts(game):
    game.command(Correct(game.scoresheet.match.rounds[-1], A, 1))
    assert scores(game.ledger.room_state)[2:] == [("A", 3, 2, 0), ("D", 4, 0, 0)]


def test_a_guest_who_takes_over_has_the_scoreboard(game):
    replica = game.people[D].guest.replica
    assert scores(ledger_after_takeover(replica, replica.room_state, D, random.Random(0)).room_state) == EXPECTED


def test_the_lobby_offers_it_with_those_who_have_left(game):
    game.command(BackToLobby())
    game.command(Remove(B))
    shown = PagePlayer.all_of(game)[A].tap("standings").dialog
    assert [(each.player.name, each.points, each.note) for each in shown.after[:2]] == [("C", 6, ""), ("B", 3, "left")]
    assert [each.points for each in shown.before] == [3, 3, 0, 0]


def test_the_poster_lists_every_game_and_has_pictures_of_those_that_are_saved(game):
    a, last = PagePlayer.all_of(game)[A], game.scoresheet
    assert a.button("poster")
    poster = evening_poster(a.controller.viewer, lambda result: last if result.match == last.match.id else None)
    assert poster.verdict == "C wins!"
    assert [(each.verdict, len(each.pictures)) for each in poster.games] == [
        ("C wins!", 0),
        ("B wins!", 0),
        ("C wins!", 4),
    ]


def test_a_game_without_scores_is_on_the_poster_and_not_on_the_scoreboard():
    options = {"whispers.scoring": 0, "whispers.rounds": 1}
    game = VirtualGame("whispers", 0, computers=[Strength.RANDOM] * 4, options=options)
    watcher = PagePlayer(game, game.owner)
    assert game.wait(2000, until=lambda: watcher.button("poster"))
    poster = evening_poster(watcher.controller.viewer, lambda _: game.scoresheet)
    assert (poster.standings, watcher.button("standings")) == ((), None)
    assert [(each.title, each.verdict, bool(each.pictures)) for each in poster.games] == [("Whispers", "", True)]


def test_a_game_in_which_everyone_ties_gives_no_crown(game):
    game.command(Start())
    game.next_round()
    assert set(game.ledger.room_state.results[-1].places.values()) == {1}
    assert scores(game.ledger.room_state) == EXPECTED
