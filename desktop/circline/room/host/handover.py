"""The old host's side of handing the room to a player. `room/session/takeover.py` has the new host's side.

The old host holds the game, sends `BecomeHost`, and leaves only once it has heard `NowHosting`.
If no answer comes it goes on hosting, so the room is never left without a host.
"""

from collections.abc import Callable

from circline.games.rules import SeatId
from circline.room.host.ledger import Ledger
from circline.room.host.peer import Peer
from circline.room.ports import Clock, Timer
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import BecomeHost

_ANSWER_SECONDS = 6


class Handover:
    """The `successor` is the peer that has been asked to host and has not yet answered."""

    def __init__(self, ledger: Ledger, clock: Clock, on_failure: Callable[[SeatId], None]) -> None:
        self._ledger, self._clock, self._on_failure = ledger, clock, on_failure
        self._timer: Timer | None = None
        self.successor: Peer | None = None

    def begin(self, successor: Peer, seat: SeatId) -> None:
        def fail() -> None:
            self.successor = None
            self._on_failure(seat)

        self.successor, self._timer = successor, self._clock.call_later(_ANSWER_SECONDS, fail)
        ledger = self._ledger
        lacks_deck = ledger.room_state.deck is not None and ledger.room_state.deck.digest != successor.deck
        successor.say([*filter(None, [ledger.deck if lacks_deck else None]), BecomeHost(encode(ledger.open_entries))])

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
