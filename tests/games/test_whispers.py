import random
from itertools import pairwise

import pytest
from msgspec import to_builtins

from circline.games.moves import Done
from circline.games.rules import MAX_PLAYERS, Refusal
from circline.games.whispers.passing import choose_offsets
from circline.games.whispers.values import DrawingView, Pick, Showing, ShowingView, Vote, WhispersRefusal, Write
from circline.room.host.ledger import Ledger
from circline.room.host.validation import validate_ledger
from circline.room.model.players import Strength
from circline.room.protocol.codec import Decoder, MalformedError, encode
from circline.room.protocol.commands import EndGame, Remove
from circline.room.protocol.scene import Podium
from circline.runtime.simulation import simulate
from tests.rigs.score_auditor import audit
from tests.rigs.virtual_game import VirtualGame, plain_list
from tests.rigs.whispers import answer, authors, play_step, play_to_the_reveal, show_to_the_end


def whispers(players, **options):
    return VirtualGame("whispers", players, options={f"whispers.{key}": value for key, value in options.items()})


def kinds(game):
    return sorted("".join("T" if step.text else "D" for step in chain) for chain in game.state.chains)


@pytest.mark.parametrize("players", range(4, MAX_PLAYERS + 1))
def test_nobody_meets_a_chain_twice_and_who_hands_to_whom_changes(players):
    for seed in range(5):
        offsets = choose_offsets(players, random.Random(seed))
        hops = [(later - earlier) % players for earlier, later in pairwise(offsets)]
        assert len(set(offsets)) == len(offsets)
        assert all(one != other for one, other in pairwise(hops))
        # Circles of five and of seven have no order without a repeat.
        assert len(set(hops)) == len(hops) or players in (5, 7)


@pytest.mark.parametrize(("players", "chain"), [(4, "TDT"), (5, "TDTDT"), (6, "TDTDT"), (7, "TDTDTDT"), (9, "TDTDTDT")])
def test_everyone_is_busy_at_every_step_and_a_chain_ends_on_a_description(players, chain):
    game = whispers(players)
    for _ in chain:
        assert len(game.people[0].stage.awaited) == players
        play_step(game)
    assert isinstance(game.state, Showing)
    assert kinds(game) == [chain] * players


def test_three_players_cannot_start():
    assert whispers(3).scoresheet is None


def test_everyone_is_offered_phrases_of_their_own_and_a_word_of_the_rooms_deck_while_it_lasts():
    game = VirtualGame("whispers", 12, deck=plain_list(5))
    offers = [offer.text for person in game.people for offer in person.view.offers]
    assert (len(set(offers)), sum(text.startswith("word ") for text in offers)) == (36, 5)


def test_each_drawing_of_a_seat_is_a_board_of_its_own_also_after_a_restart():
    game = whispers(5)
    for _ in range(3):
        play_step(game)
    a = game.people[0]
    assert a.snapshot.board(a.snapshot.my_board).count == 0
    a.draw_lines(3)
    resumed = Ledger(game.ledger.room_state, game.ledger.open_entries)
    validate_ledger(resumed)
    assert (resumed.round.state, resumed.round.histories) == (game.state, game.ledger.round.histories)
    play_to_the_reveal(game)
    game.next_round()
    (round_,) = game.scoresheet.finished_rounds
    mine = [each.board for each in round_.board_results(game.scoresheet.match.rules) if each.seat == a.seat]
    assert sorted(round_.board(board).count for board in mine) == [1, 4]


def test_an_empty_step_hands_on_what_came_before_it():
    game = whispers(8)
    play_step(game)
    a = game.people[0]
    phrase = a.view.text
    play_step(game, skipping=[a])
    assert [each.view.text for each in game.people if isinstance(each.view, DrawingView)] == [phrase]
    play_to_the_reveal(game)
    assert kinds(game) == ["TDTDTDT"] * 8


def test_with_four_players_one_who_leaves_neither_holds_the_game_nor_breaks_a_chain():
    game = whispers(4)
    *others, leaver = game.people
    game.command(Remove(leaver.seat))
    for _ in range(4):
        for person in others:
            answer(person, "a cat")
    assert kinds(game) == ["TDT"] * 4
    assert game.next_round()
    assert len(game.state.deal.circle) == 3


