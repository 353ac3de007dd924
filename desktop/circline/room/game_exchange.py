"""Host and guest give each other the rounds that only one of them has, so that every saved game ends up whole.

The current game: the host sends its rounds with the record, and a guest hands over any others when it is let in.
Earlier games: a guest lists what it has (`GamesHeld`), and the host asks for what it lacks itself (`SendGame`)
and sends what the guest lacks (`EarlierGame`).
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from circline.games.rules import SeatId
from circline.room.archive import Archive
from circline.room.guest import Guest
from circline.room.messages import (
    EarlierGame,
    FromGuest,
    FromHost,
    GameEnded,
    GamesHeld,
    HandOver,
    Received,
    SendGame,
    Welcome,
)
from circline.room.record import Match, Record, Seat
from circline.room.scoresheet import Chapter, Scoresheet


class HostExchange:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def requests(self, held: Mapping[str, Match], record: Record) -> Iterator[SendGame]:
        """For the games of which a guest holds more than this host."""
        for theirs in held.values():
            ours = self._archive.get(theirs).match
            if _has_more(theirs, ours) and not _is_current(theirs, record):
                yield SendGame(ours)

    def deliveries(self, held: dict[str, Match], seat: SeatId | None, record: Record) -> Iterator[EarlierGame]:
        """The games of which a guest lacks something, if it holds part of them or played in them. Updates `held`."""
        for sheet in self._archive.earlier_games(record.games, record.match):
            ours, theirs = sheet.match, held.get(sheet.match.id)
            if theirs is None:
                is_lacking = any(player.id == seat for player in sheet.players)
            else:
                is_lacking = _has_more(ours, theirs) or (not _has_more(theirs, ours) and ours.rounds != theirs.rounds)
            if is_lacking:
                held[ours.id] = ours
                yield EarlierGame(replace(sheet, me=None))

    def take(self, part: Scoresheet, record: Record) -> None:
        if part.is_sound() and not _is_current(part.match, record):
            self._archive.add(replace(part, me=None), only_relaying=True)


class GuestExchange:
    def __init__(self, archive: Archive, guest: Guest) -> None:
        self._archive, self._guest = archive, guest

    def answers(self, messages: Sequence[FromHost], before: Record | None) -> Iterator[FromGuest]:
        """What to send after a frame that the guest has taken in. `before` is the record that it had until then."""
        if (record := self._guest.record) is None:
            return
        is_welcome = isinstance(messages[0], Welcome)
        if (arrived := tuple(each.id for each in messages if isinstance(each, Chapter))) or is_welcome:
            yield Received(arrived)
        if is_welcome and record.match:
            yield from self._hand_over(record, record.match, before)
        if is_welcome or (before is not None and before.match and not _is_current(before.match, record)):
            earlier = self._archive.earlier_games((*(before.games if before else ()), *record.games), record.match)
            yield GamesHeld(tuple(sheet.match for sheet in earlier))
        for message in messages:
            match message:
                case SendGame(theirs):
                    yield from _parts(self._archive.get(theirs), theirs)
                case EarlierGame(sheet) if sheet.is_sound():
                    seats = [player.id for player in sheet.players]
                    self._archive.add(replace(sheet, me=self._guest.seat if self._guest.seat in seats else None))

    def _hand_over(self, record: Record, match: Match, before: Record | None) -> Iterator[HandOver | GameEnded]:
        ours = self._archive.get(match)
        seats = {each.id: Seat(each.id, each.name, each.mark, each.computer) for each in ours.players}
        seats |= self._guest.cast
        lacking = [chapter for chapter in ours.chapters if chapter.id not in match.rounds]
        for chapter in lacking:
            yield HandOver(match.id, chapter.sendable(), tuple(seats[seat] for seat in chapter.players))
        # A saved game does not say whether anyone else saw it end, so it never ends a game that others are playing.
        was_finished = ours.match.over and bool(lacking) and not self._has_company(record)
        if not match.over and (was_finished or (before is not None and before.progress > record.progress)):
            yield GameEnded(match.id)

    def _has_company(self, record: Record) -> bool:
        snapshot = self._guest.snapshot()
        others = {seat.id for seat in record.seated if not seat.played_by_host} - {record.host, self._guest.seat}
        return snapshot is not None and not others.isdisjoint(snapshot.scene.present)


def _parts(ours: Scoresheet, theirs: Match) -> Iterator[EarlierGame]:
    """A guest's frame has room for one round. The last part has none, and says whether the game is over."""
    for chapter in ours.chapters:
        if chapter.id not in theirs.rounds:
            match = replace(ours.match, rounds=(chapter.id,), over=False)
            yield EarlierGame(Scoresheet(match, ours.players, (chapter.sendable(),)))
    yield EarlierGame(Scoresheet(replace(ours.match, rounds=()), (), ()))


def _has_more(one: Match, other: Match) -> bool:
    return one.over > other.over or not set(one.rounds) <= set(other.rounds)


def _is_current(match: Match, record: Record) -> bool:
    return record.match is not None and record.match.id == match.id
