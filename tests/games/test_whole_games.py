"""Whatever is tried, in any order, a game ends and its points follow from its printed facts."""

import random

import pytest

from circline.games.kontour import values as kontour
from circline.games.moves import Done, Ready, Swap
from circline.games.pictomania import values as pictomania
from circline.games.pikto import values as pikto
from circline.games.registry import GAMES
from circline.games.whispers import values as whispers
from circline.room.model.players import Strength
from circline.runtime.simulation import simulate
from tests.rigs.score_auditor import audit
from tests.rigs.virtual_game import VirtualGame


def pictomania_move(state, rng):
    secrets = rng.choice(state.deal.tables)
    by, on = rng.choices(list(secrets), k=2)
    guess = pictomania.Guess(on, rng.choice([secrets[on].number, rng.randint(1, 7)]), rng.choice([None, 1, 6]))
    return by, rng.choice([guess] * 8 + [Ready(), Done(), pictomania.DoneUnlessLast()])


def pikto_move(tables, rng):
    state = rng.choice(tables)
    deal = state.round.deal
    board = rng.choice(getattr(state.phase, "shown", deal.drawers)[-2:])
    moves = [
        Ready(),
        Done(),
        Swap(),
        pikto.Pass(board),
        pikto.Overturn(board),
        pikto.Verdict(board, rng.random() < 0.3),
    ]
    answer = pikto.Answer(board, rng.choice([state.round.word.term.text, "zzz", ""]))
    return rng.choice([deal.guesser, *rng.choices(deal.drawers, k=2)]), rng.choice([*moves, answer, 1, 1, 2])


def kontour_move(state, rng):
    deal = state.deal
    word = state.word.term.text if isinstance(state, kontour.Drawing) else "early"
    moves = [kontour.Choose(rng.random() < 0.5), Swap(), kontour.Credit(rng.randrange(24)), kontour.TakeBack(), 6]
    answers = [kontour.Answer(text) for text in (word, f"small {word}", "zzz")]
    return rng.choice([deal.artist, rng.choice((*deal.guessers, *deal.rivals))]), rng.choice(
        [*moves, *answers, kontour.GiveUp()]
    )


def whispers_move(state, rng):
    step, chain = getattr(state, "step", 1), getattr(state, "chain", 0)
    next_ = whispers.Next(chain, getattr(state, "shown", 1), getattr(state, "has_ended", False))
    moves = [whispers.Pick(rng.randrange(3)), whispers.Write(step, rng.choice(["cat", ""])), Done(step), Done(), 1]
    return rng.choice(state.deal.players), rng.choice([*moves, next_, whispers.Vote(chain, rng.randrange(7))])


MOVES = {"pictomania": pictomania_move, "pikto": pikto_move, "kontour": kontour_move, "whispers": whispers_move}
"""Each picks a seat and its move, legal or not. A number is that many lines."""


@pytest.mark.parametrize(
    ("game", "players", "teams"),
    [
        *((game, n, 0) for game in GAMES for n in range(3, 13) if n >= GAMES[game].players_needed({})),
        *(("pictomania", 24, 0), ("pikto", 13, 0), ("pikto", 7, 2), ("kontour", 7, 3), ("kontour", 2, 1)),
    ],
)
def test_a_game_of_wild_moves_adds_up(game, players, teams):
    virtual_game = VirtualGame(game, players, seed=players, options=GAMES[game].in_teams(teams))
    rng = random.Random(players)
    while virtual_game.is_in_round or virtual_game.next_round():
        seat, move = MOVES[game](virtual_game.state, rng)
        person, before = virtual_game.people[seat], virtual_game.state
        if person.draw_lines(move) if isinstance(move, int) else person.do(move):
            assert virtual_game.state == before
        virtual_game.wait(rng.expovariate(1))
        if rng.random() < 0.02 and virtual_game.is_in_round:
            virtual_game.move_on()
    audit(virtual_game.scoresheet.results())
    assert virtual_game.scoresheet.is_valid()
    assert any(virtual_game.scoresheet.totals().values())
    assert all(
        person.snapshot.scoresheet.finished_rounds == virtual_game.scoresheet.finished_rounds
        for person in virtual_game.people
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_which_nobody_moves_ends_by_itself(game):
    virtual_game = VirtualGame(game, 4)
    assert virtual_game.wait(3600, until=lambda: virtual_game.scoresheet.match.over)
    audit(virtual_game.scoresheet.results())


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_all_strengths_adds_up(game):
    audit(simulate(game, [*Strength, *Strength][:7], seed=1).results())
