"""Builds the page for one viewer. It is a pure function of what the viewer holds."""

from msgspec.structs import replace

from circline.present.avatar import avatar_editor
from circline.present.bar import bar
from circline.present.big_screen import big_lobby, without_controls
from circline.present.dialogs import dialog
from circline.present.game import Content, presenter_of
from circline.present.lobby import lobby
from circline.present.parts.page import Cue, Page, Sound
from circline.present.reactions import reaction_buttons
from circline.present.rounds import PlayViewer, RevealViewer
from circline.present.scores import podium, standings
from circline.present.viewer import Viewer
from circline.present.waiting import pause
from circline.room.protocol.scene import HURRIED_SPEED, Lobby, Playing, Podium, Revealing


def present(viewer: Viewer) -> Page:
    stage, content = viewer.scene.stage, _content(viewer)
    speed = HURRIED_SPEED if isinstance(stage, Revealing) and stage.hurried else 1
    sounds = content.sounds
    if isinstance(stage, Playing) and stage.may_draw:
        sounds += (Sound(Cue.ROUND_START, f"{stage.round} {stage.board_number}"),)
    colour = presenter_of(viewer.room_state.rules.name).colour
    page = Page(content.kind, content.body, bar(viewer, content), pause(viewer), dialog(viewer), sounds, speed, colour)
    if viewer.device.is_big_screen:
        return replace(without_controls(viewer, page), from_afar=True)
    if content.invites_reactions or not isinstance(stage, Lobby | Playing):
        return replace(page, reactions=reaction_buttons(viewer))
    return page


def _content(viewer: Viewer) -> Content:
    stage, scoresheet = viewer.scene.stage, viewer.snapshot.scoresheet
    game = presenter_of(viewer.room_state.rules.name)
    if isinstance(stage, Playing):
        content = game.play(PlayViewer(viewer, stage))
        return replace(content, kind=f"{content.kind} {stage.round}")
    if isinstance(stage, Lobby) or scoresheet is None:
        return big_lobby(viewer) if viewer.device.is_big_screen else avatar_editor(viewer) or lobby(viewer)
    if isinstance(stage, Podium):
        return podium(viewer, scoresheet)
    for round_ in scoresheet.finished_rounds:
        if isinstance(stage, Revealing) and round_.id == stage.round and round_.outcome and game.reveal:
            content = game.reveal(RevealViewer(viewer, round_, stage.beat))
            return replace(content, kind=f"{content.kind} {stage.round}", onward=viewer.tr("Skip"))
    return standings(viewer, scoresheet)
