"""A guest takes no more on trust from its host than a host does from a guest."""

import pytest
from msgspec.structs import replace

from circline.games.kontour.values import AwaitingView
from circline.games.registry import GAMES
from circline.geometry.board import Edit, Item
from circline.geometry.shapes import Circle
from circline.room.model.limits import MAX_CHANGES_PER_BOARD, MAX_NESTING
from circline.room.protocol.codec import MalformedError
from circline.room.protocol.messages import Edited, Welcome, WholeBoard, from_host
from circline.room.protocol.scene import Lobby, Revealing
from tests.fuzz.bare_room import BareRoom
from tests.fuzz.recordings import moments
from tests.rigs.page_player import page_as_json
from tests.rigs.party import line

STROKE = Edit(added=(Item(0, line(0)),))


def with_match(bob, **fields):
    return replace(bob.room_state, match=replace(bob.room_state.match, **fields))


def with_stage(bob, stage):
    return replace(bob.scene, stage=stage)


NONSENSE = {
    "a clipped circle": lambda bob: [Edited(2, Edit(added=(Item(0, Circle((0, 0), 300)),)))],
    "one id twice": lambda bob: [Edited(0, STROKE)],
    "a board of nobody's": lambda bob: [WholeBoard(9, (STROKE,))],
    "an endless history": lambda bob: [WholeBoard(2, (Edit(),) * (MAX_CHANGES_PER_BOARD - 1))] * 2,
    "another game's view": lambda bob: [with_stage(bob, replace(bob.stage, view=AwaitingView(0)))],
    "another game under the same view": lambda bob: [with_match(bob, game="pikto", rounds=())],
    "a lobby in mid-game": lambda bob: [with_stage(bob, Lobby(()))],
    "the reveal of no round": lambda bob: [with_stage(bob, Revealing("f00d", 0, False))],
    "a beat after the last": lambda bob: [with_stage(bob, Revealing(bob.rounds[0], 999, False))],
    "a round that was never sent": lambda bob: [with_match(bob, rounds=("f00d",))],
    "a round counted twice": lambda bob: [with_match(bob, rounds=bob.rounds * 2)],
    "a score without its player": lambda bob: [bob.room_state.without_seats([2])],
    "one name twice": lambda bob: [bob.room_state.with_seat_changed(2, name="Ann")],
    "a seat that is not there": lambda bob: [Welcome(9, "", 0)],
}


@pytest.mark.parametrize("nonsense", NONSENSE)
def test_a_frame_that_makes_no_sense_has_no_effect_at_all(party, nonsense):
    _, bob, _ = party.gather(3)
    party.start()
    party.score_round()
    while bob.phase != "racing":
        party.move_on()
    guest = bob.session.guest
    before = guest.snapshot()
    with pytest.raises(MalformedError):
        guest.hear([Edited(0, STROKE), *NONSENSE[nonsense](bob)], guest.link)
    assert guest.snapshot() == before


def test_a_watcher_refuses_or_can_show_whatever_a_player_is_sent():
    refused = set()
    for recording, entries in moments():
        (room := BareRoom(recording.ledger(entries))).fill_seats()
        for player in [wire.read() for wire in room.wires]:
            stage = replace(player.scene.stage, may_draw=False) if player.round else player.scene.stage
            try:
                watcher = player.after([Welcome(None, player.round, 0), replace(player.scene, stage=stage)], 0)
            except MalformedError:
                refused.add(stage.view.__struct_config__.tag.partition(".")[0])
            else:
                assert page_as_json(watcher.snapshot(0))
    assert refused == set(GAMES)


def test_a_hosts_frame_may_not_nest_too_deeply():
    def ack(depth):
        return b'[{"type":"ack","number":1,"more":%s}]' % (b"[" * (depth - 2) + b"]" * (depth - 2))

    assert from_host(ack(MAX_NESTING))
    with pytest.raises(MalformedError):
        from_host(ack(MAX_NESTING + 1))
