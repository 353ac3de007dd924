"""The standings between rounds, and the podium at the end of a game."""

from msgspec.structs import replace

from circline.present.awards import award_icon, award_reason, award_title
from circline.present.evening import evening_standings, who_won
from circline.present.game import Content
from circline.present.leaving import leave
from circline.present.names import with_translated_names
from circline.present.parts.boards import Tiles
from circline.present.parts.controls import BoardRef, Button, Open, Place, Send, Weight
from circline.present.parts.page import Cue, Notice, Sound, Stack, Toolbar
from circline.present.parts.scores import AwardCard, PodiumStep, Ranking, Results, Scoreboard, Standing, TeamStanding
from circline.present.rounds import RoundViewer
from circline.present.teams import score_to_beat, team_standings, teams_headline
from circline.present.viewer import Viewer, sentences
from circline.room.model.awards import Award, awards
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.commands import BackToLobby, Start

_PLACES_ON_THE_PODIUM = 3
_NAMES_ON_A_STEP = 4
_DRAWINGS_SHOWN = 8


def standings(viewer: Viewer, scoresheet: Scoresheet) -> Content:
    scoresheet = with_translated_names(scoresheet, viewer.language)
    tr, kind = viewer.tr, f"standings {len(scoresheet.finished_rounds)}"
    prompt = tr("The next round starts in a moment.")
    if not scoresheet.finished_rounds:
        return Content(kind, Notice("cards", tr("The first round is dealt again")), prompt, tr("Next round"))
    if scoresheet.finished_rounds[-1].outcome is None:
        prompt = tr("That round was skipped. The next starts in a moment.")
    if not scoresheet.match.is_scored:
        return Content(kind, _drawings(viewer, scoresheet), prompt, tr("Next round"))
    return Content(kind, Stack((ranking(viewer, scoresheet),)), prompt, tr("Next round"))


def ranking(viewer: Viewer, scoresheet: Scoresheet) -> Ranking:
    """With what the last round changed."""
    before, after = _standings(viewer, scoresheet, -1), _standings(viewer, scoresheet)
    note, teams = score_to_beat(viewer, scoresheet), team_standings(viewer, scoresheet, after)
    return Ranking(viewer.tr("Standings"), before, after, note, teams)


def podium(viewer: Viewer, scoresheet: Scoresheet) -> Content:
    scoresheet = with_translated_names(scoresheet, viewer.language)
    kind = f"podium {scoresheet.match.id} {len(scoresheet.finished_rounds)}"
    waiting = "" if viewer.is_host else viewer.tr("Waiting for the host.")
    if not scoresheet.match.is_scored:
        body = replace(_drawings(viewer, scoresheet), footer=_podium_buttons(viewer))
        return Content(kind, body, sentences(viewer.tr("Thanks for playing!"), waiting))
    ranked = _standings(viewer, scoresheet)
    evening = Scoreboard(viewer.tr("The whole evening"), evening_standings(viewer))
    teams = team_standings(viewer, scoresheet, ranked)
    results = Results(
        teams_headline(viewer, scoresheet) if teams else who_won(viewer.language, scoresheet.winners()),
        tuple(_step(viewer, ranked, teams, place) for place in range(1, _PLACES_ON_THE_PODIUM + 1)),
        Scoreboard(score_to_beat(viewer, scoresheet) or viewer.tr(scoresheet.match.rules.title), ranked, teams),
        evening if sum(bool(result.places) for result in viewer.room_state.results) > 1 else None,
        tuple(_award(viewer, scoresheet, award) for award in awards(scoresheet)),
    )
    prompt = sentences(results.headline, waiting)
    body, sounds = Stack((results,), footer=_podium_buttons(viewer)), (Sound(Cue.WIN, scoresheet.match.id),)
    return Content(kind, body, prompt, sounds=sounds)


def _drawings(viewer: Viewer, scoresheet: Scoresheet) -> Stack:
    """The latest, in place of the scores of a game that has none."""
    tiles = [
        replace(RoundViewer(viewer, round_.id).tile(each.board), status="", said=viewer.word(each.word))
        for round_ in scoresheet.finished_rounds
        for each in round_.board_results(scoresheet.match.rules)
    ]
    return Stack((Tiles("drawings", tuple(tiles[-_DRAWINGS_SHOWN:])),))


def _standings(viewer: Viewer, scoresheet: Scoresheet, rounds: int | None = None) -> tuple[Standing, ...]:
    totals = scoresheet.totals(rounds)
    return tuple(
        Standing(scoresheet.player(seat), totals[seat], place, seat == viewer.me, viewer.left_note(seat))
        for seat, place in scoresheet.places(rounds).items()
    )


def _step(viewer: Viewer, ranked: tuple[Standing, ...], teams: tuple[TeamStanding, ...], place: int) -> PodiumStep:
    players = tuple(each.player for each in ranked if each.place == place)
    if names := [team.name for team in teams if team.place == place]:
        return PodiumStep(players, viewer.language.listed(names))
    if len(players) > _NAMES_ON_A_STEP:
        return PodiumStep(players, viewer.ntr("{n} player", "{n} players", len(players)))
    return PodiumStep(players, viewer.language.listed([player.name for player in players]))


def _award(viewer: Viewer, scoresheet: Scoresheet, award: Award) -> AwardCard:
    board = BoardRef(award.drawn_in.id, award.seat, award.board_number) if award.drawn_in else None
    title, reason = award_title(viewer.language, award), award_reason(viewer.language, award)
    return AwardCard(title, scoresheet.player(award.seat), reason, board, award_icon(award))


def _podium_buttons(viewer: Viewer) -> Toolbar:
    tr, onward = viewer.tr, []
    if viewer.is_host and not viewer.device.is_practice:
        onward.append(Button("to-lobby", tr("Change the game"), (Send(BackToLobby()),), icon="cards"))
    if viewer.is_host:
        can_start = viewer.room_state.can_start(viewer.scene.present)
        onward.append(Button("again", tr("Play again"), (Send(Start()),), "", "play", Weight.MAIN, enabled=can_start))
    start = [
        Button("leave", tr("Leave"), leave(viewer), icon="back"),
        Button("drawings", tr("See all the drawings"), (Open(Place.DRAWINGS),), icon="picture"),
    ]
    if viewer.room_state.results and not viewer.device.is_browser:
        start.append(Button("poster", tr("Save a poster"), (Open(Place.POSTER),), icon="export"))
    return Toolbar(tuple(start), None, tuple(onward))
