"""Everything that one laptop knows at one moment. It is immutable, so it can cross to the interface's thread."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from msgspec import Struct

from circline.games.boards import BoardId, board_id
from circline.games.rules import Action, SeatId
from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.room.model.players import Player, Seat
from circline.room.model.room_state import RoomState
from circline.room.model.scoresheet import BoardHistory, Scoresheet
from circline.room.ports import Address
from circline.room.protocol.messages import Ack, Note, NotLetIn, RejectReason, TurnedAway
from circline.room.protocol.reactions import Reacted
from circline.room.protocol.scene import Playing, Scene


class Snapshot(Struct, frozen=True):
    room_state: RoomState
    me: SeatId | None
    scene: Scene
    scene_at: float
    """When the scene arrived. Its countdown runs from that moment."""
    scoresheet: Scoresheet | None
    boards: Mapping[BoardId, Board]
    """The visible boards. This player's own includes the edits that the host has not acknowledged.

    In the lobby, their own is their avatar.
    """
    histories: Mapping[BoardId, BoardHistory]
    previews: Mapping[BoardId, Preview]
    pending: tuple[Action, ...]
    in_flight: int
    """How many of this player's moves the host has not acknowledged."""
    last_move: int
    """The serial of the last move that this snapshot takes account of. See `MoveSender`."""
    note: Ack | NotLetIn | Note | None
    """The latest refusal or note."""
    note_serial: int
    """Rises with each note, so that the same refusal twice is shown twice."""
    reactions: tuple[tuple[int, Reacted], ...] = ()
    """The latest few, each with a serial number."""

    def new_reactions(self, before: "Snapshot | None") -> list[Reacted]:
        return [] if before is None else [each[1] for each in self.reactions if each not in before.reactions]

    def new_note(self, before: "Snapshot | None") -> Ack | NotLetIn | Note | None:
        return self.note if self.note_serial != (before.note_serial if before else 0) else None

    @property
    def possible_hosts(self) -> tuple[Seat, ...]:
        """The people on other laptops whom the host could hand the room to."""
        people = (seat for seat in self.room_state.seated if seat.computer is None and seat.id != self.room_state.host)
        return tuple(seat for seat in people if seat.id in self.scene.present and not seat.in_browser)

    def player(self, seat: SeatId) -> Player:
        return self.room_state.seat(seat) or Player(seat, "?", seat)

    @property
    def my_board(self) -> BoardId | None:
        """The one that this player draws on at this point of the round."""
        number = self.scene.stage.board_number if isinstance(self.scene.stage, Playing) else 0
        return None if self.me is None else board_id(self.me, number)

    def board(self, board: BoardId | None) -> Board:
        return Board() if board is None else self.boards.get(board, Board())

    def seconds_left(self, now: float) -> float:
        if (countdown := self.scene.countdown) is None:
            return 0
        return countdown.left if self.scene.hold else max(countdown.left - (now - self.scene_at), 0)


class ConnectionState(Enum):
    JOINING = auto()
    ONLINE = auto()
    OFFLINE = auto()
    ENDED = auto()


class Status(Struct, frozen=True):
    """Whether a laptop is connected to its room, and whether it is the host."""

    connection: ConnectionState
    address: Address | None = None
    """The host's address, or None if this laptop is the host."""
    hosting_port: int | None = None
    """None for a guest, and 0 for a host that opens no port."""
    may_take_over: bool = False
    rejection: TurnedAway | None = None
    deck_progress: float | None = None
    """From 0 to 1, while the party's own deck is arriving."""

    @property
    def is_host(self) -> bool:
        return self.hosting_port is not None

    @property
    def share_url(self) -> str:
        """Where a guest who was turned away for their version can fetch the host's."""
        rejection = self.rejection
        if rejection and rejection.reason is RejectReason.INCOMPATIBLE and rejection.share_port and self.address:
            return Address(self.address.host, rejection.share_port).url
        return ""


OnChange = Callable[[Status, Snapshot | None], None]
