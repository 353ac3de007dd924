"""Someone who arrives before the words are given out is dealt into the round."""

import pytest

from circline.games.moves import Ready, Swap
from circline.games.registry import GAMES
from circline.room.host.ledger import Ledger
from circline.room.protocol.commands import MoveOn
from tests.rigs.party import Party


def started(game, names="ABCZ"):
    party = Party()
    party.open_room(game=game, watching=True)
    people = [party.join(name) for name in names]
    party.start()
    return party, people


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_dealt_into_the_same_round(game):
    party, (a, *_) = started(game)
    round_id = a.stage.round
    late = party.join("D")
    assert (late.stage.round, late.seat in late.stage.players) == (round_id, True)


@pytest.mark.parametrize("game", GAMES)
def test_once_drawing_has_begun_a_newcomer_waits_for_the_next_round(game):
    party, people = started(game)
    while not any(person.stage.may_draw for person in people):
        party.host.say(MoveOn(party.host.snapshot.scene.step))
        party.wait(0.1)
    late = party.join("D")
    assert late.seat not in late.stage.players


def test_the_cards_stay_and_who_was_ready_stays_ready_also_when_a_second_table_is_needed():
    party, (a, *_) = started("pictomania", "ABCDEF")
    a.do(Ready())
    cards = a.view.cards
    party.join("G")
    assert (a.view.cards, a.view.ready, sorted(map(len, a.view.tables))) == (cards, (a.seat,), [3, 4])


def test_a_swap_stands_and_the_journal_folds_to_the_same_round():
    party, people = started("kontour")
    artist = next(person for person in people if person.seat in person.stage.awaited)
    artist.do(Swap())
    view = artist.view
    party.join("D")
    assert artist.view == view
    ledger = party.host.session.host.ledger
    assert Ledger(ledger.room_state, ledger.open_entries).round.state == ledger.round.state
