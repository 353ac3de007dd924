"""Teams, and playing together for one score: their names, their standings and their option in the lobby."""

from collections.abc import Sequence
from string import ascii_uppercase

from circline.games.rules import TOGETHER
from circline.i18n import Language, translatable
from circline.present.game import OptionText
from circline.present.parts.scores import Standing, TeamStanding
from circline.present.viewer import Viewer
from circline.room.model.scoresheet import Scoresheet


def team_letter(team: int) -> str:
    return ascii_uppercase[team - 1] if team else ""


def team_name(language: Language, team: int) -> str:
    return language.tr("Team {letter}", letter=team_letter(team))


def team_standings(viewer: Viewer, scoresheet: Scoresheet, players: Sequence[Standing]) -> tuple[TeamStanding, ...]:
    is_together = scoresheet.match.teams == TOGETHER
    before, totals = scoresheet.team_totals(-1), scoresheet.team_totals()
    return tuple(
        TeamStanding(
            viewer.tr("Together") if is_together else team_name(viewer.language, team),
            totals[team],
            totals[team] - before[team],
            0 if is_together else place,
            tuple(each for each in players if scoresheet.team_of(each.player.id) == team),
        )
        for team, place in scoresheet.team_places().items()
    )


def teams_headline(viewer: Viewer, scoresheet: Scoresheet) -> str:
    if scoresheet.match.teams == TOGETHER:
        total = scoresheet.team_totals().get(TOGETHER, 0)
        if total > scoresheet.match.to_beat > 0:
            return viewer.ntr("A new best: {n} point!", "A new best: {n} points!", total)
        return viewer.ntr("{n} point together!", "{n} points together!", total)
    match [team_name(viewer.language, team) for team, place in scoresheet.team_places().items() if place == 1]:
        case [name]:
            return viewer.tr("{team} wins!", team=name)
        case names:
            return viewer.tr("{names} share the win!", names=viewer.language.listed(names))


def score_to_beat(viewer: Viewer, scoresheet: Scoresheet) -> str:
    best = scoresheet.match.to_beat
    return viewer.ntr("Best so far: {n} point", "Best so far: {n} points", best) if best else ""


def _teams(language: Language, teams: int) -> str:
    if teams == TOGETHER:
        return language.tr("Together")
    return str(teams) if teams else language.tr("No teams")


def _length(language: Language, halves: int) -> str:
    return language.tr(_LENGTHS[halves - 1])


_LENGTHS = translatable("Short game"), translatable("Whole game"), translatable("Long game")
TEAMS_TEXT = OptionText(translatable("Teams"), _teams, is_house_rule=True)
TEAM_LENGTH_TEXT = OptionText(translatable("Length"), _length)
