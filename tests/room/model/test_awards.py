from circline.games.kontour.values import Answer, Choose
from circline.games.moves import Done
from circline.games.pictomania.values import Guess
from circline.games.pikto.values import Pass, Verdict
from circline.i18n import ENGLISH
from circline.present.awards import award_reason, award_title
from circline.room.model.awards import awards
from circline.room.protocol.commands import SkipRound
from circline.words.term import Term
from tests.rigs.virtual_game import VirtualGame

A, B, C = range(3)


def given(virtual_game):
    return {
        award_title(ENGLISH, each): (each.seats, award_reason(ENGLISH, each._replace(word=Term.own("…"))))
        for each in awards(virtual_game.scoresheet)
    }


def pictomania(counts, right=()):
    virtual_game = VirtualGame("pictomania", 3)
    virtual_game.move_on()
    for person, count in zip(virtual_game.people, counts, strict=True):
        person.draw_lines(count)
    for by, on in right:
        virtual_game.people[by].do(Guess(on, virtual_game.people[on].view.secret.number))
    virtual_game.move_on()
    return virtual_game


def test_the_sparest_guessed_drawing_the_busiest_and_the_best_guesser():
    virtual_game = pictomania((1, 3, 9), right=[(A, B), (A, C), (B, C)])
    assert given(virtual_game) == {
        "Less is more": ((B,), "“…” guessed from 3 objects"),
        "Old master": ((C,), "9 objects for “…”"),
        "Eagle eye": ((A,), "2 right guesses"),
    }
    [round_], award = virtual_game.scoresheet.finished_rounds, awards(virtual_game.scoresheet)[0]
    assert (award.drawn_in, award.word) == (round_, round_.deal.tables[0][B].word(round_.deal.cards))


def test_nobody_stands_out_when_all_are_equal():
    virtual_game = pictomania((1, 1, 1), right=[(by, on) for by in range(3) for on in range(3) if by != on])
    assert given(virtual_game) == {"Less is more": ((A,), "“…” guessed from one object")}


def test_an_empty_board_wins_nothing_but_a_right_guess_on_it_counts():
    virtual_game = pictomania((0, 0, 0), right=[(A, B), (A, C), (B, A), (B, C)])
    assert given(virtual_game) == {"Eagle eye": ((A, B), "2 right guesses")}


def test_a_skipped_round_wins_nothing():
    virtual_game = VirtualGame("pictomania", 3)
    virtual_game.move_on()
    virtual_game.people[A].draw_lines(4)
    virtual_game.command(SkipRound(virtual_game.people[A].stage.round))
    assert given(virtual_game) == {}


def test_wrong_guesses_count_after_they_have_left_the_feed():
    virtual_game = VirtualGame("kontour", 3)
    a, b, _ = virtual_game.people
    a.do(Choose(hard=False))
    a.draw_lines(2)
    for n in range(20):
        b.do(Answer(f"zzz {n}"))
    virtual_game.move_on()
    assert given(virtual_game) == {"Misunderstood": ((A,), "“…” drew 20 wrong guesses")}


def test_a_spoken_wrong_guess_counts_and_a_pass_does_not():
    virtual_game = VirtualGame("pikto", 3)
    a, b, c = virtual_game.people
    virtual_game.move_on()
    virtual_game.move_on()
    for person in (b, c):
        person.draw_lines(2)
        person.do(Done())
    virtual_game.move_on()
    a.do(Pass(B))
    virtual_game.move_on()
    b.do(Verdict(C, right=False))
    virtual_game.move_on()
    assert given(virtual_game) == {"Misunderstood": ((C,), "“…” drew one wrong guess")}
