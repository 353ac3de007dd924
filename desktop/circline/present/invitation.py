"""How friends get into the room, and why they may not be getting in."""

from collections.abc import Iterator
from functools import lru_cache

from circline.i18n import Language, translatable
from circline.net.interfaces import Reach
from circline.net.join_code import PORTS, code_for
from circline.present.parts.controls import Button, Open, Place, Tone, Weight
from circline.present.parts.lobby import Invitation, PhoneInvitation
from circline.present.viewer import Viewer

PHONE_ADVICE = (
    translatable("Join the same Wi-Fi as the host, and switch off mobile data and any VPN."),
    translatable("Guest and hotel networks often keep phones apart. Use a hotspot instead."),
    translatable("If Safari does not connect, try Chrome. Allow the page if the browser warns that it is not secure."),
)


def invitation(viewer: Viewer) -> Invitation | None:
    room_state, device, tr = viewer.room_state, viewer.device, viewer.tr
    if (address := device.address) is None:
        return None
    phones = phone_invitation(viewer)
    # The phones' part shows the same address.
    lines = (
        []
        if phones
        else [tr("or the address {address}", address=address.host if address.port == PORTS[0] else str(address))]
    )
    if warning := _warning(viewer):
        lines.append(warning)
    if room_state.locked:
        lines.append(tr("The room is locked."))
    elif room_state.pin:
        lines.append(tr("PIN: {pin}", pin=room_state.pin) if viewer.is_host else tr("Ask the host for the PIN."))
    if device.share_url:
        lines.append(tr("No Circline? Open {url}", url=device.share_url))
    tone = Tone.BAD if warning else Tone.MUTED
    return Invitation(tr("Join code"), code_for(address), tuple(lines), tone, phones)


def phone_invitation(viewer: Viewer) -> PhoneInvitation | None:
    if (address := viewer.device.address) is None or not viewer.room_state.browsers:
        return None
    action = () if viewer.device.is_browser else (Open(Place.PHONE_CODE),)
    caption, advice = viewer.tr("Phones: scan, or open"), viewer.tr("Use this Wi-Fi, with mobile data off.")
    return PhoneInvitation(caption, str(address), _qr_code(address.url), advice, action)


def phone_code_button(viewer: Viewer, weight: Weight) -> Iterator[Button]:
    """For phones that must join in mid-game, as they do after a takeover."""
    if phone_invitation(viewer):
        label = viewer.tr("Code for phones")
        yield Button(Place.PHONE_CODE, label, (Open(Place.PHONE_CODE),), icon="phone", weight=weight)


@lru_cache(maxsize=8)
def _qr_code(url: str) -> tuple[str, ...]:
    import segno

    return tuple("".join(map(str, row)) for row in segno.make_qr(url).matrix)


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
