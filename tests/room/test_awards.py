from circline.games.kontour.pieces import Answer, Choose
from circline.games.moves import Done
from circline.games.pictomania.pieces import Guess
from circline.games.pikto.pieces import Pass, Verdict
from circline.room.awards import awards
from circline.room.commands import SkipRound
from tests.rigs.game_night import GameNight

A, B, C = range(3)


def given(night):
    return {each.title: (each.seats, each.reason.format(n=each.n, word="…")) for each in awards(night.sheet)}


def pictomania(counts, right=()):
    night = GameNight("pictomania", 3)
    night.move_on()
    for person, count in zip(night.people, counts, strict=True):
        person.draw_lines(count)
    for by, on in right:
        night.people[by].do(Guess(on, night.people[on].view.secret.number))
    night.move_on()
    return night


def test_the_sparest_guessed_drawing_the_busiest_and_the_best_guesser():
    night = pictomania((1, 3, 9), right=[(A, B), (A, C), (B, C)])
    assert given(night) == {
        "Less is more": ((B,), "“…” guessed from 3 objects"),
        "Old master": ((C,), "9 objects for “…”"),
        "Eagle eye": ((A,), "2 right guesses"),
    }
    [chapter], award = night.sheet.chapters, awards(night.sheet)[0]
    assert (award.drawn_in, award.word) == (chapter, chapter.deal.tables[0][B].word(chapter.deal.cards))


def test_nobody_stands_out_when_all_are_equal():
    night = pictomania((1, 1, 1), right=[(by, on) for by in range(3) for on in range(3) if by != on])
    assert given(night) == {"Less is more": ((A,), "“…” guessed from one object")}


def test_an_empty_board_wins_nothing_but_a_right_guess_on_it_counts():
    night = pictomania((0, 0, 0), right=[(A, B), (A, C), (B, A), (B, C)])
    assert given(night) == {"Eagle eye": ((A, B), "2 right guesses")}


def test_a_skipped_round_wins_nothing():
    night = GameNight("pictomania", 3)
    night.move_on()
    night.people[A].draw_lines(4)
    night.command(SkipRound(night.people[A].stage.round))
    assert given(night) == {}


def test_wrong_guesses_count_after_they_have_left_the_feed():
    night = GameNight("kontour", 3)
    a, b, _ = night.people
    a.do(Choose(hard=False))
    a.draw_lines(2)
    for n in range(20):
        b.do(Answer(f"zzz {n}"))
    night.move_on()
    assert given(night) == {"Misunderstood": ((A,), "“…” drew 20 wrong guesses")}


def test_a_spoken_wrong_guess_counts_and_a_pass_does_not():
    night = GameNight("pikto", 3)
    a, b, c = night.people
    night.move_on()
    night.move_on()
    for person in (b, c):
        person.draw_lines(2)
        person.do(Done())
    night.move_on()
    a.do(Pass(B))
    night.move_on()
    b.do(Verdict(C, right=False))
    night.move_on()
    assert given(night) == {"Misunderstood": ((C,), "“…” drew one wrong guess")}
