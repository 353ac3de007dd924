"""The scoreboard of a whole evening. It is part of the room's state, so every laptop has it.

The games' own points cannot be compared, so a game is worth one point for each player who finished behind you.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from circline.games.rules import SeatId
from circline.room.model.players import Player
from circline.room.model.room_state import MAX_RESULTS, MAX_SEATS, GameResult, RoomState
from circline.room.model.scoresheet import Scoresheet


class EveningScore(NamedTuple):
    player: Player
    place: int
    points: int
    wins: int


def with_result(room: RoomState, scoresheet: Scoresheet) -> RoomState:
    """Counting a game again replaces its result. A game whose rounds were all skipped does not count."""
    if not any(round_.outcome for round_ in scoresheet.finished_rounds):
        return room
    match = scoresheet.match
    results = {result.match: result for result in room.results}
    places = scoresheet.places() if match.is_scored else {}
    results[match.id] = GameResult(match.id, match.game, places)
    former = (player for player in room.ranked_players if player.id not in places)
    players = (*former, *(player for player in scoresheet.players if player.id in places))[-MAX_SEATS:]
    return replace(room, results=tuple(results.values())[-MAX_RESULTS:], ranked_players=players)


def evening_scores(room: RoomState, games: int | None = None) -> list[EveningScore]:
    """After the first `games` games, or after all. Best first; of players with equal points, more wins is better."""
    players = {player.id: player for player in room.ranked_players}
    players |= {seat.id: seat.as_scored() for seat in room.seats if seat.id in players}
    totals = {seat: _total(room.results[:games], seat) for seat in players}
    return [
        EveningScore(players[seat], 1 + sum(other > totals[seat] for other in totals.values()), *totals[seat])
        for seat in sorted(totals, key=totals.__getitem__, reverse=True)
    ]


def _total(results: Sequence[GameResult], seat: SeatId) -> tuple[int, int]:
    played = [result.places for result in results if seat in result.places]
    points = sum(other > places[seat] for places in played for other in places.values())
    # Where everyone shares the first place, nobody has beaten anybody.
    return points, sum(places[seat] == 1 < max(places.values()) for places in played)
