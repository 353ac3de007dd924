"""Pikto for more than twelve, at several tables that keep in step."""

import pytest

from circline.games.moves import Done, Ready, Swap
from circline.games.pikto.values import Answer, Counting, Guessing, Pass, Verdict
from circline.games.rules import Refusal
from circline.room.protocol.commands import Remove
from tests.rigs.party import Party
from tests.rigs.virtual_game import VirtualGame, plain_list


def at_tables(virtual_game):
    """For each table, its guesser and then its drawers."""
    return [[virtual_game.people[seat] for seat in table.seats] for table in virtual_game.state]


def guessing():
    virtual_game = VirtualGame("pikto", 13)
    virtual_game.move_on()
    virtual_game.move_on()
    for _, *drawers in (tables := at_tables(virtual_game)):
        for count, drawer in enumerate(drawers, 1):
            drawer.draw_lines(count)
    virtual_game.move_on()
    virtual_game.move_on()
    return virtual_game, tables


@pytest.mark.parametrize(
    ("players", "tables"), [(12, [1] * 12), (13, [3, 3, 3, 2, 2]), (18, [3] * 6), (23, [4] * 5 + [3]), (24, [4] * 6)]
)
def test_everyone_guesses_once_at_tables_of_even_size(players, tables):
    virtual_game = VirtualGame("pikto", players)
    deals = virtual_game.deals()
    assert [len(deal.tables) for deal in deals] == tables
    assert virtual_game.scoresheet.match.rules.length(players, {}) == len(deals)
    assert [table.guesser for deal in deals for table in deal.tables] == [*range(players)]
    for deal in deals:
        assert sorted(seat for table in deal.tables for seat in (table.guesser, *table.drawers)) == [*range(players)]
        assert len(deal.tables[0].drawers) - len(deal.tables[-1].drawers) in (0, 1)


def test_the_smallest_deck_gives_four_tables_their_own_words_on_full_cards():
    for deal in VirtualGame("pikto", 24, deck=plain_list(12)).deals():
        assert len({table.card[roll - 1] for table in deal.tables for roll in table.rolls}) == 8
        assert [len(set(table.card)) for table in deal.tables] == [12] * 4


def test_all_tables_start_drawing_together_and_a_swap_is_one_tables_own():
    virtual_game = VirtualGame("pikto", 13, options={"pikto.clock": 30})
    first, *_, last = tables = at_tables(virtual_game)
    for guesser, *_ in tables:
        assert first[1].stage.phase == "turning away"
        guesser.do(Ready())
    first[1].do(Swap())
    assert (first[2].view.swapped, last[1].view.swapped) == (True, False)
    for drawer in (drawer for _, *drawers in tables for drawer in drawers):
        assert not first[1].stage.may_draw
        drawer.do(Ready())
    for drawer in first[1:]:
        drawer.do(Done())
    virtual_game.wait(29)
    assert (isinstance(first[0].view.phase, Counting), last[1].stage.may_draw) == (True, True)
    virtual_game.wait(2)
    assert isinstance(last[0].view.phase, Counting)


def test_a_table_that_has_finished_watches_another_and_each_scores_for_itself():
    virtual_game, (first, second, third) = guessing()
    first[0].do(Answer(first[1].seat, first[1].view.word.text))
    second[1].do(Verdict(second[1].seat, right=False))
    third[0].do(Pass(third[1].seat))
    virtual_game.wait(4)
    assert (first[1].view.guesser, first[1].stage.boards) == (second[0].seat, (second[1].seat, second[2].seat))
    assert first[1].do(Verdict(second[2].seat, right=True)) == Refusal.NOT_NOW
    second[1].do(Verdict(second[2].seat, right=True))
    virtual_game.next_round()
    totals = {seat: total for seat, total in virtual_game.scoresheet.totals().items() if total}
    assert totals == {first[0].seat: 2, first[1].seat: 1, second[0].seat: 2, second[2].seat: 1}
    assert [entry["table"] for entry in virtual_game.scoresheet.results()["rounds"]] == [1, 2, 3]


def test_a_guesser_who_leaves_costs_the_other_tables_neither_their_round_nor_time():
    virtual_game, (first, *others) = guessing()
    virtual_game.command(Remove(first[0].seat))
    assert isinstance(others[0][0].view.phase, Guessing)
    for guesser, drawer, *_ in others:
        guesser.do(Answer(drawer.seat, drawer.view.word.text))
    virtual_game.wait(7)
    assert sum(virtual_game.scoresheet.totals().values()) == 6


def test_a_newcomer_draws_at_the_smallest_table_and_the_round_outlives_its_host():
    party = Party()
    ann, bob, cy, *_ = party.gather(14, "pikto")
    party.start()
    party.ready(ann, bob, cy)
    late = party.join("Late")
    assert (late.view.table, len(late.view.drawers)) == (3, 4)
    assert ann.store.ledger().round.state == ann.session.host.ledger.round.state
