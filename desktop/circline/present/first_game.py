"""When How to play opens by itself, for someone who has not played this game on their device.

It takes only time that nobody else is waiting for, so it closes when the room needs its reader. It comes back in each
round until they have closed it themselves.
"""

from circline.present.viewer import Viewer
from circline.room.protocol.scene import CountdownReason, Lobby, Playing


def occasion_to_explain(viewer: Viewer) -> str:
    """A name for this chance to open How to play, so that each is used once. Empty if it should not open now."""
    stage, game = viewer.scene.stage, viewer.room_state.rules.name
    if game not in viewer.device.unexplained_games or is_wanted_in_play(viewer):
        return ""
    if isinstance(stage, Lobby) and viewer.me in stage.ready:
        return f"lobby {game}"
    return stage.round if isinstance(stage, Playing) and viewer.me in stage.players else ""


def is_wanted_in_play(viewer: Viewer) -> bool:
    """Whether reading on would cost me time, or keep the others waiting. Practice stands still under a dialog."""
    stage, countdown = viewer.scene.stage, viewer.scene.countdown
    if viewer.device.is_practice or not isinstance(stage, Playing):
        return False
    is_timed = countdown is not None and countdown.reason is not CountdownReason.PAUSE
    return stage.may_draw or stage.awaited == (viewer.me,) or (is_timed and viewer.me in stage.awaited)
