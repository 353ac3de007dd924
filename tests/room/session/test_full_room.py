"""The room's limits fit 24 players who have all filled their boards."""

from circline.games.rules import MAX_PLAYERS
from circline.geometry.board import Edit, Item
from circline.geometry.shapes import MAX_OBJECTS, Segment
from circline.room.host.lobby_commands import COMPUTER_NAMES
from circline.room.model import limits
from circline.room.model.scoresheet import FinishedRound
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import MissingRound
from circline.room.protocol.scene import Playing
from tests.rigs.party import NAMES

LONGEST_BOARD = tuple(Item(2**31 - 1 - n, Segment((1000 + 14 * n, 1000), (1000 + 14 * n, 2000))) for n in range(200))
BOARDS_A_SEAT = 4


def test_rounds_of_full_boards_can_be_handed_to_a_host_all_at_once(party):
    ann, *_ = party.gather(3)
    party.start()
    deal, seats = ann.session.host.ledger.round.deal, tuple(range(MAX_PLAYERS))
    assert len(LONGEST_BOARD) == MAX_OBJECTS
    round_ = FinishedRound("ab", seats, deal, dict.fromkeys(seats, (Edit(added=LONGEST_BOARD),)), None)
    frame = encode(MissingRound("cd", round_.sendable()))
    assert 256_000 < len(frame) < limits.MAX_GUEST_MESSAGE / BOARDS_A_SEAT
    assert not party.wire().enter().say(*[frame] * 10).is_closed


def test_a_full_room_follows_a_new_host_and_keeps_its_scores(party):
    ann, bob, *others = party.gather(MAX_PLAYERS)
    party.start()
    party.score_round()
    ann.kill()
    bob.take_over()
    party.settle(bob, *others)
    party.until_dealt()
    assert all(len(each.rounds) == 1 and isinstance(each.stage, Playing) for each in others)
    assert bob.names == list(NAMES)


def test_a_full_room_of_computers_has_a_name_for_each():
    assert len(set(COMPUTER_NAMES)) == MAX_PLAYERS
