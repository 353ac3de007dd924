import random
from array import array
from contextlib import suppress
from typing import get_args

import pytest
from msgspec import inspect

from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.messages import FromGuest, MissingRound, from_guest
from tests.fuzz.bare_room import BareRoom
from tests.fuzz.checkpoint import Checkpoint
from tests.fuzz.checks import unless_passed
from tests.fuzz.invention import invented
from tests.fuzz.recordings import recordings


def room_in_play(recording):
    (room := BareRoom(recording.ledger(4))).fill_seats()
    return room


def frames_of_the_rest(room):
    for _ in range(8):
        room.move_on()
        room.clock.run(20)
    return [list(wire.frames) for wire in room.wires]


@pytest.mark.parametrize("which", range(4))
def test_a_restored_room_plays_on_as_a_new_one_does(which):
    expected = frames_of_the_rest(room_in_play(recordings()[which]))
    checkpoint = Checkpoint(room_in_play(recordings()[which]))
    assert len(expected[-1]) > 5
    assert [frames_of_the_rest(checkpoint.restore()) for _ in range(2)] == [expected] * 2


def test_what_cannot_be_restored_is_refused():
    with pytest.raises(TypeError, match="array"):
        Checkpoint({"numbers": array("b")})


def test_a_check_is_skipped_only_for_a_state_that_has_passed():
    checked = []

    @unless_passed
    def check(number):
        checked.append(number)
        assert number

    for number in (1, 1, 0, 0, 2):
        with suppress(AssertionError):
            check(number, number)
    assert checked == [1, 0, 0, 2]


def test_every_kind_of_message_but_a_whole_round_is_invented_well_enough_to_be_decoded():
    schema, rng, kinds = inspect.type_info(FromGuest), random.Random(0), set()
    for _ in range(10_000):
        with suppress(MalformedError):
            kinds.add(type(from_guest(encode(invented(schema, rng, lambda name: ())))))
    assert kinds | {MissingRound} == set(get_args(FromGuest))
