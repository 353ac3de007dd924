"""Strategies, shown a view and boards and nothing else, with a mind whose beliefs the test decides."""

import random
from collections import defaultdict

import pytest
from msgspec.structs import replace

from circline.bots.skills import new_skills
from circline.games.kontour import values as kontour
from circline.games.moves import Done, Ready, Swap
from circline.games.pictomania.values import Guess, Placed, RacingView, Secret, TableView
from circline.games.pikto import values as pikto
from circline.games.registry import GAMES, STRATEGIES
from circline.games.strategy import Observation
from circline.geometry.board import ANYTHING, Board
from circline.geometry.shapes import Segment
from circline.room.model.players import Strength
from circline.words.term import Term
from tests.rigs.virtual_game import VirtualGame

CARDS = tuple(tuple(Term.own(f"{card}.{number}") for number in range(1, 8)) for card in range(1, 7))
RACE = RacingView(CARDS, TableView((0, 1, 2), (), (), (2, 1)), Secret(1, 1), ())
VAGUE = {word.text: 1.0 for card in CARDS for word in card}
UNKNOWN = Term.own("x")


class Believer:
    sureness, patience, reaction = 0.6, 40, 3

    def __init__(self, beliefs):
        self.rng, self._beliefs = random.Random(0), beliefs

    def label(self, word):
        return word.text

    def beliefs(self, _board):
        return self._beliefs

    def sketch(self, _word):
        return None


def lines(count):
    return Board.of(Segment((100, 100 + 60 * n), (900, 100 + 60 * n)) for n in range(count))


def moves(game, beliefs, view, boards, seconds=60, spared=()):
    """What seat 0 does at each second, if nothing changes."""
    strategy = STRATEGIES[game](Believer(beliefs))
    made = {second: strategy.move(Observation(0, view, boards, second, spared)) for second in range(seconds)}
    return [(second, move) for second, move in made.items() if move is not None]


def test_a_clear_drawing_is_guessed_after_a_persons_reaction_time():
    assert moves("pictomania", VAGUE | {"4.5": 100}, RACE, {1: lines(5)})[0] == (3, Guess(1, 5, 4))


def test_a_doubtful_one_only_once_it_is_finished():
    doubtful, finished = VAGUE | {"4.5": 20}, replace(RACE, table=replace(RACE.table, finished=(1,)))
    assert moves("pictomania", doubtful, RACE, {1: lines(5)}, seconds=40) == []
    assert moves("pictomania", doubtful, finished, {1: lines(5)})[0] == (3, Guess(1, 5, 4))


def test_a_baffling_one_never():
    assert moves("pictomania", VAGUE, RACE, {1: lines(5)})[0] == (41, Done())


def test_two_strokes_are_a_picture_only_when_their_drawer_has_moved_on():
    clear, guessing = VAGUE | {"4.5": 100}, replace(RACE, table=replace(RACE.table, placed=((1, 2),)))
    assert moves("pictomania", clear, RACE, {1: lines(2)}, seconds=40, spared=[1]) == []
    assert moves("pictomania", clear, guessing, {1: lines(2)}, spared=[1])[0] == (7, Guess(1, 5, 4))


def test_its_own_card_its_own_number_and_spent_numbers_are_ruled_out():
    beliefs = VAGUE | {"1.4": 9000, "3.1": 9000, "3.2": 9000, "4.5": 100}
    view = replace(RACE, mine=(Placed(0, 2, 2, 5),))
    assert moves("pictomania", beliefs, view, {1: lines(5)})[0][1] == Guess(1, 5, 4)


def test_at_pikto_it_does_not_repeat_a_wrong_answer():
    phase = pikto.Guessing((), (pikto.Attempt(1, right=False, text="cat"),), (1, 2))
    view = pikto.OutsideView(0, (1, 2), phase)
    assert moves("pikto", {"cat": 0.9, "dog": 0.1}, view, {1: lines(1), 2: lines(2)})[0] == (3, pikto.Answer(2, "dog"))


@pytest.mark.parametrize(("phase", "move"), [(pikto.Reading(), Ready()), (pikto.Drawing(), Done())])
def test_at_pikto_an_unknown_word_is_left_blank_and_not_swapped_from_under_people(phase, move):
    assert moves("pikto", {}, pikto.DrawerView(1, (0, 2), phase, (UNKNOWN,) * 12, 1, swapped=False), {})[0][1] == move


@pytest.mark.parametrize(("swapped", "move"), [(False, Swap()), (True, kontour.Choose(hard=False))])
def test_at_kontour_unknown_words_are_swapped_and_then_put_up_with(swapped, move):
    assert moves("kontour", {}, kontour.ChoosingView(UNKNOWN, UNKNOWN, swapped), {})[0] == (0, move)


def test_at_kontour_it_reads_the_feed_and_does_not_recite_its_vocabulary():
    view = kontour.GuesserView(1, False, (kontour.Missed(2, "a", near=False),), None, "")
    beliefs = {word: 0.5**place for place, word in enumerate("abcdefgh")}
    made = moves("kontour", beliefs, view, {1: lines(5)}, seconds=30)
    assert made == [(3, kontour.Answer("b")), (7, kontour.Answer("c")), (11, kontour.Answer("d"))]
    assert moves("kontour", beliefs, view, {}, seconds=30) == []


def test_a_stand_in_leaves_a_begun_board_alone():
    view = pikto.DrawerView(1, (0, 2), pikto.Drawing(), (Term.own("cat"),) * 12, 1, swapped=False)
    strategy = STRATEGIES["pikto"](new_skills(Strength.KEEN, random.Random(0), ANYTHING))
    assert [strategy.move(Observation(0, view, {0: lines(1)}, second, ())) for second in (0, 10)] == [None, Done()]


@pytest.mark.parametrize("game", GAMES)
def test_a_strategy_is_shown_exactly_what_a_person_in_its_seat_would_be(game, monkeypatch):
    rules, shown = GAMES[game], defaultdict(int)
    real_strategy = STRATEGIES[game]

    def watched(skills):
        strategy = real_strategy(skills)
        real_move = strategy.move

        def move(observation):
            assert observation.view == rules.view(virtual_game.state, observation.me)
            assert set(observation.boards) <= set(rules.visible(virtual_game.state, observation.me))
            shown[observation.me] += 1
            return real_move(observation)

        strategy.move = move
        return strategy

    monkeypatch.setitem(STRATEGIES, game, watched)
    virtual_game = VirtualGame(game, 0, computers=[Strength.RANDOM] * 7, round_limit=1)
    assert virtual_game.wait(600, until=lambda: virtual_game.scoresheet.match.over)
    assert len(shown) == 7
