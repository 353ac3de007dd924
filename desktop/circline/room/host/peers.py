"""Everyone who is connected to the host, including its own screens and computer players."""

from collections.abc import Callable, Iterator

from circline.games.rules import SeatId
from circline.room.host.attendance import Attendance
from circline.room.host.peer import Peer
from circline.room.model.limits import REACTION_SECONDS
from circline.room.model.players import NamedGuest
from circline.room.ports import Address
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import PROTOCOL, Edited, Hovered, Note, NotLetIn, RejectReason, TurnedAway
from circline.room.protocol.reactions import Feeling, Reacted


class Peers:
    """In the order in which they connected."""

    def __init__(self, attendance: Attendance, on_forgotten: Callable[[Peer], None]) -> None:
        self._attendance, self._on_forgotten = attendance, on_forgotten
        self._peers: list[Peer] = []
        self.share_port = 0
        """Where a guest who is turned away can fetch the host's version, if it is shared."""

    def __iter__(self) -> Iterator[Peer]:
        return iter(self._peers)

    @property
    def admitted(self) -> list[Peer]:
        return [peer for peer in self._peers if peer.admitted]

    @property
    def remote_players(self) -> list[Peer]:
        return [peer for peer in self.admitted if peer.seat is not None and not peer.inside]

    @property
    def watchers(self) -> tuple[NamedGuest, ...]:
        return tuple(watcher for peer in self.admitted if (watcher := peer.as_watcher))

    @property
    def possible_hosts(self) -> list[Peer]:
        return [peer for peer in self.remote_players if peer.is_other_laptop]

    def possible_host(self, seat: SeatId) -> Peer | None:
        return next((peer for peer in self.possible_hosts if peer.seat == seat), None)

    def newer_than(self, peer: Peer) -> list[Peer]:
        return self._peers[self._peers.index(peer) + 1 :]

    def add(self, peer: Peer) -> None:
        self._peers.append(peer)

    def dismiss(self, peer: Peer, reason: RejectReason | None) -> None:
        if reason is not None:
            peer.say([TurnedAway(reason, self.share_port, PROTOCOL)])
        peer.hang_up()
        self.forget(peer)

    def send_browsers_to(self, address: Address) -> None:
        for peer in [peer for peer in self._peers if peer.is_browser]:
            peer.say([TurnedAway(RejectReason.HANDED_OVER, 0, PROTOCOL, address)])
            self.dismiss(peer, None)

    def forget(self, peer: Peer) -> None:
        self._on_forgotten(peer)
        if peer in self._peers:
            self._peers.remove(peer)
            if peer.admitted and peer.seat is not None:
                self._attendance.leave(peer.seat)

    def tell_owner(self, message: NotLetIn | Note | TurnedAway) -> None:
        """Send it to the host's own window."""
        for peer in self.admitted:
            if peer.is_owner:
                peer.say([message])

    def share_reaction(self, sender: Peer, feeling: Feeling, now: float) -> None:
        if now - sender.reacted_at >= REACTION_SECONDS:
            sender.reacted_at, watcher = now, sender.as_watcher
            frame = encode([Reacted(feeling, sender.seat, watcher.name if watcher else "")])
            for peer in self.admitted:
                if peer.has_scene:
                    peer.send(frame)

    def relay(self, author: Peer, message: Edited | Hovered) -> None:
        """Send ink to the other peers whose view lists that board."""
        frame = encode([message])
        for peer in self._peers:
            if message.board in peer.boards and peer is not author:
                peer.send(frame)
