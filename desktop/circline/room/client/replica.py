"""A guest's copy of the room, as an immutable value.

Each frame from the host gives a new `Replica`. A frame that makes no sense raises `MalformedError` instead, so the
guest keeps the copy that it had. A guest takes no more on trust from its host than a host does from a guest.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from circline.games.boards import BoardId, BoardNumber, board_id, drawer_of
from circline.games.rules import Action, SeatId
from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.room.client.snapshot import Snapshot
from circline.room.model.avatar import board_with
from circline.room.model.limits import MAX_CHANGES_PER_BOARD
from circline.room.model.players import Seat
from circline.room.model.room_state import MAX_ROUNDS, RoomState
from circline.room.model.scoresheet import BoardHistory, FinishedRound, Scoresheet, is_drawable
from circline.room.protocol.codec import MalformedError
from circline.room.protocol.messages import (
    Ack,
    Act,
    Draw,
    Edited,
    FromHost,
    Hovered,
    LastStroke,
    Note,
    NoteCode,
    NotLetIn,
    OwnDeck,
    Welcome,
    WholeBoard,
)
from circline.room.protocol.previews import unpack
from circline.room.protocol.reactions import Reacted
from circline.room.protocol.scene import Lobby, Playing, Revealing, Scene, Stage

T = TypeVar("T")
_REACTIONS_KEPT = 12


class Replica(Struct, frozen=True):
    seat: SeatId | None = None
    room_state: RoomState | None = None
    deck: OwnDeck | None = None
    finished_rounds: Mapping[str, FinishedRound] = {}
    """Of the current game, including any that only an earlier host knew of."""
    known_seats: Mapping[SeatId, Seat] = {}
    """Whoever played in those rounds, whether or not the present host knows of them."""
    scoresheet: Scoresheet | None = None
    scene: Scene | None = None
    scene_at: float = 0

    round: str = ""
    """The id of the open round. The next five fields belong to that round."""
    boards: Mapping[BoardId, Board] = {}
    histories: Mapping[BoardId, BoardHistory] = {}
    previews: Mapping[BoardId, Preview] = {}
    pending: tuple[Act | Draw, ...] = ()
    """This guest's moves that the host has not acknowledged."""
    last_number: int = 0

    avatar: Board | None = None
    """The one that this player has brought or drawn, which the host may not have yet."""

    note: Ack | NotLetIn | Note | None = None
    note_serial: int = 0
    reactions: tuple[tuple[int, Reacted], ...] = ()

    def snapshot(self, last_move: int) -> Snapshot | None:
        if self.room_state is None or self.scene is None:
            return None
        boards = dict(self.boards)
        if self.seat is not None and isinstance(self.scene.stage, Lobby):
            boards[self.seat] = self.avatar_board
        for move in self.pending:
            if isinstance(move, Draw) and self.seat is not None:
                id_ = board_id(self.seat, move.board_number)
                boards[id_] = boards.get(id_, Board()).apply(move.edit)
        actions: tuple[Action, ...] = tuple(move.action for move in self.pending if isinstance(move, Act))
        return Snapshot(
            replace(self.room_state, party_words=()) if self.room_state.party_words else self.room_state,
            self.seat,
            self.scene,
            self.scene_at,
            self.scoresheet,
            boards,
            self.histories,
            self.previews,
            actions,
            len(self.pending),
            last_move,
            self.note,
            self.note_serial,
            self.reactions,
        )

    @property
    def avatar_board(self) -> Board:
        seat = self.room_state.seat(self.seat) if self.room_state else None
        return board_with(seat.avatar if seat else ()) if self.avatar is None else self.avatar

    @property
    def uncounted(self) -> tuple[FinishedRound, ...]:
        """The finished rounds that the present host's game lacks."""
        counted = self.room_state.match.rounds if self.room_state and self.room_state.match else ()
        return tuple(round_.sendable() for id_, round_ in self.finished_rounds.items() if id_ not in counted)

    @property
    def board_number(self) -> BoardNumber:
        stage = self.scene and self.scene.stage
        return stage.board_number if isinstance(stage, Playing) else 0

    @property
    def last_stroke(self) -> LastStroke | None:
        draws = (each for each in reversed(self.pending) if isinstance(each, Draw))
        return next((LastStroke(each.round, each.number, each.board_number) for each in draws), None)

    @property
    def deck_lacking(self) -> str:
        """The digest of the party's deck, if this player would need it as host and does not have it."""
        info = self.room_state.deck if self.room_state and self.seat is not None else None
        return info.digest if info and not (self.deck and self.deck.digest == info.digest) else ""

    def with_stored(self, room: RoomState, stored: Iterable[FinishedRound]) -> Self:
        """With what this laptop knew of the room when its app last stopped, unless that is damaged."""
        if not room.is_valid() or self.seat not in {None, *(seat.id for seat in room.seated)}:
            return self
        seats = {seat.id: seat for seat in room.seats}
        rounds = {round_.id: round_ for round_ in stored if round_.is_valid(room.rules, seats)}
        room = replace(room, match=room.match and replace(room.match, rounds=tuple(rounds)))
        return replace(self, room_state=room, finished_rounds=rounds, known_seats=seats)

    def with_move(self, move: Act | Draw) -> Self:
        return replace(self, pending=(*self.pending, move), last_number=move.number)

    def with_note(self, note: Ack | NotLetIn | Note) -> Self:
        return replace(self, note=note, note_serial=self.note_serial + 1)

    def after(self, frame: Sequence[FromHost], now: float) -> Self:
        replica = self
        for message in frame:
            replica = replica._after_message(message, frame, now)
        room, scene = replica.room_state, replica.scene
        if room is None or scene is None or not replica._can_show(scene.stage, room):
            raise MalformedError("The scene does not belong to this room.")
        if replica.seat is not None and all(seat.id != replica.seat for seat in room.seated):
            raise MalformedError("The room has no such seat.")
        return replica

    def _after_message(self, message: FromHost, frame: Sequence[FromHost], now: float) -> Self:
        match message:
            case Edited(board, edit):
                return self._with_edits(board, (edit,))
            case Hovered(board, shapes, mark) if self._is_visible(board):
                preview = Preview(unpack(shapes), mark)
                return replace(self, previews={**self.previews, board: preview}) if preview.is_legal() else self
            case Ack(number, refusal):
                replica = replace(self, pending=tuple(each for each in self.pending if each.number > number))
                return replica.with_note(message) if refusal else replica
            case Scene():
                return self._with_scene(message, now)
            case WholeBoard(board, history):
                return self._with_edits(board, history)
            case Welcome():
                return self._after_welcome(message, frame)
            case RoomState():
                return self._with_room(message, {each.id: each for each in frame if isinstance(each, FinishedRound)})
            case Reacted():
                serial = self.reactions[-1][0] + 1 if self.reactions else 0
                return replace(self, reactions=(*self.reactions, (serial, message))[-_REACTIONS_KEPT:])
            case OwnDeck():
                return replace(self, deck=message)
            case NotLetIn() | Note():
                return self.with_note(message)
        return self

    def _in_round(self, round_id: str, pending: tuple[Act | Draw, ...] = (), last_number: int = 0) -> Self:
        return replace(
            self, round=round_id, boards={}, histories={}, previews={}, pending=pending, last_number=last_number
        )

    def _after_welcome(self, welcome: Welcome, frame: Sequence[FromHost]) -> Self:
        """Keeps the pending moves that the host has not taken and can still take."""
        stages = (each.stage for each in frame if isinstance(each, Scene))
        open_boards = {stage.board_number for stage in stages if isinstance(stage, Playing) and stage.may_draw}
        untaken = [each for each in self.pending if each.round != welcome.round or each.number > welcome.taken]
        usable = [
            each
            for each in untaken
            if each.round == welcome.round and (isinstance(each, Act) or each.board_number in open_boards)
        ]
        # A refusal is not journalled, so a resumed host may have counted fewer moves than this guest has.
        pending = tuple(replace(each, number=number) for number, each in enumerate(usable, welcome.taken + 1))
        replica = replace(self, seat=welcome.seat)._in_round(welcome.round, pending, welcome.taken + len(pending))
        has_lost_ink = any(isinstance(each, Draw) and each not in usable for each in untaken)
        return replica.with_note(Note(NoteCode.DRAWING_TOO_LATE)) if has_lost_ink else replica

    def _with_scene(self, scene: Scene, now: float) -> Self:
        stage = scene.stage
        round_id, visible = (stage.round, stage.boards) if isinstance(stage, Playing) else ("", ())
        replica = self if round_id == self.round else self._in_round(round_id)
        # A pen that was down when its owner finished or dropped out never reports that it has lifted.
        goes_on = self.scene and self.scene.step == scene.step and not scene.hold
        return replace(
            replica,
            scene=scene,
            scene_at=now,
            boards=_only(visible, replica.boards),
            histories=_only(visible, replica.histories),
            previews=_only([id_ for id_ in visible if goes_on and drawer_of(id_) in scene.present], replica.previews),
        )

    def _with_edits(self, id_: BoardId, edits: BoardHistory) -> Self:
        board, history = self.boards.get(id_, Board()), self.histories.get(id_, ()) + edits
        if not self._is_visible(id_) or len(history) > MAX_CHANGES_PER_BOARD or not is_drawable(edits, board):
            raise MalformedError("The board is not legal.")
        for edit in edits:
            board = board.apply(edit)
        return replace(
            self,
            boards={**self.boards, id_: board},
            histories={**self.histories, id_: history},
            previews=_only(self.previews.keys() - {id_}, self.previews),
        )

    def _with_room(self, room: RoomState, arrived: Mapping[str, FinishedRound]) -> Self:
        match, before = room.match, self.room_state and self.room_state.match
        is_same_game = match and before and (match.id, match.game) == (before.id, before.game)
        rounds = {**(self.finished_rounds if is_same_game else {}), **arrived}
        seats = {seat.id: seat for seat in room.seats}
        counted = [rounds.get(id_) for id_ in match.rounds] if match else []
        if not (
            room.is_valid()
            and len(rounds) <= MAX_ROUNDS
            and all(round_.is_valid(room.rules, seats) for round_ in arrived.values())
            and all(round_ and set(round_.players) <= seats.keys() for round_ in counted)
        ):
            raise MalformedError("The room's state does not add up.")
        played = {seat for round_ in rounds.values() for seat in round_.players}
        scoresheet = Scoresheet.of(room, rounds, self.seat)
        return replace(
            self,
            room_state=room,
            finished_rounds=rounds,
            known_seats=_only(played, {**self.known_seats, **seats}),
            # An unchanged scoresheet stays the same object, which makes it quick to compare after every frame.
            scoresheet=self.scoresheet if scoresheet == self.scoresheet else scoresheet,
        )

    def _is_visible(self, board: BoardId) -> bool:
        return self.scene is not None and isinstance(self.scene.stage, Playing) and board in self.scene.stage.boards

    def _can_show(self, stage: Stage, room: RoomState) -> bool:
        if room.match is None:
            return isinstance(stage, Lobby)
        match stage:
            case Playing(view=view, players=players, may_draw=may_draw):
                return room.rules.owns(view) and (self.seat in players or not (view.needs_seat or may_draw))
            case Revealing(id_, beat):
                outcome = self.finished_rounds[id_].outcome if id_ in room.match.rounds else None
                return outcome is not None and beat < len(room.rules.beats(outcome))
        return not isinstance(stage, Lobby)


def _only(ids: Collection[int], by_id: Mapping[int, T]) -> dict[int, T]:
    return {id_: value for id_, value in by_id.items() if id_ in ids}