def test_a_chain_whose_first_player_is_absent_is_shown_at_a_pace_that_can_be_watched():
    game = whispers(4)
    play_to_the_reveal(game)
    authors(game)[0].leave()
    shown = []
    for _ in range(3):
        shown.append(game.state.shown)
        game.wait(5)
    assert shown == [1, 2, 3]


def test_the_clock_hands_on_a_drawing_as_it_stands():
    game = whispers(4, clock=45)
    game.wait(31)
    assert not game.people[0].draw_lines(2)
    game.wait(43)
    assert game.state.step == 1
    game.wait(2)
    assert [(step.seat, step.count) for chain in game.state.chains for step in chain[1:]] == [(0, 2)]


def test_an_answer_to_an_earlier_step_is_not_taken_for_this_one():
    game = whispers(5)
    for _ in range(3):
        play_step(game)
    a, before = game.people[0], game.state
    assert (a.do(Done(1)), a.do(Pick(0)), a.do(Write(2, "late")), game.state) == (None, None, Refusal.NOT_NOW, before)


def test_only_its_first_player_paces_a_chain_and_a_second_tap_skips_nothing():
    game = whispers(4)
    play_to_the_reveal(game)
    first, other, _ = authors(game)
    tap = first.view.next
    assert other.do(tap) == Refusal.NOT_NOW
    assert (first.do(tap), first.do(tap), len(other.view.steps)) == (None, None, 2)


def test_a_vote_is_a_point_and_a_match_is_one_for_drawer_and_writer():
    game = whispers(4, rounds=1)
    play_step(game, "a cat")
    play_step(game)
    a = game.people[0]
    drawer = next(step.seat for chain in game.state.chains for step in chain[1:] if step.board == a.view.board)
    answer(a, "Cats")
    play_to_the_reveal(game, "a dog")
    show_to_the_end(game)
    first, second, third = authors(game)
    assert second.do(Vote(0, 1)) == WhispersRefusal.OWN_STEP
    for person, step in ((first, 2), (first, 1), (third, 1), (second, None)):
        assert not person.do(Vote(0, step))
    game.next_round()
    expected = {seat: (seat == a.seat) + (seat == drawer) + 2 * (seat == second.seat) for seat in range(4)}
    assert game.scoresheet.totals() == expected


def test_without_scoring_there_are_no_votes_no_points_and_no_winner():
    game = whispers(4, scoring=0, rounds=1)
    play_to_the_reveal(game, "a cat")
    show_to_the_end(game)
    authors(game)[0].do(Vote(0, 1))
    assert not game.state.votes
    game.next_round()
    results = game.scoresheet.results()
    assert (results["finished"], results["winners"], set(results["totals"].values())) == (True, [], {0})
    assert [result.places for result in game.ledger.room_state.results] == [{}]


def test_ending_the_game_during_the_reveal_keeps_every_chain():
    game = whispers(5)
    play_to_the_reveal(game)
    game.command(EndGame())
    assert isinstance(game.people[0].stage, Podium)
    assert [len(chain) for chain in game.last_round["chains"]] == [5] * 5


def test_a_guest_refuses_a_reveal_whose_chain_begins_with_a_drawing():
    game = whispers(4)
    play_to_the_reveal(game)
    view, decode = game.people[0].view, Decoder(ShowingView)
    assert decode(encode(view)) == view
    with pytest.raises(MalformedError):
        decode(encode(to_builtins(view) | {"steps": [{"seat": 1}]}))


def test_computers_draw_a_text_that_names_a_word_they_know_and_hand_any_other_on():
    counts = []
    for text in ("my aunt’s enormous BICYCLES", "quantum ennui"):
        game = VirtualGame("whispers", 1, computers=[Strength.SHARP] * 3)
        while not isinstance(game.state, Showing):
            answer(game.people[0], text)
            game.wait(2)
        (chain,) = (chain for chain in game.state.chains if chain[0].seat == 0)
        counts.append([step.text.text if step.text else bool(step.count) for step in chain[1:]])
    assert counts == [[True, "bicycle"], []]


@pytest.mark.slow
def test_twenty_four_computers_play_to_the_end():
    results = simulate("whispers", [Strength.KEEN] * MAX_PLAYERS, seed=1).results()
    audit(results)
    assert [len(chain) for chain in results["rounds"][0]["chains"]] == [7] * MAX_PLAYERS
