import pytest

from circline.games.moves import Done, Ready, Swap
from circline.games.pikto.values import (
    Answer,
    Drawing,
    Guessing,
    OutsideView,
    Overturn,
    Pass,
    PiktoRefusal,
    Reading,
    Verdict,
)
from circline.games.rules import Refusal
from tests.rigs.virtual_game import VirtualGame

A, B, C, D = range(4)


def reading(people=4, **settings):
    virtual_game = VirtualGame("pikto", people, **settings)
    virtual_game.people[A].do(Ready())
    return virtual_game


def guessing(counts):
    """A is the guesser. The others draw this many lines, and finish in this order."""
    virtual_game = reading(len(counts) + 1)
    virtual_game.move_on()
    for seat, count in counts.items():
        virtual_game.people[seat].draw_lines(count)
        virtual_game.people[seat].do(Done())
    virtual_game.move_on()
    return virtual_game


def test_all_but_the_guesser_see_the_card_once_the_guesser_has_turned_away():
    a, b, c = VirtualGame("pikto", 3).people
    assert isinstance(b.view, OutsideView)
    assert b.do(Ready()) == Refusal.NOT_NOW
    a.do(Ready())
    assert isinstance(a.view, OutsideView)
    assert len(set(b.view.card)) == 12
    assert b.view.word == c.view.word


def test_a_word_is_swapped_once_and_everyone_reads_again():
    a, b, c, _ = reading().people
    first = b.view.word
    b.do(Ready())
    assert a.do(Swap()) == Refusal.NOT_NOW
    assert c.do(Swap()) is None
    assert (b.view.word != first, b.view.phase) == (True, Reading())
    assert b.do(Swap()) == Refusal.SWAPPED_ALREADY


def test_there_is_no_swap_once_drawing_has_started():
    _, b, c = reading(3).people
    assert b.draw_lines(1) == Refusal.NOT_NOW
    b.do(Ready())
    c.do(Ready())
    assert (b.view.phase, b.do(Swap())) == (Drawing(), Refusal.NOT_NOW)


def test_boards_are_private_and_done_locks_one():
    virtual_game = reading()
    virtual_game.move_on()
    a, b, c, _ = virtual_game.people
    b.draw_lines(2)
    b.do(Done())
    assert a.draw_lines(1) == b.draw_lines(1) == Refusal.NOT_NOW
    assert (a.snapshot.boards, c.snapshot.boards, a.view.phase) == ({}, {}, Drawing((B,)))


def test_the_fewest_come_first_ties_go_to_the_quicker_and_earlier_boards_stay():
    virtual_game = guessing({B: 3, D: 2, C: 2})
    a = virtual_game.people[A]
    for shown in ([D], [D, C], [D, C, B]):
        assert list(a.snapshot.boards) == shown
        a.do(Pass(shown[-1]))
        virtual_game.wait(2)
    assert virtual_game.last_round["boards"] == [
        {"by": "B", "count": 3},
        {"by": "D", "count": 2},
        {"by": "C", "count": 2},
    ]
    assert (virtual_game.last_round["revealed"], virtual_game.last_round["solved"]) == (["D", "C", "B"], False)
    assert set(virtual_game.last_round["points"].values()) == {0}


def test_a_right_guess_scores_two_and_one_for_the_board_just_revealed():
    virtual_game = guessing({B: 1, C: 2, D: 3})
    a, b, *_ = virtual_game.people
    assert a.do(Answer(B, "  ")) == Refusal.NO_ANSWER
    a.do(Answer(B, "zzz"))
    assert a.do(Answer(B, b.view.word.text)) == PiktoRefusal.BOARD_HAD_ITS_GUESS
    virtual_game.wait(5.1)
    a.do(Answer(C, f"The {b.view.word.text.upper()}"))
    virtual_game.wait(2)
    assert (virtual_game.last_round["points"], virtual_game.last_round["revealed"]) == (
        {"A": 2, "B": 0, "C": 1, "D": 0},
        ["B", "C"],
    )


def test_an_empty_board_is_skipped():
    assert guessing({B: 0, C: 5, D: 0}).people[A].view.phase.shown == (C,)


def test_a_round_of_empty_boards_ends_at_once():
    facts = guessing({B: 0, C: 0}).last_round
    assert (facts["revealed"], facts["solved"], set(facts["points"].values())) == ([], False, {0})


def test_seven_drawers_tapping_wrong_burn_one_board():
    virtual_game = guessing({seat: seat for seat in range(1, 8)})
    for drawer in virtual_game.people[1:]:
        assert drawer.do(Verdict(B, right=False)) is None
        virtual_game.wait(1)
    phase = virtual_game.people[A].view.phase
    assert (phase.shown, len(phase.attempts)) == ((B, C), 1)


def test_only_drawers_judge_and_only_the_guesser_guesses():
    a, b, _ = guessing({B: 1, C: 2}).people
    assert a.do(Verdict(B, right=True)) == b.do(Answer(B, b.view.word.text)) == b.do(Pass(B)) == Refusal.NOT_NOW


@pytest.mark.parametrize(
    ("seat", "move", "solved"),
    [
        pytest.param(B, Verdict(B, right=False), True, id="wrong becomes right"),
        pytest.param(B, Verdict(B, right=True), False, id="right becomes wrong"),
        pytest.param(A, Answer(B, "zzz"), True, id="a typed answer is accepted"),
        pytest.param(A, Pass(B), False, id="a pass stands"),
    ],
)
def test_a_verdict_is_overturned_once_however_many_tap(seat, move, solved):
    virtual_game = guessing({B: 1, C: 0})
    virtual_game.people[seat].do(move)
    virtual_game.wait(1 if isinstance(move, Pass) else 2.9)
    virtual_game.people[B].do(Overturn(B))
    virtual_game.people[C].do(Overturn(B))
    virtual_game.wait(2)
    assert virtual_game.last_round["solved"] == solved


def test_after_three_seconds_a_verdict_stands():
    virtual_game = guessing({B: 1, C: 2})
    b = virtual_game.people[B]
    b.do(Verdict(B, right=False))
    virtual_game.wait(3.1)
    b.do(Overturn(B))
    assert isinstance(b.view.phase, Guessing)
    assert (b.view.phase.shown, b.view.phase.attempts[0].right) == ((B, C), False)


def test_the_clock_counts_unfinished_boards_as_they_are():
    virtual_game = reading(3, options={"pikto.clock": 30})
    virtual_game.move_on()
    _, b, c = virtual_game.people
    b.draw_lines(2)
    c.draw_lines(2)
    c.do(Done())
    virtual_game.wait(35)
    assert b.view.phase.shown == (C,)


@pytest.mark.parametrize(("players", "turns"), [(3, 2), (4, 2), (5, 1), (12, 1)])
def test_everyone_guesses_in_turn(players, turns):
    assert [deal.guesser for deal in VirtualGame("pikto", players).deals()] == [*range(players)] * turns


def test_no_turn_is_wasted_on_someone_long_gone():
    virtual_game = reading()
    virtual_game.people[C].leave()
    virtual_game.wait(31)
    assert [deal.guesser for deal in virtual_game.deals()] == [A, B, D] * 2
