"""What several targets check, and how a check is spared the states that it has passed already."""

from functools import wraps

from circline.room.model.awards import awards
from circline.room.protocol.codec import encode
from circline.storage.memory import Memory
from tests.fuzz.bare_room import BareRoom

passed = set()
"""What `unless_passed` has seen pass."""


def unless_passed(check):
    """Most inputs lead where an earlier one led. To skip those, the check gains a first argument: the state."""

    @wraps(check)
    def run(key, *arguments):
        if (seen := hash((check, encode(key)))) not in passed:
            check(*arguments)
            passed.add(seen)

    return run


def check_hosting(ledger):
    """A host can go on from this ledger, and its guests understand it."""
    room = BareRoom(ledger)
    room.fill_seats()
    room.move_on()
    for wire in room.wires:
        wire.read()
    assert not room.owner.is_closed
    if scoresheet := ledger.scoresheet:
        check_scoresheet(scoresheet, scoresheet)


@unless_passed
def check_scoresheet(scoresheet):
    assert scoresheet.is_valid()
    assert encode([scoresheet.results(), Memory().after(scoresheet), awards(scoresheet)])
    for round_ in scoresheet.finished_rounds:
        assert round_.outcome is None or all(seconds > 0 for seconds in scoresheet.match.rules.beats(round_.outcome))
        assert {picture.seat for picture in round_.board_results(scoresheet.match.rules)} <= set(round_.players)
