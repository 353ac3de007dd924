"""The pages for when there is nothing to play: before the room has answered, and while the game is held."""

from typing import assert_never

from circline.i18n import Language
from circline.present.invitation import phone_code_button
from circline.present.parts.controls import Button, Dialog, Leave, Send, ShowDialog, TakeOver, Weight
from circline.present.parts.page import Notice
from circline.present.viewer import Viewer
from circline.room.client.snapshot import ConnectionState, Status
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, Pause, StandIn
from circline.room.protocol.scene import Hold


def joining(language: Language, status: Status) -> Notice:
    tr = language.tr
    cancel = Button("cancel", tr("Cancel"), (Leave(),), shortcut="Esc")
    if status.may_take_over:
        take_over = Button("take-over", tr("Take over as host"), (TakeOver(),), icon="crown", weight=Weight.SUGGESTED)
        text = tr("Wait for them, or carry on with the game as its host.")
        return Notice("laptop", tr("The host is gone"), text, (cancel, take_over))
    if status.connection is ConnectionState.OFFLINE:
        title, text = tr("Returning to your room…"), tr("Looking for its host. Cancel keeps your seat.")
    elif status.is_host:
        title, text = tr("Opening the room…"), ""
    else:
        title = tr("Joining the room…")
        text = tr("Calling {address}.", address=str(status.address)) if status.address else ""
    return Notice("laptop", title, text, (cancel,))


def pause(viewer: Viewer) -> Notice | None:
    """The notice that says why the game is held, with the host's buttons for going on."""
    if (hold := viewer.scene.hold) is None or hold is Hold.CORRECTING:
        return None
    tr, (title, reason) = viewer.tr, _title_and_reason(viewer, hold)
    if hold in (Hold.HANDING_OVER, Hold.SENDING_SCORES):
        return Notice("pause", title, reason)
    absent = [seat.id for seat in viewer.room_state.seated if viewer.is_offline(seat)]
    if hold is Hold.BY_HOST:
        way_on = Button("resume", tr("Carry on"), (Send(Pause(False)),), icon="play", weight=Weight.SUGGESTED)
    else:
        fill_in = Send(StandIn(absent[0]) if absent else AddComputer(Strength.KEEN))
        way_on = Button("fill-in", tr("Let a computer fill in"), (fill_in,), icon="computer", weight=Weight.SUGGESTED)
    more = Button("more", tr("Open the menu"), (ShowDialog(Dialog.MENU),), icon="menu")
    text = f"{reason}\n{viewer.waiting_for(absent)}".strip()
    misses_phones = any(seat.in_browser and viewer.is_offline(seat) for seat in viewer.room_state.seated)
    phones = phone_code_button(viewer, Weight.PLAIN) if misses_phones else ()
    return Notice("pause", title, text, (way_on, *phones, more) if viewer.is_host else ())


def _title_and_reason(viewer: Viewer, hold: Hold) -> tuple[str, str]:
    tr = viewer.tr
    match hold:
        case Hold.BY_HOST | Hold.CORRECTING:
            return tr("Paused"), tr("The host has paused the game.")
        case Hold.TOO_FEW:
            return tr("Paused"), viewer.ntr(
                "The game needs {n} player, and goes on by itself when it has one.",
                "The game needs {n} players, and goes on by itself when it has them.",
                viewer.room_state.players_needed,
            )
        case Hold.ALONE:
            text = tr("No other laptop has followed this one yet. If the others are still playing, you’ll rejoin.")
            return tr("Paused"), text
        case Hold.HANDING_OVER:
            return tr("Changing host…"), tr("Another laptop is taking over the room. Nothing is lost.")
        case Hold.SENDING_SCORES:
            return tr("Sending the scores…"), tr("The round is shown as soon as a second laptop has it.")
        case _:
            assert_never(hold)
