"""Taking players' moves, pen previews and typing. Each move counts once, in order, however often it is sent."""

from collections.abc import Callable

from circline.games.boards import board_id
from circline.games.rules import RefusedError, SeatId
from circline.geometry.preview import Preview
from circline.geometry.shapes import IllegalDrawingError
from circline.room.host.ledger import AppliedMove, Ledger, OpenRound
from circline.room.host.peer import Peer
from circline.room.host.peers import Peers
from circline.room.host.referee import Referee
from circline.room.ports import Clock
from circline.room.protocol.messages import Ack, Act, Draw, Edited, Hover, Hovered, Typing
from circline.room.protocol.previews import pack, unpack
from circline.room.protocol.scene import CountdownReason


class MoveTaker:
    def __init__(
        self, ledger: Ledger, referee: Referee, peers: Peers, clock: Clock, publish: Callable[[], None]
    ) -> None:
        self._ledger, self._referee, self._peers, self._clock, self._publish = ledger, referee, peers, clock, publish

    def take(self, peer: Peer, message: Draw | Act | Hover) -> None:
        open_round, seat = self._ledger.round, peer.seat
        # Nothing is acknowledged during a hold, so the guest sends it again afterwards.
        if open_round is None or open_round.id != message.round or self._referee.hold:
            return
        if seat is None or seat not in open_round.players:
            return
        if isinstance(message, Hover):
            self._hover(peer, open_round, seat, message)
        elif message.number <= (taken := open_round.numbers(stand_in=peer.is_stand_in))[seat]:
            peer.say([Ack(taken[seat])])
        elif message.number == taken[seat] + 1:
            taken[seat] = message.number
            try:
                self._apply(peer, open_round, seat, message)
            except (RefusedError, IllegalDrawingError) as refusal:
                peer.say([Ack(message.number, str(refusal))])

    def take_typing(self, peer: Peer, message: Typing) -> None:
        open_round, seat = self._ledger.round, peer.seat
        if open_round and open_round.id == message.round and seat is not None and seat in open_round.players:
            open_round.unsent.pop(seat, None)
            open_round.unsent[seat] = message.text
            self._referee.time.note_typing(seat)
            self._cancel_idle_countdown()

    def _apply(self, peer: Peer, open_round: OpenRound, seat: SeatId, message: Draw | Act) -> None:
        ack = Ack(message.number)
        if isinstance(message, Act):
            self._referee.act(open_round, seat, message.number, message.action, stand_in=peer.is_stand_in)
            peer.outbox.append(ack)
            self._publish()
            return
        board = board_id(seat, message.board_number)
        if edit := self._referee.settle_edit(open_round, board, message.edit):
            # Only the author's acknowledgement has to wait for the journal.
            self._peers.relay(peer, Edited(board, edit))
            self._ledger.commit(AppliedMove(seat, message.number, (), edit, peer.is_stand_in, message.board_number))
            peer.say([Edited(board, edit), ack])
            self._cancel_idle_countdown()
        else:
            peer.say([ack])

    def _hover(self, peer: Peer, open_round: OpenRound, seat: SeatId, message: Hover) -> None:
        preview, board = Preview(unpack(message.shapes), message.refusal), open_round.board_of(seat)
        if not preview:
            # A pen may lift after its owner has lost the right to draw.
            if peer.is_hovering:
                peer.is_hovering = False
                self._peers.relay(peer, Hovered(board))
            return
        allowance = self._ledger.room_state.allowance
        is_allowed = preview.is_legal(circles=allowance.circles) and open_round.rules.may_draw(open_round.state, seat)
        if not (is_allowed and peer.may_preview(self._clock.time())):
            return
        peer.is_hovering = True
        self._referee.time.note_activity(seat)
        affordable = preview.shapes[: allowance.objects - open_round.boards[board].count]
        self._peers.relay(peer, Hovered(board, pack(affordable), preview.refusal))
        self._cancel_idle_countdown()

    def _cancel_idle_countdown(self) -> None:
        """Drawing and typing change no view, so the scene needs sending only if it was counting down an idle player."""
        if (shown := self._referee.time.shown) and shown.reason is CountdownReason.IDLE:
            self._publish()
