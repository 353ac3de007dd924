"""Host and guest give each other the rounds that only one of them has, so that every saved game ends up whole.

The current game: the host sends its rounds with the record, and a guest hands over any others when it is let in.
Earlier games: a guest lists what it has (`GamesHeld`), and the host asks for what it lacks itself (`SendGame`)
and sends what the guest lacks (`EarlierGame`).
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from circline.games.rules import SeatId
from circline.room.model.archive import Archive
from circline.room.model.room_state import Match, RoomState
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.messages import (
    EarlierGame,
    SendGame,
)


class HostExchange:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def requests(self, held: Mapping[str, Match], room: RoomState) -> Iterator[SendGame]:
        """For the games of which a guest holds more than this host."""
        for theirs in held.values():
            ours = self._archive.get(theirs).match
            if _has_more(theirs, ours) and not _is_current(theirs, room):
                yield SendGame(ours)

    def deliveries(self, held: dict[str, Match], seat: SeatId | None, room: RoomState) -> Iterator[EarlierGame]:
        """The games of which a guest lacks something, if it holds part of them or played in them. Updates `held`."""
        for scoresheet in self._archive.earlier_games(room.games, room.match):
            ours, theirs = scoresheet.match, held.get(scoresheet.match.id)
            if theirs is None:
                is_lacking = any(player.id == seat for player in scoresheet.players)
            else:
                is_lacking = _has_more(ours, theirs) or (not _has_more(theirs, ours) and ours.rounds != theirs.rounds)
            if is_lacking:
                held[ours.id] = ours
                yield EarlierGame(replace(scoresheet, me=None))

    def take(self, part: Scoresheet, room: RoomState) -> None:
        if part.is_valid() and not _is_current(part.match, room):
            self._archive.add(replace(part, me=None), only_relaying=True)


def _has_more(one: Match, other: Match) -> bool:
    return one.over > other.over or not set(one.rounds) <= set(other.rounds)


def _is_current(match: Match, room: RoomState) -> bool:
    return room.match is not None and room.match.id == match.id
