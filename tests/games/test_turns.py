"""Who starts, and how long a game is."""

from collections import Counter

import pytest

from circline.games.kontour.values import Answer, Choose
from circline.room.protocol.commands import BackToLobby, Configure, EndGame, Start
from tests.rigs.virtual_game import VirtualGame


def whose_turn(deal):
    return deal.guesser if hasattr(deal, "guesser") else deal.artist


def start_another(game, name):
    for command in (EndGame(), BackToLobby(), Configure(name), Start()):
        game.command(command)


@pytest.mark.parametrize("name", ["pikto", "kontour"])
def test_any_seat_may_have_the_first_turn(name):
    games = (VirtualGame(name, 3, seed=seed, first_seat=None) for seed in range(12))
    assert {whose_turn(game.ledger.round.deal) for game in games} == {0, 1, 2}


def test_turns_go_round_from_the_first_seat():
    assert [deal.guesser for deal in VirtualGame("pikto", 4, first_seat=2).deals()] == [2, 3, 0, 1] * 2


def test_the_first_turn_moves_on_with_each_game_that_has_turns():
    game, firsts = VirtualGame("pikto", 3, first_seat=1), []
    for name in ("kontour", "pictomania", "pikto", "pikto"):
        start_another(game, name)
        firsts.append(None if name == "pictomania" else whose_turn(game.ledger.round.deal))
    assert firsts == [2, None, 0, 1]


@pytest.mark.parametrize("name", ["pikto", "kontour"])
@pytest.mark.parametrize(("players", "turns"), [(3, 1), (5, 2)])
def test_everyone_has_the_chosen_number_of_turns(name, players, turns):
    deals = VirtualGame(name, players, first_seat=1, options={f"{name}.turns": turns}).deals()
    assert Counter(map(whose_turn, deals)) == dict.fromkeys(range(players), turns)


def test_ten_points_do_not_cut_a_game_of_equal_turns_short():
    game = VirtualGame("kontour", 12, options={"kontour.turns": 1})
    while True:
        artist = game.people[game.state.deal.artist]
        artist.do(Choose(hard=True))
        game.people[artist.seat == 0].do(Answer(artist.view.word.text))
        if not game.next_round():
            break
    assert (len(game.scoresheet.finished_rounds), game.scoresheet.totals()[0]) == (12, 13)


def test_a_round_limit_still_counts_rounds():
    assert len(VirtualGame("pikto", 5, round_limit=3, options={"pikto.turns": 2}).deals()) == 3
    assert len(VirtualGame("pictomania", 3, options={"pictomania.rounds": 3}).deals()) == 3
