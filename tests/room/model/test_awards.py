import pytest

from circline.games.kontour.values import Answer, Choose
from circline.games.moves import Done
from circline.games.pictomania.values import Guess
from circline.games.pikto.values import Pass, Verdict
from circline.games.registry import GAMES
from circline.i18n import ENGLISH
from circline.present.awards import award_reason, award_title
from circline.room.model.awards import MAX_AWARDS, awards
from circline.room.protocol.commands import SkipRound
from circline.words.term import Term
from tests.rigs.saved_games import played
from tests.rigs.virtual_game import VirtualGame

A, B, C, D = range(4)


def given(virtual_game):
    return {
        award_title(ENGLISH, each): (each.seat, award_reason(ENGLISH, each._replace(word=Term.own("…"))))
        for each in awards(virtual_game.scoresheet)
    }


def pictomania(counts, right=()):
    virtual_game = VirtualGame("pictomania", len(counts))
    virtual_game.move_on()
    for person, count in zip(virtual_game.people, counts, strict=True):
        person.draw_lines(count)
    for by, on in right:
        virtual_game.people[by].do(Guess(on, virtual_game.people[on].view.secret.number))
    virtual_game.move_on()
    return virtual_game


def test_a_spare_guessed_drawing_a_busy_one_a_clear_one_and_a_good_guesser():
    virtual_game = pictomania((6, 3, 14, 7), right=[(A, B), (A, C), (A, D), (B, D), (C, D)])
    assert given(virtual_game) == {
        "Less is more": (B, "“…” guessed from 3 objects"),
        "Old master": (C, "14 objects for “…”"),
        "Crystal clear": (D, "“…”: 3 guesses, all right"),
        "Eagle eye": (A, "3 right guesses"),
    }
    [round_], award = virtual_game.scoresheet.finished_rounds, awards(virtual_game.scoresheet)[0]
    assert (award.drawn_in, award.word) == (round_, round_.deal.tables[0][B].word(round_.deal.cards))


def test_an_award_passes_to_the_next_who_deserves_it_when_the_best_has_one():
    virtual_game = pictomania((1, 2, 8, 9), right=[(A, B), (A, C), (A, D), (B, A)])
    assert given(virtual_game) == {
        "Less is more": (B, "“…” guessed from 2 objects"),
        "Eagle eye": (A, "3 right guesses"),
    }


def test_nobody_stands_out_when_all_are_equal():
    virtual_game = pictomania((1, 1, 1), right=[(by, on) for by in range(3) for on in range(3) if by != on])
    assert given(virtual_game) == {}


def test_an_empty_board_wins_nothing_but_a_right_guess_on_it_counts():
    virtual_game = pictomania((0, 0, 0, 0), right=[(A, B), (A, C), (A, D), (B, D), (C, D)])
    assert given(virtual_game) == {"Eagle eye": (A, "3 right guesses")}


@pytest.mark.parametrize("game", GAMES)
def test_no_player_has_two_awards_after_a_whole_game(game):
    holders = [award.seat for award in awards(played(game, 4))]
    assert len(set(holders)) == len(holders) <= MAX_AWARDS


def test_climbing_from_last_to_first_is_a_comeback():
    virtual_game = pictomania((0, 0, 0), right=[(A, B), (B, A)])
    virtual_game.next_round()
    virtual_game.move_on()
    for last in (A, B, A):
        for by, on in ((A, C), (B, C), (C, last)):
            virtual_game.people[by].do(Guess(on, virtual_game.people[on].view.secret.number))
        virtual_game.next_round()
        virtual_game.move_on()
    assert virtual_game.scoresheet.places(1)[C] == 3
    assert given(virtual_game)["Late bloomer"] == (C, "Climbed 2 places")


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
    assert given(virtual_game) == {"Misunderstood": (A, "“…” drew 20 wrong guesses")}


def test_a_spoken_wrong_guess_counts_and_a_pass_does_not_but_one_wins_no_award():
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
    results = virtual_game.scoresheet.finished_rounds[0].board_results(GAMES["pikto"])
    assert sorted(each.wrong_guesses for each in results) == [0, 1]
    assert given(virtual_game) == {}
