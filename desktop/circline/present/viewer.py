"""Everything that a page is made from: the room as one player has it, what they have selected, and their language."""

from collections.abc import Sequence

from msgspec import Struct

from circline.games.rules import SeatId
from circline.i18n import Language
from circline.net.interfaces import Reach
from circline.present.names import with_translated_name
from circline.present.parts.controls import BoardRef, Dialog
from circline.room.client.snapshot import Snapshot, Status
from circline.room.model.players import Player, Seat
from circline.room.ports import Address

_NAMES_LISTED = 3


class Selection(Struct, frozen=True):
    """What a player has chosen on their own screen. The host knows nothing of it."""

    board: BoardRef | None = None
    flipped_during: str = ""
    """The round or phase in which the player has tapped their secret word, to hide it or to show it."""
    dialog: Dialog | None = None


class Device(Struct, frozen=True):
    """What only the player's own device knows."""

    is_practice: bool = False
    is_big_screen: bool = False
    is_browser: bool = False
    address: Address | None = None
    """Where friends can join."""
    share_url: str = ""
    """Where friends can fetch an installer."""
    reach: Reach | None = Reach.ORDINARY
    """Whether they can reach that address, if it is this device's. None on no network."""
    has_waited: bool = False
    """Whether the room has been open for long enough that a friend should have got in."""
    warnings: tuple[str, ...] = ()
    """About its files."""
    unexplained_games: frozenset[str] = frozenset()
    """Those whose How to play has not been read on it."""


class Viewer:
    def __init__(
        self, status: Status, snapshot: Snapshot, language: Language, selection: Selection, device: Device
    ) -> None:
        self.status, self.snapshot, self.language = status, snapshot, language
        self.selection, self.device = selection, device
        self.room_state, self.scene, self.me = snapshot.room_state, snapshot.scene, snapshot.me
        self.tr, self.ntr, self.word = language.tr, language.ntr, language.word

    @property
    def is_host(self) -> bool:
        return self.status.is_host

    def player(self, seat: SeatId) -> Player:
        """Without the private fields of their seat, and with a computer's name in the viewer's language."""
        return with_translated_name(self.snapshot.player(seat).public(), self.language)

    def name(self, seat: SeatId) -> str:
        return self.player(seat).name

    def is_present(self, seat: SeatId) -> bool:
        return seat in self.scene.present

    def is_offline(self, seat: Seat) -> bool:
        return not (self.is_present(seat.id) or seat.played_by_host)

    def has_left(self, seat: SeatId) -> bool:
        return all(each.id != seat for each in self.room_state.seated)

    def left_note(self, seat: SeatId) -> str:
        return self.tr("left") if self.has_left(seat) else ""

    def waiting_for(self, seats: Sequence[SeatId]) -> str:
        """Empty if it is only for me."""
        names = [self.name(seat) for seat in seats if seat != self.me]
        if len(names) > _NAMES_LISTED:
            others = len(names) - 1
            return self.ntr(
                "Waiting for {name} and {n} other.", "Waiting for {name} and {n} others.", others, name=names[0]
            )
        return self.tr("Waiting for {names}.", names=self.language.listed(names)) if names else ""

    def objects(self, count: int) -> str:
        return self.ntr("{n} object", "{n} objects", count)


def sentences(*texts: str) -> str:
    return " ".join(filter(None, texts))
