"""The host's end of one link: who is there, how fast they may talk, and what they have been told."""

import math
from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from circline.games.boards import BoardId
from circline.games.rules import SeatId
from circline.room.host.ledger import Ledger
from circline.room.model import limits
from circline.room.model.fields import digest
from circline.room.model.players import NamedGuest, clean_name
from circline.room.model.rate_limit import RateLimit, cost_of
from circline.room.model.room_state import Match, RoomState
from circline.room.ports import Clock, Link
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.messages import (
    Draw,
    EarlierGame,
    FromGuest,
    FromHost,
    Hello,
    MissingRound,
    Note,
    RejectReason,
    SetAvatar,
    WholeBoard,
    from_guest,
)
from circline.room.protocol.scene import Hold, Playing, Scene


class Listener(Protocol):
    def opened(self, peer: "Peer") -> None: ...

    def heard(self, peer: "Peer", message: FromGuest) -> None: ...

    def turn_away(self, peer: "Peer", reason: RejectReason) -> None: ...

    def lost(self, peer: "Peer") -> None: ...


class Peer:
    def __init__(
        self, listener: Listener, clock: Clock, address: str, *, inside: bool = False, is_browser: bool = False
    ) -> None:
        """A peer `inside` the host's own app needs no handshake and has no limits."""
        self._listener = listener
        self.address, self.inside, self.is_browser = address, inside, is_browser
        self.seat: SeatId | None = None
        self.greeted = self.admitted = self.is_owner = self.is_stand_in = self.is_closed = False
        self.hello: Hello | None = None
        self.has_answered = False
        """Whether the guest has sent anything since its welcome, which shows that the welcome arrived."""
        self.games: dict[str, Match] | None = None
        """The room's earlier games as the guest holds them, or None until it has listed them."""
        self.is_hovering, self._next_preview_at = False, -math.inf
        self.reacted_at = -math.inf
        self.boards: set[BoardId] = set()
        self.finished_rounds: set[str] = set()
        self.deck = ""
        self.outbox: list[FromHost] = []
        self._room_state: RoomState | None = None
        self._scene: tuple[Scene, object] | None = None
        self._note: Note | None = None
        self._round = ""
        self._link: Link | None = None
        self._rate, self._rate_of_rounds = RateLimit(clock.time), RateLimit(clock.time, limits.ROUNDS_BURST)

    @property
    def is_other_laptop(self) -> bool:
        """Whether it keeps its own copy of the room. A browser's copy is in the host's app, and is lost with it."""
        return not (self.inside or self.is_browser)

    @property
    def has_scene(self) -> bool:
        """Until then it can take no other news. A peer that keeps no copy waits while a round's scores are sent."""
        return self._scene is not None

    @property
    def token(self) -> str:
        return self.hello.token if self.hello else ""

    @property
    def as_watcher(self) -> NamedGuest | None:
        """The watcher's id and name. None for a player, and for the host's own screens."""
        if self.hello is None or self.seat is not None:
            return None
        return NamedGuest(digest(self.hello.token), clean_name(self.hello.name))

    def opened(self, link: Link) -> None:
        self._link = link
        if self.is_closed:
            link.close()
        else:
            self._listener.opened(self)

    def received(self, frame: bytes) -> None:
        if self.is_closed:
            return
        try:
            message = from_guest(frame)
            if self.inside or self._can_afford(message, cost_of(frame)):
                self._listener.heard(self, message)
            else:
                self._listener.turn_away(self, RejectReason.TOO_FAST)
        except MalformedError:
            self._listener.turn_away(self, RejectReason.MALFORMED)

    def closed(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._listener.lost(self)

    def send(self, frame: bytes) -> None:
        if self._link is not None:
            self._link.send(frame)

    def say(self, messages: Sequence[FromHost]) -> None:
        self.send(encode(messages))

    def may_preview(self, now: float) -> bool:
        """Counts one, if so. Those that Wi-Fi has held up may come in a bunch, of which the last matters most."""
        if now < self._next_preview_at:
            return False
        self._next_preview_at = max(self._next_preview_at, now - limits.PREVIEW_BUNCH_SECONDS) + limits.PREVIEW_INTERVAL
        return True

    def hang_up(self) -> None:
        self.is_closed = True
        if self._link is not None:
            self._link.close()

    def forget_what_it_was_told(self) -> None:
        self._room_state, self._scene, self._round = None, None, ""

    def hold_scene(self, hold: Hold) -> None:
        """Send the peer's last scene again, with the reason why it is not being updated."""
        if self._scene is not None and self._scene[0].hold is not hold:
            self._scene = replace(self._scene[0], hold=hold), None
            self.say([self._scene[0]])

    def catch_up(self, ledger: Ledger, scene: Scene, deadline: object, note: Note | None) -> None:
        """Send what has changed for this peer, as one frame. This is the only exit for views and whole boards."""
        news, self.outbox = self.outbox, []
        if ledger.room_state is not self._room_state:
            self._room_state = ledger.room_state
            if ledger.deck and ledger.room_state.deck and ledger.deck.digest != self.deck and self.is_owner:
                self.deck = ledger.deck.digest
                news.append(ledger.deck)
            news += [round_ for id_, round_ in ledger.finished_rounds.items() if id_ not in self.finished_rounds]
            self.finished_rounds = set(ledger.finished_rounds)
            may_host = self.is_other_laptop and self.seat is not None
            news.append(ledger.room_state if self.inside or may_host else ledger.room_state.for_watchers())
        # The time left changes constantly, so it causes a new scene only when the deadline itself moves.
        if (told := (replace(scene, countdown=None), deadline)) != self._scene:
            self._scene = told
            news.append(scene)
        news += self._new_boards(ledger, scene)
        if note is not None and note != self._note:
            news.append(note)
        self._note = note
        if news:
            self.say(news)

    def _new_boards(self, ledger: Ledger, scene: Scene) -> list[WholeBoard]:
        if ledger.round is None or not isinstance(scene.stage, Playing):
            self.boards = set()
            return []
        known = self.boards if self._round == ledger.round.id else set()
        self._round, self.boards = ledger.round.id, set(scene.stage.boards)
        histories = ledger.round.histories
        return [WholeBoard(b, tuple(histories[b])) for b in scene.stage.boards if b not in known and b in histories]

    def _can_afford(self, message: FromGuest, cost: int) -> bool:
        match message:
            # Each object is tried against every other on the board, which is the most work that a guest can ask for.
            case Draw():
                cost += len(message.edit.added[1:])
            case SetAvatar():
                cost += len(message.avatar)
            case MissingRound() | EarlierGame():
                return self._rate_of_rounds.allows(cost)
        return self._rate.allows(cost)
