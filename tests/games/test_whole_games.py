"""Whatever is tried, in any order, a game ends and its points follow from its printed facts."""

import random

import pytest

from circline.games.kontour import pieces as kontour
from circline.games.moves import Done, Ready, Swap
from circline.games.pictomania import pieces as pictomania
from circline.games.pikto import pieces as pikto
from circline.games.registry import GAMES
from circline.party.simulation import simulate
from circline.room.record import Strength
from tests.rigs.auditor import audit
from tests.rigs.game_night import GameNight


def pictomania_move(state, rng):
    secrets = rng.choice(state.layout.tables)
    by, on = rng.choices(list(secrets), k=2)
    guess = pictomania.Guess(on, rng.choice([secrets[on].number, rng.randint(1, 7)]), rng.choice([None, 1, 6]))
    return by, rng.choice([guess] * 8 + [Ready(), Done(), pictomania.DoneUnlessLast()])


def pikto_move(state, rng):
    throw = state.round.throw
    board = rng.choice(getattr(state.phase, "shown", throw.drawers)[-2:])
    moves = [
        Ready(),
        Done(),
        Swap(),
        pikto.Pass(board),
        pikto.Overturn(board),
        pikto.Verdict(board, rng.random() < 0.3),
    ]
    answer = pikto.Answer(board, rng.choice([state.round.word.word, "zzz", ""]))
    return rng.choice([throw.guesser, *rng.choices(throw.drawers, k=2)]), rng.choice([*moves, answer, 1, 1, 2])


def kontour_move(state, rng):
    offer = state.offer
    word = state.word.word if isinstance(state, kontour.Drawing) else "early"
    moves = [kontour.Choose(rng.random() < 0.5), Swap(), kontour.Credit(rng.randrange(12)), kontour.TakeBack(), 6]
    answers = [kontour.Answer(text) for text in (word, f"small {word}", "zzz")]
    return rng.choice([offer.artist, rng.choice(offer.guessers)]), rng.choice([*moves, *answers, kontour.GiveUp()])


MOVES = {"pictomania": pictomania_move, "pikto": pikto_move, "kontour": kontour_move}
"""Each picks a seat and its move, legal or not. A number is that many lines."""


@pytest.mark.parametrize("players", range(3, 13))
@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_wild_moves_adds_up(game, players):
    night, rng = GameNight(game, players, seed=players), random.Random(players)
    while night.is_in_round or night.next_round():
        seat, move = MOVES[game](night.state, rng)
        person, before = night.people[seat], night.state
        if person.draw_lines(move) if isinstance(move, int) else person.do(move):
            assert night.state == before
        night.wait(rng.expovariate(1))
        if rng.random() < 0.02 and night.is_in_round:
            night.move_on()
    audit(night.sheet.results())
    assert night.sheet.is_sound()
    assert any(night.sheet.totals().values())
    assert all(person.snapshot.sheet.chapters == night.sheet.chapters for person in night.people)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_which_nobody_moves_ends_by_itself(game):
    night = GameNight(game, 3)
    assert night.wait(3600, until=lambda: night.sheet.match.over)
    audit(night.sheet.results())


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_all_strengths_adds_up(game):
    audit(simulate(game, [*Strength, *Strength][:7], seed=1).results())
