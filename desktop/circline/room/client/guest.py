"""A client's model of the room. It outlives its links, and keeps what the host has not yet acknowledged."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from circline.games.rules import Action, SeatId
from circline.geometry.board import Board, Edit
from circline.geometry.preview import Preview
from circline.room.client.snapshot import Snapshot
from circline.room.model.limits import MAX_CHANGES_PER_BOARD
from circline.room.model.room_state import MAX_ROUNDS, RoomState, Seat
from circline.room.model.scoresheet import BoardHistory, FinishedRound, Scoresheet, is_drawable
from circline.room.ports import Clock, Link
from circline.room.protocol.messages import (
    Ack,
    Act,
    Draw,
    Edited,
    FromGuest,
    FromHost,
    Hover,
    Hovered,
    MalformedError,
    Note,
    NoteCode,
    NotLetIn,
    OwnDeck,
    Welcome,
    WholeBoard,
    encode,
    from_guest,
    from_host,
)
from circline.room.protocol.scene import Lobby, Playing, Revealing, Scene, Stage

T = TypeVar("T")


class Guest:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.link: Link | None = None
        self.room_state: RoomState | None = None
        self.deck: OwnDeck | None = None
        self.finished_rounds: dict[str, FinishedRound] = {}
        self.known_seats: dict[SeatId, Seat] = {}
        """Whoever played in those chapters, whether or not the present host knows of them."""
        self.scoresheet: Scoresheet | None = None
        self.seat: SeatId | None = None
        self.pending: list[Act | Draw] = []
        self._round, self._number, self._submitted = "", 0, 0
        self._scene: Scene | None = None
        self._scene_at = 0.0
        self._flowing = False
        self._boards: dict[SeatId, Board] = {}
        self._histories: dict[SeatId, BoardHistory] = {}
        self._previews: dict[SeatId, Preview] = {}
        self._note: Ack | NotLetIn | Note | None = None

    def snapshot(self) -> Snapshot | None:
        if self.room_state is None or self._scene is None:
            return None
        boards = dict(self._boards)
        for message in self.pending:
            if isinstance(message, Draw) and self.seat is not None:
                boards[self.seat] = boards.get(self.seat, Board()).apply(message.edit)
        return Snapshot(
            self.room_state,
            self.seat,
            self._scene,
            self._scene_at,
            self.scoresheet,
            boards,
            self._histories,
            self._previews,
            tuple(message.action for message in self.pending if isinstance(message, Act)),
            len(self.pending),
            self._submitted,
            self._note,
        )

    def uncounted(self) -> tuple[FinishedRound, ...]:
        counted = self.room_state.match.rounds if self.room_state and self.room_state.match else ()
        return tuple(round_.sendable() for id_, round_ in self.finished_rounds.items() if id_ not in counted)

    @property
    def last_stroke(self) -> tuple[str, int] | None:
        """The round and number of the last edit that the host has not acknowledged."""
        return next(((each.round, each.number) for each in reversed(self.pending) if isinstance(each, Draw)), None)

    @property
    def deck_lacking(self) -> str:
        """The digest of the party's deck, if this player would need it as host and does not have it."""
        note = self.room_state.deck if self.room_state and self.seat is not None else None
        return note.digest if note and not (self.deck and self.deck.digest == note.digest) else ""

    def restore(self, room: RoomState, kept: Iterable[FinishedRound]) -> None:
        """Begin with what this laptop knew of the room when its app last stopped."""
        seats = {seat.id: seat for seat in room.seats}
        if room.is_valid() and self.seat in {None, *(seat.id for seat in room.seated)}:
            self.finished_rounds = {round_.id: round_ for round_ in kept if round_.is_valid(room.rules, seats)}
            self.room_state = replace(
                room, match=room.match and replace(room.match, rounds=tuple(self.finished_rounds))
            )
            self.known_seats = seats

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self._submitted += 1
        if round_id != self._round:
            return
        number = self._number + 1
        message = Draw(round_id, number, move) if isinstance(move, Edit) else Act(round_id, number, move)
        try:
            from_guest(encode(message))
        except (MalformedError, UnicodeError):
            # The host would hang up on it, and again each time that it was sent again.
            self._note = Ack(self._number, "That is too long to send.")
            return
        self._number, self.pending = number, [*self.pending, message]
        if self._flowing:
            self.say(message)

    def hover(self, preview: Preview) -> None:
        if self._flowing and self._round:
            self.say(Hover(self._round, preview))

    def say(self, message: FromGuest) -> None:
        if self.link is not None:
            self.link.send(encode(message))

    def detach(self) -> None:
        self.link, self._flowing, self._previews = None, False, {}

    def hear(self, messages: Sequence[FromHost], link: Link | None) -> None:
        """Take in one frame, and answer on the link. One that makes no sense raises `MalformedError`."""
        # No field is changed in place, so this is all that it takes to leave such a frame without effect.
        before = dict(vars(self))
        try:
            self._take_in(messages)
            self._check_scene()
        except MalformedError:
            vars(self).update(before)
            raise
        self.link = link
        flowing = self._scene is not None and self._scene.hold is None
        if flowing and not self._flowing:
            for each in self.pending:
                self.say(each)
        self._flowing = flowing

    def _take_in(self, messages: Sequence[FromHost]) -> None:
        arrived = {each.id: each for each in messages if isinstance(each, FinishedRound)}
        for message in messages:
            match message:
                case Edited(seat, edit):
                    self._extend(seat, (edit,))
                case Hovered(seat, preview) if self._is_visible(seat) and preview.is_legal():
                    self._previews = self._previews | {seat: preview}
                case Ack(number, refusal):
                    self.pending = [each for each in self.pending if each.number > number]
                    self._note = message if refusal else self._note
                case Scene():
                    self._show(message)
                case WholeBoard(seat, history):
                    self._extend(seat, history)
                case Welcome():
                    self._resume(message, messages)
                case RoomState():
                    self._file(message, arrived)
                case OwnDeck():
                    self.deck = message
                case NotLetIn() | Note():
                    self._note = message

    def _resume(self, welcome: Welcome, frame: Sequence[FromHost]) -> None:
        stages = (each.stage for each in frame if isinstance(each, Scene))
        may_draw = any(isinstance(stage, Playing) and stage.may_draw for stage in stages)
        unsent = [each for each in self.pending if each.round != welcome.round or each.number > welcome.taken]
        untaken = [each for each in unsent if each.round == welcome.round and (may_draw or isinstance(each, Act))]
        if any(isinstance(each, Draw) and each not in untaken for each in unsent):
            self._note = Note(NoteCode.DRAWING_TOO_LATE)
        # A refusal is not journalled, so a resumed host may have counted fewer actions than we have.
        self.pending = [replace(each, number=number) for number, each in enumerate(untaken, welcome.taken + 1)]
        self.seat, self._round, self._number = welcome.seat, welcome.round, welcome.taken + len(untaken)
        self._boards, self._histories, self._previews, self._flowing = {}, {}, {}, False

    def _show(self, scene: Scene) -> None:
        stage = scene.stage
        if (round_id := stage.round if isinstance(stage, Playing) else "") != self._round:
            self._round, self._number, self.pending = round_id, 0, []
            self._boards, self._histories, self._previews = {}, {}, {}
        if isinstance(stage, Playing):
            # A pen that was down when its owner finished or dropped out never says that it has lifted.
            goes_on = self._scene and self._scene.step == scene.step and not scene.hold
            self._previews = _only(scene.present if goes_on else (), self._previews)
            self._boards, self._histories = _only(stage.boards, self._boards), _only(stage.boards, self._histories)
        self._scene, self._scene_at = scene, self._clock.time()

    def _extend(self, seat: SeatId, edits: BoardHistory) -> None:
        board, history = self._boards.get(seat, Board()), self._histories.get(seat, ()) + edits
        if not self._is_visible(seat) or len(history) > MAX_CHANGES_PER_BOARD or not is_drawable(edits, board):
            raise MalformedError("The board is not legal.")
        for edit in edits:
            board = board.apply(edit)
        self._boards, self._histories = self._boards | {seat: board}, self._histories | {seat: history}
        self._previews = _only(self._previews.keys() - {seat}, self._previews)

    def _is_visible(self, seat: SeatId) -> bool:
        return self._scene is not None and isinstance(self._scene.stage, Playing) and seat in self._scene.stage.boards

    def _file(self, room: RoomState, arrived: dict[str, FinishedRound]) -> None:
        match, before = room.match, self.room_state and self.room_state.match
        goes_on = match and before and (match.id, match.game) == (before.id, before.game)
        finished_rounds = (self.finished_rounds if goes_on else {}) | arrived
        seats = {seat.id: seat for seat in room.seats}
        counted = [finished_rounds.get(id_) for id_ in match.rounds] if match else []
        if not (
            room.is_valid()
            and len(finished_rounds) <= MAX_ROUNDS
            and all(round_.is_valid(room.rules, seats) for round_ in arrived.values())
            and all(round_ and set(round_.players) <= seats.keys() for round_ in counted)
        ):
            raise MalformedError("The record does not add up.")
        self.known_seats = _only(
            {seat for round_ in finished_rounds.values() for seat in round_.players}, self.known_seats | seats
        )
        self.room_state, self.finished_rounds = room, finished_rounds
        if (scoresheet := Scoresheet.of(room, finished_rounds, self.seat)) != self.scoresheet:
            self.scoresheet = scoresheet

    def _check_scene(self) -> None:
        room, scene = self.room_state, self._scene
        if room is None or scene is None or not self._fits(scene.stage, room):
            raise MalformedError("The scene does not belong to this room.")
        if self.seat is not None and all(seat.id != self.seat for seat in room.seated):
            raise MalformedError("The room has no such seat.")

    def _fits(self, stage: Stage, room: RoomState) -> bool:
        if room.match is None:
            return isinstance(stage, Lobby)
        match stage:
            case Playing(view=view):
                return room.rules.owns(view)
            case Revealing(id_, beat):
                outcome = self.finished_rounds[id_].outcome if id_ in room.match.rounds else None
                return outcome is not None and beat < len(room.rules.beats(outcome))
        return not isinstance(stage, Lobby)


class InProcessGuest(Guest):
    """A guest inside the host's own app, whose one link needs no handshake: a computer, or the big screen."""

    def __init__(self, clock: Clock, on_change: Callable[[Snapshot | None], None]) -> None:
        super().__init__(clock)
        self._on_change = on_change

    def opened(self, link: Link) -> None:
        self.link = link

    def received(self, frame: bytes) -> None:
        self.hear(from_host(frame), self.link)
        self._on_change(self.snapshot())

    def closed(self) -> None:
        self.detach()
        self._on_change(None)


def _only(seats: Collection[SeatId], by_seat: dict[SeatId, T]) -> dict[SeatId, T]:
    return {seat: value for seat, value in by_seat.items() if seat in seats}
