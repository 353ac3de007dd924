"""Teams that take turns. A game has a fixed number of rounds, so a team's size does not decide how often it plays."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from circline.games.rules import TEAM_LENGTH, Progress, SeatId

MOST_TEAMS = 4


def team_rounds(whole_game: int, teams: int, options: Mapping[str, int]) -> int:
    """Rounded so that every team has as many turns."""
    return teams * round(whole_game * TEAM_LENGTH.value_in(options) / 2 / teams)


def next_team_turn(progress: Progress[Any], taken: Sequence[SeatId]) -> SeatId:
    """Who has waited longest in the team that has waited longest."""
    team_of = progress.teams.get
    latest = {team_of(seat, 0): turn for turn, seat in enumerate(taken)}
    first = team_of(progress.next_turn((), 1), 0)
    team = min(
        (team_of(seat, 0) for seat in progress.players if seat not in progress.gone),
        key=lambda team: (latest.get(team, -1), (team - first) % MOST_TEAMS),
    )
    members = tuple(seat for seat in progress.players if team_of(seat, 0) == team)
    return replace(progress, players=members).next_turn(taken, len(taken) + 1)


def sides(progress: Progress[Any], seat: SeatId) -> tuple[tuple[SeatId, ...], tuple[SeatId, ...]]:
    """Those who play a turn with this player, and the rest. Everyone joins in with a player who has no team left."""
    others = tuple(each for each in progress.players if each != seat)
    mates = tuple(each for each in others if progress.teams.get(each) == progress.teams.get(seat))
    return (
        (others, ())
        if progress.gone.issuperset(mates)
        else (mates, tuple(each for each in others if each not in mates))
    )
