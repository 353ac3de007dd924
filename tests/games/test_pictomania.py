from collections import Counter

import pytest

from circline.games.moves import Done, Ready, Swap
from circline.games.pictomania.values import DoneUnlessLast, Guess, PictomaniaRefusal, RacingView, ReadingView
from circline.games.rules import Refusal
from circline.room.protocol.commands import SkipRound
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.words import built_in_deck, texts


def racing(people=4, **settings):
    virtual_game = VirtualGame("pictomania", people, **settings)
    virtual_game.move_on()
    return virtual_game


def test_secrets_come_to_all_at_once_when_the_last_is_ready():
    a, b, c = VirtualGame("pictomania", 3).people
    for person in (a, a, b):
        assert person.do(Ready()) is None
    assert all(isinstance(person.view, ReadingView) for person in (a, b, c))
    assert a.draw_lines(1) == a.do(Guess(b.seat, 1)) == a.do(Done()) == a.do(Swap()) == Refusal.NOT_NOW
    c.do(Ready())
    assert all(isinstance(person.view, RacingView) for person in (a, b, c))


def test_a_guess_is_final_and_spends_its_number():
    virtual_game = racing()
    a, b, c, _ = virtual_game.people
    assert a.do(Guess(b.seat, 4, card=2)) is None
    assert a.do(Guess(b.seat, 5)) == PictomaniaRefusal.BOARD_GUESSED
    assert a.do(Guess(c.seat, 4, card=3)) == PictomaniaRefusal.NUMBER_USED
    assert a.do(Guess(a.seat, 1)) == a.do(Guess(99, 1)) == PictomaniaRefusal.NOT_A_RIVAL
    assert (c.view.table.placed, c.view.mine) == (((a.seat, b.seat),), ())
    virtual_game.move_on()
    assert virtual_game.last_round["guesses"] == [{"by": "A", "on": "B", "number": 4, "card": 2}]


def test_the_right_number_scores_from_the_wrong_card():
    virtual_game = racing()
    a, b, *_ = virtual_game.people
    secret = b.view.secret
    a.do(Guess(b.seat, secret.number, card=secret.card % 6 + 1))
    virtual_game.move_on()
    assert virtual_game.last_round["points"] == {"A": -2, "B": -2, "C": -4, "D": -4}


def test_done_ends_drawing_and_guessing_but_the_board_can_still_be_guessed():
    a, b, *_ = racing().people
    a.do(Done())
    assert a.draw_lines(1) == Refusal.NOT_NOW
    assert a.do(Guess(b.seat, 1)) == a.do(Done()) == PictomaniaRefusal.DONE
    assert b.do(Guess(a.seat, a.view.secret.number)) is None


def test_the_round_ends_with_the_last_bonus_token():
    virtual_game = racing(3)
    a, b, c = virtual_game.people
    c.do(Done())
    a.send(Done())
    b.do(Guess(a.seat, 1))
    assert (virtual_game.last_round["finished"], virtual_game.last_round["guesses"]) == (["C", "A"], [])


def test_two_who_would_leave_the_last_token_cannot_take_it_between_them():
    a, b, c = racing(3).people
    b.send(DoneUnlessLast())
    c.do(DoneUnlessLast())
    assert (a.view.table.finished, a.view.table.bonuses_left) == ((b.seat,), (1,))


@pytest.mark.parametrize(("options", "goes_on"), [({}, True), ({"clock": 60}, False)])
def test_the_clock_is_off_unless_the_host_sets_it(options, goes_on):
    virtual_game = racing(options=options)
    virtual_game.wait(59)
    assert virtual_game.people[0].draw_lines(1) is None
    virtual_game.wait(2)
    assert virtual_game.is_in_round == goes_on


def test_an_absent_player_is_scored_on_what_they_had_done():
    virtual_game = racing()
    a, b, c, d = virtual_game.people
    a.do(Guess(b.seat, b.view.secret.number))
    a.leave()
    for person in (b, c, d):
        person.do(Done())
    assert virtual_game.last_round["points"] == {"A": -2, "B": 0, "C": -4, "D": -4}


def test_a_skipped_round_scores_nothing():
    virtual_game = racing(3)
    virtual_game.command(SkipRound(virtual_game.people[0].stage.round))
    assert virtual_game.last_round == {"round": 1, "skipped": True, "points": {"A": 0, "B": 0, "C": 0}}


def test_a_tie_is_a_shared_win():
    virtual_game = racing(3)
    assert len(virtual_game.deals()) == 5
    assert virtual_game.scoresheet.results()["winners"] == ["A", "B", "C"]


@pytest.mark.parametrize(("setting", "levels"), [(0, [1, 2, 2, 3, 4]), (3, [3] * 5), (9, [1, 2, 2, 3, 4])])
def test_the_six_cards_are_of_one_level(setting, levels):
    level_of = {card.words: card.level for card in built_in_deck().cards}
    deals = VirtualGame("pictomania", 3, options={"level": setting}).deals()
    assert [{level_of[texts(card)] for card in deal.cards} for deal in deals] == [{level} for level in levels]


@pytest.mark.parametrize(("players", "tables"), [(7, 2), (8, 2), (11, 2), (12, 2), (13, 3), (17, 3), (22, 4), (24, 4)])
def test_tables_are_reshuffled_and_the_larger_are_shared_evenly(players, tables):
    deals = VirtualGame("pictomania", players, seed=players).deals()
    turns = Counter(dict.fromkeys(range(players), 0))
    for deal in deals:
        sizes = [len(table) for table in deal.tables]
        assert sorted(deal.players) == list(range(players))
        assert (len(sizes), sizes[0] - sizes[-1]) == (tables, bool(players % tables))
        turns.update(seat for table in deal.tables if len(table) > sizes[-1] for seat in table)
        assert max(turns.values()) - min(turns.values()) <= 1
    assert len({frozenset(map(frozenset, deal.tables)) for deal in deals}) >= 4


def test_each_table_has_its_own_boards_and_tokens():
    virtual_game = racing(7)
    larger, smaller = ([virtual_game.people[seat] for seat in table] for table in virtual_game.state.deal.tables)
    assert (larger[0].view.table.bonuses, smaller[0].view.table.bonuses) == ((2, 1, 1), (2, 1))
    assert smaller[0].stage.boards == tuple(person.seat for person in smaller)
    assert smaller[0].do(Guess(larger[0].seat, 1)) == PictomaniaRefusal.NOT_A_RIVAL
    for person in smaller[:2]:
        person.do(Done())
    assert smaller[2].do(Done()) == PictomaniaRefusal.TABLE_FINISHED
    for person in larger[:3]:
        assert person.do(Done()) is None
    assert [(entry["round"], entry["table"]) for entry in virtual_game.scoresheet.results()["rounds"]] == [
        (1, 1),
        (1, 2),
    ]
