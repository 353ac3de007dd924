"""A client of a host. It holds a replica of the room, and sends each of its moves until the host acknowledges it.

A guest outlives its links. Moves made without a link, or while the game is held, are sent when play goes on.
"""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from circline.games.rules import Action, Refusal
from circline.geometry.board import Edit
from circline.geometry.preview import Preview
from circline.room.client.replica import Replica
from circline.room.client.snapshot import Snapshot
from circline.room.client.ticket import Ticket
from circline.room.model.avatar import AVATAR_ROUND, Avatar, avatar_of, board_with
from circline.room.model.scoresheet import FinishedRound
from circline.room.ports import Clock, Link
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.deck_transfer import DeckReceiver
from circline.room.protocol.messages import (
    Ack,
    Act,
    DeckPiece,
    Draw,
    FromGuest,
    FromHost,
    Hover,
    OwnDeck,
    SetAvatar,
    Welcome,
    from_guest,
    from_host,
)
from circline.room.protocol.previews import pack


class Guest:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.replica = Replica()
        self.link: Link | None = None
        self._is_sending = False
        """Whether the host takes moves now. If so, every pending move has been sent on this link."""
        self._last_move = 0
        self._deck_receiver = DeckReceiver()

    def snapshot(self) -> Snapshot | None:
        return self.replica.snapshot(self._last_move)

    @property
    def deck_progress(self) -> float | None:
        return self._deck_receiver.progress

    def restore(self, ticket: Ticket, stored: Iterable[FinishedRound], deck: OwnDeck | None) -> None:
        """Begin with what this laptop knew of the room when its app last stopped."""
        self.replica = replace(self.replica, seat=ticket.seat, pending=ticket.pending, deck=deck)
        if ticket.room_state is not None:
            self.replica = self.replica.with_stored(ticket.room_state, [*stored, *ticket.uncounted])

    def bring_avatar(self, avatar: Avatar) -> None:
        """One that was drawn in an earlier room. The host is told of it with the next welcome."""
        if avatar and self.replica.avatar is None:
            self.replica = replace(self.replica, avatar=board_with(avatar))

    def submit(self, round_id: str, move: Action | Edit, serial: int = 0) -> None:
        """Snapshots repeat the serial as their `last_move`, also for a move that comes too late for its round."""
        self._last_move = serial
        if round_id == AVATAR_ROUND and isinstance(move, Edit):
            self.replica = replace(self.replica, avatar=self.replica.avatar_board.apply(move))
            self._send_avatar()
        if round_id != self.replica.round:
            return
        number, board = self.replica.last_number + 1, self.replica.board_number
        message = Draw(round_id, number, move, board) if isinstance(move, Edit) else Act(round_id, number, move)
        try:
            from_guest(encode(message))
        except (MalformedError, UnicodeError):
            # The host would close the link over it, and again each time that it was sent again.
            self.replica = self.replica.with_note(Ack(number - 1, Refusal.TOO_LONG_TO_SEND))
            return
        self.replica = self.replica.with_move(message)
        if self._is_sending:
            self.say(message)

    def hover(self, preview: Preview) -> None:
        if self._is_sending and self.replica.round and preview.is_legal():
            self.say(Hover(self.replica.round, pack(preview.shapes), preview.refusal))

    def say(self, message: FromGuest) -> None:
        """Send it once. Without a link it is dropped."""
        if self.link is not None:
            self.link.send(encode(message))

    def use_link(self, link: Link | None) -> None:
        if link is not self.link:
            self.link, self._is_sending = link, False
            self.replica = replace(self.replica, previews={})

    def hear(self, frame: Sequence[FromHost], link: Link | None) -> None:
        """Take in one frame, and answer on the link. One that makes no sense raises `MalformedError`."""
        self.replica, self.link = self.replica.after(frame, self._clock.time()), link
        is_welcome = any(isinstance(message, Welcome) for message in frame)
        if is_welcome:
            self._send_avatar()
        was_sending = self._is_sending and not is_welcome
        self._is_sending = self.replica.scene is not None and self.replica.scene.hold is None
        if self._is_sending and not was_sending:
            for move in self.replica.pending:
                self.say(move)

    def fetch_deck(self, frame: Sequence[FromHost]) -> None:
        """Take the frame's pieces of the party's deck, and ask for the next. Only a possible host needs the deck."""
        for message in frame:
            if isinstance(message, Welcome):
                self._deck_receiver.note_new_link()
            elif isinstance(message, DeckPiece) and (deck := self._deck_receiver.take(message)):
                self.replica = replace(self.replica, deck=deck)
        if request := self._deck_receiver.request(self.replica.deck_lacking):
            self.say(request)

    def _send_avatar(self) -> None:
        if self.replica.avatar is not None:
            self.say(SetAvatar(avatar_of(self.replica.avatar.shapes)))


class InProcessGuest(Guest):
    """A guest inside the host's own app, whose one link needs no handshake: a computer, or the big screen."""

    def __init__(self, clock: Clock, on_change: Callable[[Snapshot | None], None]) -> None:
        super().__init__(clock)
        self._on_change = on_change

    def opened(self, link: Link) -> None:
        self.use_link(link)

    def received(self, frame: bytes) -> None:
        self.hear(from_host(frame), self.link)
        self._on_change(self.snapshot())

    def closed(self) -> None:
        self.use_link(None)
        self._on_change(None)
