"""Everything that a host must not forget. It is rebuilt by applying the journal's entries in order.

Entries hold results, never seeds or requests, so applying them decides nothing again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from circline.games.boards import BoardId, BoardNumber, board_id, drawer_of
from circline.games.registry import AnyDeal, AnyEvent
from circline.games.rules import AnyRules, SeatId, Seats
from circline.geometry.board import Board, Edit, Item
from circline.room.model.corrections import Correction, Corrections
from circline.room.model.fields import Count, Id
from circline.room.model.room_state import RoomState
from circline.room.model.scoresheet import FinishedRound, Scoresheet, changes_in
from circline.room.protocol.commands import Correct
from circline.room.protocol.messages import OwnDeck


class Dealt(Struct, frozen=True, tag="dealt"):
    """A round begins. With the id of the open round, newcomers are dealt into it, and its moves still stand."""

    id: Id
    players: Seats
    deal: AnyDeal


class AppliedMove(Struct, frozen=True, tag="step", omit_defaults=True):
    """The events or the edit that one move led to. It has no seat when the room moved on by itself."""

    seat: SeatId | None = None
    number: Count = 0
    events: tuple[AnyEvent, ...] = ()
    edit: Edit | None = None
    stand_in: bool = False
    board_number: BoardNumber = 0


class Withdrawn(Struct, frozen=True, tag="withdrawn"):
    """The open round is dropped, and counts as nobody's turn."""


Entry = RoomState | OwnDeck | Dealt | AppliedMove | Withdrawn | FinishedRound


class Journal(Protocol):
    """Writing never raises: a full disk is reported elsewhere, and the game goes on."""

    def rewrite(self, entries: Sequence[Entry]) -> None: ...

    def append(self, entry: Entry) -> bool:
        """Returns whether the entry was written. After one failure, all fail until the journal is rewritten."""

    def close(self, *, keep: bool) -> None: ...


class OpenRound:
    def __init__(self, dealt: Dealt, rules: AnyRules) -> None:
        self.id, self.players, self.deal, self.rules = dealt.id, dealt.players, dealt.deal, rules
        self.state = rules.open(dealt.deal)
        self.boards: defaultdict[BoardId, Board] = defaultdict(Board, dict.fromkeys(dealt.players, Board()))
        self.histories: dict[BoardId, list[Edit]] = {}
        self.changes: Counter[BoardId] = Counter()
        self.taken = dict.fromkeys(dealt.players, 0)
        self.taken_by_stand_ins = dict.fromkeys(dealt.players, 0)
        """A stand-in's moves are numbered separately, so that they are not taken for its player's offline moves."""
        self.before_stand_in: dict[BoardId, Board] = {}
        """A board as its player last saw it, if a stand-in has changed it since."""
        self.unsent: dict[SeatId, str] = {}
        """What players have typed and not sent, in the order in which they stopped typing. It is not journalled."""
        self._drawn_by_stand_ins: set[tuple[BoardId, Item]] = set()

    @property
    def stand_ins(self) -> tuple[SeatId, ...]:
        """The seats whose boards still show something that a stand-in drew."""
        shown = (board for board, item in self._drawn_by_stand_ins if item in self.boards[board].items)
        return tuple(sorted(set(map(drawer_of, shown))))

    @property
    def counts(self) -> dict[SeatId, int]:
        return {seat: self.boards[self.board_of(seat)].count for seat in self.players}

    def board_of(self, seat: SeatId) -> BoardId:
        return board_id(seat, self.rules.board_number(self.state, seat))

    def numbers(self, *, stand_in: bool) -> dict[SeatId, int]:
        return self.taken_by_stand_ins if stand_in else self.taken

    def accept_stand_ins_work(self, seat: SeatId) -> None:
        """The player is back and has seen their boards, so what they draw from here on is added to them."""
        self.before_stand_in = {id_: board for id_, board in self.before_stand_in.items() if drawer_of(id_) != seat}

    def apply(self, move: AppliedMove) -> None:
        for event in move.events:
            self.state = self.rules.evolve(self.state, event)
        if move.seat is not None:
            self.numbers(stand_in=move.stand_in)[move.seat] = move.number
            if move.edit:
                self._draw(board_id(move.seat, move.board_number), move.edit, stand_in=move.stand_in)

    def _draw(self, board: BoardId, edit: Edit, *, stand_in: bool) -> None:
        if drawer_of(board) not in self.players:
            raise KeyError(board)
        if stand_in:
            self.before_stand_in.setdefault(board, self.boards[board])
            self._drawn_by_stand_ins.update((board, item) for item in edit.added)
        else:
            self.before_stand_in.pop(board, None)
        self.boards[board] = self.boards[board].apply(edit)
        self.histories.setdefault(board, []).append(edit)
        self.changes[board] += changes_in(edit)


