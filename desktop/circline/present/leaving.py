"""Leaving a room: what it would do, and whether that is worth a question."""

from circline.present.parts.controls import Ask, Button, Intents, Leave, Open, Place
from circline.present.viewer import Viewer, sentences
from circline.room.client.snapshot import ConnectionState


def leave(viewer: Viewer) -> Intents:
    if host_leaving_text(viewer):
        return (Open(Place.HOST_LEAVING),)
    if text := _guest_leaving_text(viewer):
        answers = Button("leave", viewer.tr("Leave"), (Leave(),)), Button("stay", viewer.tr("Stay"))
        return (Ask(viewer.tr("Leave the room?"), text, answers),)
    return (Leave(),)


def host_leaving_text(viewer: Viewer) -> str:
    """What becomes of the room if I leave. Empty if I am not its host, or nobody and nothing depends on it."""
    room_state, tr = viewer.room_state, viewer.tr
    if not viewer.is_host or viewer.device.is_practice:
        return ""
    if viewer.snapshot.possible_hosts:
        if room_state.is_playing:
            return tr("Tap who will host after you. The game goes on from where it is.")
        return tr("Tap who will host after you. Everyone stays in the room.")
    has_other_people = any(not seat.played_by_host and seat.id != viewer.me for seat in room_state.seated)
    if room_state.is_playing or viewer.scene.watchers or has_other_people:
        return tr("No other player’s laptop is connected, so nobody can host after you.")
    return ""


def closing_text(viewer: Viewer) -> str:
    if viewer.room_state.is_playing:
        return viewer.tr("Ends it for everyone. Scored rounds stay in the gallery")
    return viewer.tr("Everyone goes back to their home screen")


def _guest_leaving_text(viewer: Viewer) -> str:
    connection, tr = viewer.status.connection, viewer.tr
    if (
        viewer.me is None
        or not viewer.room_state.is_playing
        or viewer.device.is_practice
        or connection is ConnectionState.ENDED
    ):
        return ""
    if connection is not ConnectionState.ONLINE:
        effect = tr("The host can’t be reached, so the others will see you as offline.")
    elif len(set(viewer.scene.present) - {viewer.me}) < (needed := viewer.room_state.players_needed):
        effect = viewer.ntr(
            "Your seat is freed, and the game pauses until it has {n} player again.",
            "Your seat is freed, and the game pauses until it has {n} players again.",
            needed,
        )
    else:
        effect = tr("Your seat is freed, and the game goes on without you.")
    if viewer.device.is_browser:
        return sentences(effect, tr("If you join again from this browser, you get your name and score back."))
    return sentences(effect, tr("If you join again from this laptop, you get your name and score back."))
