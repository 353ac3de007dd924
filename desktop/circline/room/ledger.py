"""Everything that a host must not forget, as the fold of its journal.

Entries hold results, never seeds or requests, so folding decides nothing again.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from circline.games.registry import AnyDeal, AnyEvent
from circline.games.rules import Game, SeatId, Seats
from circline.geometry.board import Board, Edit, Item
from circline.room.messages import OwnDeck
from circline.room.record import Count, Id, Record
from circline.room.scoresheet import Chapter, Scoresheet, changes_in
from circline.words.dealer import vocabulary


class Dealt(Struct, frozen=True, tag="dealt"):
    id: Id
    players: Seats
    deal: AnyDeal


class Step(Struct, frozen=True, tag="step", omit_defaults=True):
    """All that one action did. It has no seat when the room itself moved on."""

    seat: SeatId | None = None
    number: Count = 0
    events: tuple[AnyEvent, ...] = ()
    edit: Edit | None = None
    stand_in: bool = False


class Withdrawn(Struct, frozen=True, tag="withdrawn"):
    """The open round is dropped, and counts as nobody's turn."""


Entry = Record | OwnDeck | Dealt | Step | Withdrawn | Chapter


class Journal(Protocol):
    """Writing never raises: a full disk is reported elsewhere, and the game goes on."""

    def rewrite(self, entries: Sequence[Entry]) -> None: ...

    def append(self, entry: Entry) -> bool:
        """Once this has failed, it fails until the journal is rewritten."""

    def close(self, *, keep: bool) -> None: ...


class OpenRound:
    def __init__(self, dealt: Dealt, rules: Game) -> None:
        self.id, self.players, self.deal, self.rules = dealt.id, dealt.players, dealt.deal, rules
        self.state = rules.open(dealt.deal)
        self.boards = dict.fromkeys(dealt.players, Board())
        self.histories: dict[SeatId, list[Edit]] = {seat: [] for seat in dealt.players}
        self.changes = dict.fromkeys(dealt.players, 0)
        self.taken = dict.fromkeys(dealt.players, 0)
        self.taken_by_stand_ins = dict.fromkeys(dealt.players, 0)
        """Numbered apart, or a stand-in's moves would pass for the ones that its player made offline."""
        self.before_stand_in: dict[SeatId, Board] = {}
        """A board as its player last saw it, if a stand-in has changed it since."""
        self._drawn_by_stand_ins: set[tuple[SeatId, Item]] = set()

    @property
    def stand_ins(self) -> tuple[SeatId, ...]:
        """Whose boards still show something that a stand-in drew."""
        return tuple(sorted({seat for seat, item in self._drawn_by_stand_ins if item in self.boards[seat].items}))

    def numbers(self, *, stand_in: bool) -> dict[SeatId, int]:
        return self.taken_by_stand_ins if stand_in else self.taken

    def apply(self, step: Step) -> None:
        for event in step.events:
            self.state = self.rules.evolve(self.state, event)
        if step.seat is not None:
            self.numbers(stand_in=step.stand_in)[step.seat] = step.number
            if step.edit and step.stand_in:
                self.before_stand_in.setdefault(step.seat, self.boards[step.seat])
                self._drawn_by_stand_ins.update((step.seat, item) for item in step.edit.added)
            elif step.edit:
                self.before_stand_in.pop(step.seat, None)
            if step.edit:
                self.boards[step.seat] = self.boards[step.seat].apply(step.edit)
                self.histories[step.seat].append(step.edit)
                self.changes[step.seat] += changes_in(step.edit)


class Ledger:
    def __init__(self, record: Record, entries: Iterable[Entry] = ()) -> None:
        self.record = record
        self.deck: OwnDeck | None = None
        self.chapters: dict[str, Chapter] = {}
        self.round: OpenRound | None = None
        self._journal: Journal | None = None
        self.open_entries: list[Entry] = []
        for entry in entries:
            self.commit(entry)
        if (note := self.record.deck) and not (self.deck and len(vocabulary(self.deck.deck)) >= note.words):
            self.record = replace(self.record, deck=None)

    @property
    def sheet(self) -> Scoresheet | None:
        return Scoresheet.of(self.record, self.chapters)

    def has_dealt_in(self, seat: SeatId) -> bool:
        playing = self.round is not None and seat in self.round.players
        return playing or any(seat in chapter.players for chapter in self.chapters.values())

    def keep_in(self, journal: Journal) -> None:
        self._journal = journal
        self._rewrite()

    def commit(self, entry: Entry) -> None:
        """Returns once the entry is in the journal, so that nothing is acknowledged before."""
        before = self.record.match
        self._apply(entry)
        if (before and before.id) != ((match := self.record.match) and match.id):
            self.chapters.clear()
            self._rewrite()
        elif self._journal is not None and not self._journal.append(entry) and isinstance(entry, Chapter):
            self._rewrite()

    def amend(self, record: Record) -> None:
        if record != self.record:
            self.commit(record)

    def _apply(self, entry: Entry) -> None:
        match entry:
            case Step() if self.round is not None:
                self.round.apply(entry)
                self.open_entries.append(entry)
            case Dealt() if self.record.is_playing:
                self.round, self.open_entries = OpenRound(entry, self.record.rules), [entry]
            case Withdrawn():
                self.round, self.open_entries = None, []
            case Chapter() if match := self.record.match:
                self.chapters[entry.id] = entry
                if entry.id not in match.rounds:
                    self.record = replace(self.record, match=replace(match, rounds=(*match.rounds, entry.id)))
            case Record():
                self.record = entry
            case OwnDeck():
                self.deck = entry
            case _:
                raise ValueError(entry)
        if self.round is not None and (self.round.id in self.chapters or not self.record.is_playing):
            self.round, self.open_entries = None, []

    def _rewrite(self) -> None:
        if self._journal is not None:
            # The chapters put themselves back in the record, so a journal cut among them still adds up.
            match = self.record.match
            record = replace(self.record, match=match and replace(match, rounds=()))
            chapters = [self.chapters[id_] for id_ in match.rounds] if match else []
            self._journal.rewrite([record, *filter(None, [self.deck]), *chapters, *self.open_entries])
