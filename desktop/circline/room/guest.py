"""A client's model of the room. It outlives its links, and keeps what the host has not yet acknowledged."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from circline.games.rules import Action, SeatId
from circline.geometry.board import Board, Edit
from circline.geometry.shapes import Shape, flaw_of
from circline.room.limits import MAX_PREVIEW_SHAPES
from circline.room.messages import (
    Ack,
    Act,
    Draw,
    Edited,
    FromGuest,
    FromHost,
    HandOver,
    Hover,
    Hovered,
    MalformedError,
    Missed,
    OwnDeck,
    Welcome,
    WholeBoard,
    encode,
    from_host,
)
from circline.room.ports import Clock, Link
from circline.room.record import MAX_ROUNDS, Record
from circline.room.scene import Playing, Scene
from circline.room.scoresheet import Chapter, History, Scoresheet, is_drawable
from circline.room.snapshot import Snapshot


class Guest:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.link: Link | None = None
        self.record: Record | None = None
        self.deck: OwnDeck | None = None
        self.chapters: dict[str, Chapter] = {}
        self.sheet: Scoresheet | None = None
        self.seat: SeatId | None = None
        self.pending: list[Act | Draw] = []
        self._round, self._number, self._submitted = "", 0, 0
        self._scene: Scene | None = None
        self._scene_at = 0.0
        self._flowing = False
        self._boards: dict[SeatId, Board] = {}
        self._histories: dict[SeatId, History] = {}
        self._previews: dict[SeatId, tuple[Shape, ...]] = {}
        self._note: Ack | Missed | None = None

    def snapshot(self) -> Snapshot | None:
        if self.record is None or self._scene is None:
            return None
        boards = dict(self._boards)
        for message in self.pending:
            if isinstance(message, Draw) and self.seat is not None:
                boards[self.seat] = boards.get(self.seat, Board()).apply(message.edit)
        return Snapshot(
            self.record,
            self.seat,
            self._scene,
            self._scene_at,
            self.sheet,
            boards,
            dict(self._histories),
            dict(self._previews),
            tuple(message.action for message in self.pending if isinstance(message, Act)),
            len(self.pending),
            self._submitted,
            self._note,
        )

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self._submitted += 1
        if round_id == self._round:
            self._number += 1
            message = (
                Draw(round_id, self._number, move) if isinstance(move, Edit) else Act(round_id, self._number, move)
            )
            self.pending.append(message)
            if self._flowing:
                self.say(message)

    def hover(self, shapes: tuple[Shape, ...]) -> None:
        if self._flowing and self._round:
            self.say(Hover(self._round, shapes[:MAX_PREVIEW_SHAPES]))

    def say(self, message: FromGuest) -> None:
        if self.link is not None:
            self.link.send(encode(message))

    def detach(self) -> None:
        self.link, self._flowing, self._previews = None, False, {}

    def hear(self, messages: Sequence[FromHost]) -> None:
        """Take in one frame. Raises `MalformedError` for one that makes no sense."""
        arrived = {each.id: each for each in messages if isinstance(each, Chapter)}
        for message in messages:
            match message:
                case Edited(seat, edit):
                    self._extend(seat, (edit,))
                case Hovered(seat, shapes) if self._is_visible(seat) and not any(map(flaw_of, shapes)):
                    self._previews[seat] = shapes
                case Ack(number, refusal):
                    self.pending = [each for each in self.pending if each.number > number]
                    self._note = message if refusal else self._note
                case Scene():
                    self._show(message)
                case WholeBoard(seat, history):
                    self._extend(seat, history)
                case Welcome():
                    self._resume(message)
                case Record():
                    self._file(message, arrived, welcomed=isinstance(messages[0], Welcome))
                case OwnDeck():
                    self.deck = message
                case Missed():
                    self._note = message
        flowing = self._scene is not None and self._scene.hold is None
        if flowing and not self._flowing:
            for each in self.pending:
                self.say(each)
        self._flowing = flowing

    def _resume(self, welcome: Welcome) -> None:
        # A refusal is not journalled, so a resumed host may have counted fewer actions than we have.
        untaken = [each for each in self.pending if each.round == welcome.round and each.number > welcome.taken]
        self.pending = [replace(each, number=number) for number, each in enumerate(untaken, welcome.taken + 1)]
        self.seat, self._round, self._number = welcome.seat, welcome.round, welcome.taken + len(untaken)
        self._boards, self._histories, self._previews, self._flowing = {}, {}, {}, False

    def _show(self, scene: Scene) -> None:
        stage = scene.stage
        if self.record is None or (isinstance(stage, Playing) and not self.record.rules.owns(stage.view)):
            raise MalformedError("The scene belongs to another game.")
        if (round_id := stage.round if isinstance(stage, Playing) else "") != self._round:
            self._round, self._number, self.pending = round_id, 0, []
            self._boards, self._histories, self._previews = {}, {}, {}
        if isinstance(stage, Playing):
            # A pen that was down when its owner finished or dropped out never says that it has lifted.
            drawing = set(scene.present) if self._scene and self._scene.step == scene.step else set()
            self._previews = {seat: shapes for seat, shapes in self._previews.items() if seat in drawing}
        self._scene, self._scene_at = scene, self._clock.time()

    def _extend(self, seat: SeatId, edits: History) -> None:
        board = self._boards.get(seat, Board())
        if not self._is_visible(seat) or not is_drawable(edits, board):
            raise MalformedError("The board is not legal.")
        for edit in edits:
            board = board.apply(edit)
        self._boards[seat] = board
        self._histories[seat] = self._histories.get(seat, ()) + edits
        self._previews.pop(seat, None)

    def _is_visible(self, seat: SeatId) -> bool:
        return self._scene is not None and isinstance(self._scene.stage, Playing) and seat in self._scene.stage.boards

    def _file(self, record: Record, arrived: dict[str, Chapter], *, welcomed: bool) -> None:
        match, before = record.match, self.record and self.record.match
        held = self.chapters if match and before and match.id == before.id else {}
        seats = [seat.id for seat in record.seats]
        chapters = held | arrived
        sound = all(chapter.is_sound(record.rules, seats) for chapter in arrived.values())
        if not sound or len(chapters) > MAX_ROUNDS or (match and not set(match.rounds) <= chapters.keys()):
            raise MalformedError("The scored rounds do not add up.")
        self.record, self.chapters = record, chapters
        if (sheet := Scoresheet.of(record, chapters, self.seat)) != self.sheet:
            self.sheet = sheet
        if match and welcomed:
            for id_, chapter in chapters.items():
                if id_ not in match.rounds:
                    self.say(HandOver(match.id, chapter.flattened()))


class InsideGuest(Guest):
    """A guest inside the host's own app, whose one link needs no handshake: a computer, or the big screen."""

    def __init__(self, clock: Clock, on_change: Callable[[Snapshot | None], None]) -> None:
        super().__init__(clock)
        self._on_change = on_change

    def opened(self, link: Link) -> None:
        self.link = link

    def received(self, frame: bytes) -> None:
        self.hear(from_host(frame))
        self._on_change(self.snapshot())

    def closed(self) -> None:
        self.detach()
        self._on_change(None)
