"""Teams in Pikto and Kontour, and how the room makes them."""

from collections import Counter

import pytest

from circline.games.kontour.values import SECONDS, SECONDS_TO_STEAL, Answer, Choose, Credit
from circline.games.pikto.values import DrawerView
from circline.games.rules import Refusal
from circline.room.protocol.commands import Configure, MoveToTeam, Remove
from tests.rigs.party import Party
from tests.rigs.virtual_game import VirtualGame


def in_teams(game, players, teams, **fields):
    return VirtualGame(game, players, options={f"{game}.teams": teams}, **fields)


def teams_of(room_state):
    return [seat.team for seat in room_state.seated]


def turn_of(deal):
    return deal.guesser if hasattr(deal, "guesser") else deal.artist


@pytest.mark.parametrize(
    ("game", "players", "teams", "rounds"),
    [("pikto", 7, 2, 10), ("pikto", 11, 3, 9), ("pikto", 24, 4, 8), ("kontour", 7, 3, 24), ("kontour", 24, 4, 24)],
)
def test_teams_have_equal_turns_whatever_their_size_and_share_them_out(game, rounds, players, teams):
    virtual_game = in_teams(game, players, teams, first_seat=1)
    team_of, turns = teams_of(virtual_game.ledger.room_state), [*map(turn_of, virtual_game.deals())]
    assert [team_of[seat] for seat in turns] == [(n + 1) % teams + 1 for n in range(rounds)]
    for team in range(1, teams + 1):
        counts = [turns.count(seat) for seat in range(players) if team_of[seat] == team]
        assert max(counts) - min(counts) <= 1


def test_only_the_artists_team_guesses_and_both_points_are_the_teams():
    virtual_game = in_teams("kontour", 4, 2, round_limit=1)
    artist, rival, mate, _ = virtual_game.people
    artist.do(Choose(hard=True))
    word = artist.view.word.text
    assert rival.do(Answer(word)) == artist.do(Credit(rival.seat)) == Refusal.NOT_NOW
    mate.do(Answer(word))
    assert not virtual_game.next_round()
    results = virtual_game.scoresheet.results()
    assert results["teams"] == [
        {"team": 1, "players": ["A", "C"], "total": 3, "place": 1},
        {"team": 2, "players": ["B", "D"], "total": 0, "place": 2},
    ]
    assert (results["winners"], results["totals"]) == (["A", "C"], {"A": 2, "B": 0, "C": 1, "D": 0})


@pytest.mark.parametrize("is_stolen", [True, False])
def test_when_time_is_up_the_other_teams_may_steal_a_point(is_stolen):
    virtual_game = in_teams("kontour", 4, 2)
    artist, rival, mate, _ = virtual_game.people
    artist.do(Choose(hard=True))
    word = artist.view.word.text
    virtual_game.wait(SECONDS + SECONDS_TO_STEAL - 1)
    assert mate.do(Answer(word)) == artist.draw_lines(1) == Refusal.NOT_NOW
    rival.do(Answer(word if is_stolen else "zzz"))
    virtual_game.wait(2)
    assert virtual_game.last_round["points"] == {"A": 0, "B": is_stolen, "C": 0, "D": 0}
    assert virtual_game.last_round["stolen"] is is_stolen


def test_only_the_guessers_team_sees_the_pikto_word_and_draws():
    virtual_game = in_teams("pikto", 9, 3)
    virtual_game.move_on()
    assert [each.seat for each in virtual_game.people if isinstance(each.view, DrawerView)] == [3, 6]
    virtual_game.move_on()
    assert [each.seat for each in virtual_game.people if each.stage.may_draw] == [3, 6]


def test_everyone_joins_in_with_the_last_of_a_team_and_an_empty_team_is_passed_over():
    virtual_game = in_teams("kontour", 6, 3)
    for seat in (2, 4, 5):
        virtual_game.command(Remove(seat))
    deals = virtual_game.deals()[1:5]
    assert [(deal.artist, deal.guessers, deal.rivals) for deal in deals] == [
        (1, (0, 3), ()),
        (3, (0,), (1,)),
        (1, (0, 3), ()),
        (0, (3,), (1,)),
    ]


def test_the_lobby_makes_as_many_teams_as_the_players_allow():
    party = Party()
    ann, *_ = party.gather(5, "pikto", options={"pikto.teams": 3})
    assert teams_of(ann.room_state) == [0] * 5
    party.join("Flo")
    assert teams_of(ann.room_state) == [1, 2] * 3
    for name in ("Gus", "Hal", "Ivy"):
        party.join(name)
    assert teams_of(ann.room_state) == [1, 2, 3] * 3
    ann.say(Configure("pictomania"))
    assert teams_of(ann.room_state) == [0] * 9


def test_the_host_moves_a_player_and_a_team_that_cannot_spare_them_gets_another():
    party = Party()
    ann, bob, *_ = party.gather(5, "kontour", options={"kontour.teams": 2})
    ann.say(MoveToTeam(bob.seat, 1))
    assert teams_of(ann.room_state) == [1, 1, 1, 2, 2]
    ann.say(MoveToTeam(ann.seat, 2))
    ann.say(MoveToTeam(ann.seat, 3))
    party.start()
    ann.say(MoveToTeam(bob.seat, 2))
    assert teams_of(bob.room_state) == [2, 1, 1, 2, 2]


def test_a_latecomer_joins_the_smallest_team_and_teams_outlive_the_host():
    party = Party()
    ann, bob, *others = party.gather(7, "pikto", options={"pikto.teams": 2})
    party.start()
    late = party.join("Hal")
    assert late.seat in ann.session.host.ledger.round.deal.onlookers
    party.score_round()
    ann.kill()
    bob.take_over()
    party.settle(bob, late, *others)
    party.until_dealt()
    assert Counter(teams_of(bob.room_state)) == {1: 4, 2: 4}
    assert (late.room_state.seat(late.seat).team, late.view.guesser) == (2, bob.seat)
