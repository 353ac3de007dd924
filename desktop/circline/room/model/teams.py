"""Who is in which team, and the best scores of those who play together."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from circline.games.rules import TEAM_LENGTH, TOGETHER, SeatId
from circline.room.model.fields import digest
from circline.room.model.players import Player
from circline.room.model.room_state import Match, RoomState
from circline.words.spelling import identity


def rival_teams(room: RoomState) -> range:
    """The numbers of the teams that play against each other, if any do."""
    teams = room.rules.teams(room.options_in_play)
    return range(1, teams + 1 if teams > TOGETHER else 1)


def with_teams_made(room: RoomState) -> RoomState:
    """A newcomer joins the smallest team. In the lobby, teams that cannot play as they are start afresh."""
    teams, sizes = rival_teams(room), Counter(seat.team for seat in room.seated)
    too_small = any(sizes[team] < room.rules.smallest_team for team in teams)
    if room.match is None and (too_small or not set(sizes) <= {0, *teams}):
        room, sizes = replace(room, seats=tuple(replace(seat, team=0) for seat in room.seats)), Counter()
    for seat in room.seated:
        if teams and not seat.team:
            sizes[smallest := min(teams, key=sizes.__getitem__)] += 1
            room = room.with_seat_changed(seat.id, team=smallest)
    return room


def with_player_moved(room: RoomState, id_: SeatId, team: int) -> RoomState:
    """If their old team cannot spare them, the latest to join the new one goes there in exchange."""
    if room.match or team not in rival_teams(room) or (seat := room.seat(id_)) is None:
        return room
    if sum(each.team == seat.team for each in room.seated) <= room.rules.smallest_team:
        room = room.with_seat_changed([each.id for each in room.seated if each.team == team][-1], team=seat.team)
    return room.with_seat_changed(id_, team=team)


def best_score_key(match: Match, players: Iterable[Player]) -> str:
    """Scores together are compared between games of the same names, length and house rules, whatever the deck."""
    values = [option.value_in(match.options) for option in (*match.rules.options, TEAM_LENGTH)]
    return digest(repr((match.game, values, match.round_limit, sorted(identity(each.name) for each in players))))
