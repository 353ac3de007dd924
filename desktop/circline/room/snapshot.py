"""Everything that one laptop knows at one moment. It is immutable, so it can cross to the interface's thread."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from circline.games.rules import Action, SeatId
from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.room.messages import Ack, Note, NotLetIn, Rebuff, TurnedAway
from circline.room.ports import Address
from circline.room.record import Player, Record, Seat
from circline.room.scene import Scene
from circline.room.scoresheet import History, Scoresheet


class Snapshot(Struct, frozen=True):
    record: Record
    me: SeatId | None
    scene: Scene
    scene_at: float
    """When the scene arrived, which is when its countdown was true."""
    sheet: Scoresheet | None
    boards: Mapping[SeatId, Board]
    """My own includes the edits that the host has yet to take."""
    histories: Mapping[SeatId, History]
    previews: Mapping[SeatId, Preview]
    pending: tuple[Action, ...]
    in_flight: int
    submitted: int
    """How many actions and edits this snapshot has taken into account."""
    note: Ack | NotLetIn | Note | None
    """The latest refusal or note. It is new if it is another object."""

    @property
    def possible_hosts(self) -> tuple[Seat, ...]:
        """The people on other laptops whom the host could hand the room to."""
        people = (seat for seat in self.record.seated if seat.computer is None and seat.id != self.record.host)
        return tuple(seat for seat in people if seat.id in self.scene.present)

    def player(self, seat: SeatId) -> Player:
        return self.record.seat(seat) or Player(seat, "?", seat)

    def board(self, seat: SeatId) -> Board:
        return self.boards.get(seat, Board())

    def seconds_left(self, now: float) -> float:
        if (countdown := self.scene.countdown) is None:
            return 0
        return countdown.left if self.scene.hold else max(countdown.left - (now - self.scene_at), 0)


class Connection(Enum):
    JOINING = auto()
    ONLINE = auto()
    OFFLINE = auto()
    ENDED = auto()


class Status(Struct, frozen=True):
    """How a laptop stands with its room."""

    connection: Connection
    address: Address | None = None
    """Of the host, unless that is this laptop."""
    hosting_port: int | None = None
    """0 for a room that opens no port."""
    may_take_over: bool = False
    farewell: TurnedAway | None = None
    deck_progress: float | None = None
    """From 0 to 1, while the party's own deck is arriving."""

    @property
    def is_host(self) -> bool:
        return self.hosting_port is not None

    @property
    def share_url(self) -> str:
        """Where a guest who was turned away for their version can fetch the host's."""
        farewell = self.farewell
        if farewell and farewell.rebuff is Rebuff.INCOMPATIBLE and farewell.share_port and self.address:
            return f"http://{Address(self.address.host, farewell.share_port)}"
        return ""
