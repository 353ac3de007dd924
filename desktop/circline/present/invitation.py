"""How friends get into the room, and why they may not be getting in."""

from circline.i18n import Language
from circline.net.interfaces import Reach
from circline.net.join_code import PORTS, code_for
from circline.present.parts.controls import Tone
from circline.present.parts.lobby import Invitation
from circline.present.viewer import Viewer


def invitation(viewer: Viewer) -> Invitation | None:
    room_state, device, tr = viewer.room_state, viewer.device, viewer.tr
    if (address := device.address) is None:
        return None
    lines = [tr("or the address {address}", address=address.host if address.port == PORTS[0] else str(address))]
    if warning := _warning(viewer):
        lines.append(warning)
    if room_state.locked:
        lines.append(tr("The room is locked."))
    elif room_state.pin:
        lines.append(tr("PIN: {pin}", pin=room_state.pin) if viewer.is_host else tr("Ask the host for the PIN."))
    if device.share_url:
        lines.append(tr("No Circline? Open {url}", url=device.share_url))
    return Invitation(tr("Join code"), code_for(address), tuple(lines), Tone.BAD if warning else Tone.MUTED)


def address_warning(language: Language, reach: Reach | None) -> str:
    """Why friends may not reach this laptop at an address. `None` is for a laptop that has none."""
    match reach:
        case None:
            return language.tr("This laptop is on no network. Join a Wi-Fi or a hotspot.")
        case Reach.UNUSABLE:
            return language.tr("Nobody can reach this address. Use another Wi-Fi or hotspot.")
        case Reach.VIRTUAL:
            return language.tr("This address looks like a VPN’s. Is the Wi-Fi on?")
        case Reach.SELF_ASSIGNED:
            return language.tr("The network gave this laptop no address. Try joining it again.")
        case Reach.ORDINARY:
            return ""


def _warning(viewer: Viewer) -> str:
    device = viewer.device
    has_guests = bool(set(viewer.scene.present) - viewer.room_state.computers - {viewer.me})
    if not viewer.is_host or device.is_practice or (has_guests and device.reach is not None):
        return ""
    hint = (
        viewer.tr("Is nobody getting in? Tap “Can’t join?”.")
        if device.has_waited and not viewer.room_state.locked
        else ""
    )
    return address_warning(viewer.language, device.reach) or hint