class Ledger:
    def __init__(self, room: RoomState, entries: Iterable[Entry] = ()) -> None:
        self.room_state = room
        self.deck: OwnDeck | None = None
        self.finished_rounds: dict[str, FinishedRound] = {}
        self.round: OpenRound | None = None
        self._journal: Journal | None = None
        self.open_entries: list[Entry] = []
        for entry in entries:
            self.commit(entry)
        if (note := self.room_state.deck) and not (self.deck and len(self.deck.deck.vocabulary) >= note.words):
            self.room_state = replace(self.room_state, deck=None)

    @property
    def scoresheet(self) -> Scoresheet | None:
        return Scoresheet.of(self.room_state, self.finished_rounds)

    def has_dealt_in(self, seat: SeatId) -> bool:
        playing = self.round is not None and seat in self.round.players
        return playing or any(seat in round_.scored_seats for round_ in self.finished_rounds.values())

    def write_to(self, journal: Journal) -> None:
        self._journal = journal
        self._rewrite()

    def commit(self, entry: Entry) -> None:
        """Apply the entry and write it to the journal. A move is acknowledged only after this returns."""
        before = self.room_state.match
        self._apply(entry)
        if (before and before.id) != ((match := self.room_state.match) and match.id):
            self.finished_rounds.clear()
            self._rewrite()
        elif self._journal is not None and not self._journal.append(entry) and isinstance(entry, FinishedRound):
            self._rewrite()

    def amend(self, room: RoomState) -> None:
        if room != self.room_state:
            self.commit(room)

    def correct(self, command: Correct) -> None:
        """Only the last round can be corrected, and only until the next is dealt."""
        if (match := self.room_state.match) and self.round is None and match.rounds[-1:] == (command.round,):
            self.add_corrections((Correction(len(match.corrections), command.round, command.seat, command.points),))

    def add_corrections(self, corrections: Corrections) -> None:
        if match := self.room_state.match:
            self.amend(replace(self.room_state, match=match.with_corrections(corrections)))

    def _apply(self, entry: Entry) -> None:
        match entry:
            case AppliedMove() if self.round is not None:
                self.round.apply(entry)
                self.open_entries.append(entry)
            case Dealt() if self.room_state.is_playing:
                moves = self.open_entries[1:] if self.round and self.round.id == entry.id else []
                self.round, self.open_entries = OpenRound(entry, self.room_state.rules), [entry]
                for move in moves:
                    self._apply(move)
            case Withdrawn():
                self.round, self.open_entries = None, []
            case FinishedRound() if match := self.room_state.match:
                self.finished_rounds[entry.id] = entry
                if entry.id not in match.rounds:
                    self.room_state = replace(self.room_state, match=replace(match, rounds=(*match.rounds, entry.id)))
            case RoomState():
                self.room_state = entry
            case OwnDeck():
                self.deck = entry
            case _:
                raise ValueError(entry)
        if self.round is not None and (self.round.id in self.finished_rounds or not self.room_state.is_playing):
            self.round, self.open_entries = None, []

    def _rewrite(self) -> None:
        if self._journal is not None:
            # Applying a finished round adds its id to the match again, so a journal cut short here is still valid.
            match = self.room_state.match
            room = replace(self.room_state, match=match and replace(match, rounds=()))
            finished_rounds = [self.finished_rounds[id_] for id_ in match.rounds] if match else []
            self._journal.rewrite([room, *filter(None, [self.deck]), *finished_rounds, *self.open_entries])
