import pytest

from circline.games.kontour.values import Answer, AwaitingView, Choose, Credit, GiveUp, TakeBack
from circline.games.moves import Swap
from circline.games.rules import Progress, Refusal
from circline.geometry.shapes import Circle, Flaw
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.words import built_in_deck

A, B, C, D = range(4)


def drawing(*, hard=False):
    virtual_game = VirtualGame("kontour", 3)
    virtual_game.people[A].do(Choose(hard))
    return virtual_game


def test_only_the_artist_sees_and_chooses_an_easy_or_a_hard_word():
    a, b, _ = VirtualGame("kontour", 3).people
    level_of = {word.word: word.level for word in built_in_deck().words}
    assert level_of[a.view.easy.text] < level_of[a.view.hard.text]
    assert b.view == AwaitingView(A)
    assert b.do(Choose(hard=True)) == b.do(Swap()) == a.draw_lines(1) == Refusal.NOT_NOW


def test_the_words_are_swapped_once():
    a = VirtualGame("kontour", 3).people[A]
    first = a.view
    a.do(Swap())
    second = a.view
    assert {first.easy, first.hard}.isdisjoint({second.easy, second.hard})
    assert a.do(Swap()) == Refusal.SWAPPED_ALREADY
    a.do(Choose(hard=True))
    assert (a.view.word, a.do(Swap())) == (second.hard, Refusal.NOT_NOW)


def test_thirty_seconds_run_from_the_choice_and_then_nobody_scores():
    virtual_game = VirtualGame("kontour", 3)
    virtual_game.wait(20)
    virtual_game.people[A].do(Choose(hard=True))
    virtual_game.wait(29.9)
    assert virtual_game.is_in_round
    virtual_game.wait(0.2)
    assert (virtual_game.last_round["solved_by"], set(virtual_game.last_round["points"].values())) == (None, {0})


def test_fifteen_lines_and_no_circle():
    a, b, _ = drawing().people
    assert a.draw(Circle((500, 500), 100)) == Flaw.NO_CIRCLES
    assert a.draw_lines(15) is None
    assert a.draw_lines(1) == Flaw.FULL
    assert (b.draw_lines(1), b.snapshot.board(A).count) == (Refusal.NOT_NOW, 15)


@pytest.mark.parametrize(("hard", "artists_points"), [(False, 1), (True, 2)])
def test_of_two_right_guesses_at_once_the_first_scores(hard, artists_points):
    virtual_game = drawing(hard=hard)
    a, b, c = virtual_game.people
    word = a.view.word.text
    a.draw_lines(2)
    assert a.do(Answer(word)) == Refusal.NOT_NOW
    c.send(Answer(word))
    b.do(Answer(word))
    facts = {"artist": "A", "word": word, "hard": hard, "count": 2, "solved_by": "C"}
    assert virtual_game.last_round == {"round": 1, **facts, "points": {"A": artists_points, "B": 0, "C": 1}}


def test_a_near_miss_is_told_to_no_other_guesser():
    a, b, c = drawing().people
    near = f"very small {a.view.word.text}"
    others = c.view
    b.do(Answer(near))
    assert (b.view.near_miss, b.view.feed, c.view) == (near, (), others)
    b.do(Answer("zzz"))
    assert (b.view.near_miss, [missed.text for missed in c.view.feed]) == ("", ["zzz"])


def test_the_artist_credits_a_spoken_guess_even_in_the_last_second():
    virtual_game = drawing()
    a, b, _ = virtual_game.people
    assert b.do(Credit(B)) == a.do(Credit(A)) == a.do(TakeBack()) == Refusal.NOT_NOW
    virtual_game.wait(29.5)
    a.do(Credit(B))
    virtual_game.wait(3.1)
    assert virtual_game.last_round["points"] == {"A": 1, "B": 1, "C": 0}


def test_a_credit_is_taken_back_once():
    virtual_game = drawing()
    a = virtual_game.people[A]
    for move in (Credit(B), TakeBack(), Credit(C)):
        assert a.do(move) is None
    assert a.do(TakeBack()) == Refusal.NOT_NOW
    virtual_game.wait(1.1)
    assert virtual_game.last_round["solved_by"] == "C"


def test_after_a_take_back_the_clock_goes_on_from_where_it_stood():
    virtual_game = drawing()
    a = virtual_game.people[A]
    virtual_game.wait(20)
    a.do(Credit(B))
    virtual_game.wait(2)
    a.do(TakeBack())
    assert a.snapshot.scene.countdown.left == pytest.approx(10)


def test_giving_up_takes_everyone():
    virtual_game = drawing()
    for seat in (B, B, C, A):
        assert virtual_game.is_in_round
        virtual_game.people[seat].do(GiveUp())
    assert virtual_game.last_round["solved_by"] is None


def test_the_game_ends_at_ten_points():
    virtual_game = VirtualGame("kontour", 3)
    while True:
        artist = virtual_game.people[virtual_game.state.deal.artist]
        artist.do(Choose(hard=True))
        virtual_game.people[B if artist.seat == A else A].do(Answer(artist.view.word.text))
        if not virtual_game.next_round():
            break
    results = virtual_game.scoresheet.results()
    assert (len(results["rounds"]), results["totals"], results["winners"]) == (7, {"A": 10, "B": 7, "C": 4}, ["A"])


def test_or_when_everyone_has_drawn_six_times():
    virtual_game = VirtualGame("kontour", 4)
    assert [deal.artist for deal in virtual_game.deals()] == [A, B, C, D] * 6
    assert virtual_game.scoresheet.results()["winners"] == ["A", "B", "C", "D"]


def test_a_latecomer_joins_the_rotation_and_does_not_hold_the_role():
    progress, taken = Progress((A, B, C, D), frozenset(), {}, (), {}), [A, B, C] * 3
    for _ in range(8):
        taken.append(progress.next_turn(taken, 6))
    assert taken[9:] == [D, A, B, C] * 2
