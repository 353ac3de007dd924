"""The guest's side of exchanging finished rounds. `room/host/game_exchange.py` describes the exchange."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from circline.room.client.guest import Guest
from circline.room.model.archive import Archive
from circline.room.model.players import Seat
from circline.room.model.room_state import Match, RoomState
from circline.room.model.scoresheet import FinishedRound, Scoresheet
from circline.room.protocol.messages import (
    EarlierGame,
    FromGuest,
    FromHost,
    GameEnded,
    GamesHeld,
    MissingCorrections,
    MissingRound,
    Received,
    SendGame,
    Welcome,
)


class GuestExchange:
    def __init__(self, archive: Archive, guest: Guest) -> None:
        self._archive, self._guest = archive, guest

    def answers(self, messages: Sequence[FromHost], before: RoomState | None) -> Iterator[FromGuest]:
        """What to send after a frame that the guest has taken in. `before` is the state that it had until then."""
        if (room := self._guest.replica.room_state) is None:
            return
        is_welcome = isinstance(messages[0], Welcome)
        if (arrived := tuple(each.id for each in messages if isinstance(each, FinishedRound))) or is_welcome:
            yield Received(arrived)
        if is_welcome and room.match:
            yield from self._missing_rounds(room, room.match, before)
        if is_welcome or (before is not None and before.match and not room.is_current(before.match.id)):
            earlier = self._archive.earlier_games((*(before.games if before else ()), *room.games), room.match)
            yield GamesHeld(tuple(scoresheet.match for scoresheet in earlier))
        for message in messages:
            match message:
                case SendGame(theirs):
                    yield from _parts(self._archive.get(theirs), theirs)
                case EarlierGame(scoresheet) if scoresheet.is_valid():
                    me = self._guest.replica.seat
                    has_played = any(player.id == me for player in scoresheet.players)
                    self._archive.add(replace(scoresheet, me=me if has_played else None))

    def _missing_rounds(
        self, room: RoomState, match: Match, before: RoomState | None
    ) -> Iterator[MissingRound | MissingCorrections | GameEnded]:
        ours = self._archive.get(match)
        if match.lacks_corrections_of(ours.match):
            yield MissingCorrections(match.id, ours.match.corrections)
        seats = {each.id: Seat.of(each) for each in ours.players}
        seats |= self._guest.replica.known_seats
        lacking = [round_ for round_ in ours.finished_rounds if round_.id not in match.rounds]
        for round_ in lacking:
            yield MissingRound(match.id, round_.sendable(), tuple(seats[seat] for seat in round_.players))
        # A saved game does not say whether anyone else saw it end, so it never ends a game that others are playing.
        was_finished = ours.match.over and bool(lacking) and not self._has_other_guests(room)
        if not match.over and (was_finished or (before is not None and before.progress > room.progress)):
            yield GameEnded(match.id)

    def _has_other_guests(self, room: RoomState) -> bool:
        snapshot = self._guest.snapshot()
        others = {seat.id for seat in room.seated if not seat.played_by_host} - {room.host, self._guest.replica.seat}
        return snapshot is not None and not others.isdisjoint(snapshot.scene.present)


def _parts(ours: Scoresheet, theirs: Match) -> Iterator[EarlierGame]:
    """A guest's frame has room for one round. The last part has none, and says whether the game is over."""
    for round_ in ours.finished_rounds:
        if round_.id not in theirs.rounds:
            match = replace(ours.match, rounds=(round_.id,), over=False)
            yield EarlierGame(Scoresheet(match, ours.players, (round_.sendable(),)))
    yield EarlierGame(Scoresheet(replace(ours.match, rounds=()), (), ()))
