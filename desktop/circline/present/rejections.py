"""What a guest and the host are told when a room turns that guest away."""

from circline.i18n import Language, translatable
from circline.room.client.snapshot import Status
from circline.room.protocol.messages import PROTOCOL, NotLetIn, RejectReason, TurnedAway

_TO_GUEST = {
    RejectReason.INCOMPATIBLE: translatable("The host runs a version of Circline that cannot play with this one."),
    RejectReason.FULL: translatable("The room is full: every seat is taken."),
    RejectReason.NO_ROOM_TO_WATCH: translatable("The room is full: no more people can watch."),
    RejectReason.LOCKED: translatable("The host has locked the room."),
    RejectReason.NEEDS_PIN: translatable("This room asks for a PIN, which the host's screen shows."),
    RejectReason.WRONG_PIN: translatable("That PIN is wrong."),
    RejectReason.TOO_MANY_TRIES: translatable("There have been too many wrong PINs; wait a minute and try again."),
    RejectReason.REMOVED: translatable("The host has removed you from the room."),
    RejectReason.REPLACED: translatable("Your seat is now in use in another window."),
    RejectReason.NO_BROWSERS: translatable("The host has switched off joining from a browser."),
    RejectReason.CLOSED: translatable("The host has closed the room."),
    RejectReason.UNREACHABLE: translatable(
        "No room answered at {address}; check the code, and that both laptops are on the same Wi-Fi."
    ),
}

_TO_HOST = {
    RejectReason.INCOMPATIBLE: translatable("A laptop at {who} could not join: it runs another version of Circline."),
    RejectReason.FULL: translatable("{who} could not join: the room is full."),
    RejectReason.NO_ROOM_TO_WATCH: translatable(
        "{who} could not watch: the room has all the watchers that it can take."
    ),
    RejectReason.LOCKED: translatable("{who} could not join: the room is locked."),
    RejectReason.WRONG_PIN: translatable("{who} typed a wrong PIN."),
    RejectReason.TOO_MANY_TRIES: translatable("{who} must wait a minute after too many wrong PINs."),
    RejectReason.REMOVED: translatable("{who} was removed, and has tried to come back."),
}


def text_for_guest(status: Status, language: Language) -> str:
    """Why the session has ended."""
    tr, rejection = language.tr, status.rejection or TurnedAway(RejectReason.CLOSED)
    if rejection.reason is RejectReason.INCOMPATIBLE and rejection.protocol < PROTOCOL:
        text = tr("The host runs an older version of Circline, and must update it before you can play together.")
    elif rejection.reason is RejectReason.INCOMPATIBLE and rejection.protocol > PROTOCOL:
        text = tr("The host runs a newer version of Circline. Update this one to play together.")
    else:
        text = tr(_TO_GUEST.get(rejection.reason, _TO_GUEST[RejectReason.CLOSED]), address=str(status.address))
    if status.share_url:
        text += " " + tr("Get the host's version with a browser, at {url}", url=status.share_url)
    return text


def browsers_off_text(language: Language) -> str:
    return language.tr(_TO_GUEST[RejectReason.NO_BROWSERS])


def text_for_host(note: NotLetIn, language: Language) -> str:
    tr, who = language.tr, note.who
    if note.reason is RejectReason.INCOMPATIBLE and note.protocol < PROTOCOL:
        return tr("A laptop at {who} could not join: it runs an older version of Circline, and must update.", who=who)
    if note.reason is RejectReason.INCOMPATIBLE and note.protocol > PROTOCOL:
        return tr("A laptop at {who} could not join: it runs a newer version of Circline. Update this one.", who=who)
    return tr(_TO_HOST.get(note.reason, translatable("{who} could not join.")), who=who)
