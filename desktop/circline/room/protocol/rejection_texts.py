"""What to tell people when a room turns them away."""

from circline.room.protocol.messages import PROTOCOL, NotLetIn, RejectReason, TurnedAway

TO_GUEST = {
    RejectReason.INCOMPATIBLE: "The host runs a version of Circline that cannot play with this one.",
    RejectReason.FULL: "The room is full: all twelve seats are taken.",
    RejectReason.NO_ROOM_TO_WATCH: "The room is full: twelve people are watching already.",
    RejectReason.LOCKED: "The host has locked the room.",
    RejectReason.NEEDS_PIN: "This room asks for a PIN, which the host's screen shows.",
    RejectReason.WRONG_PIN: "That PIN is wrong.",
    RejectReason.TOO_MANY_TRIES: "There have been too many wrong PINs; wait a minute and try again.",
    RejectReason.REMOVED: "The host has removed you from the room.",
    RejectReason.REPLACED: "Your seat is now in use in another window.",
    RejectReason.CLOSED: "The host has closed the room.",
    RejectReason.UNREACHABLE: (
        "No room answered at {address}; check the code, and that both laptops are on the same Wi-Fi."
    ),
}

TO_HOST = {
    RejectReason.INCOMPATIBLE: "A laptop at {who} could not join: it runs another version of Circline.",
    RejectReason.FULL: "{who} could not join: the room is full.",
    RejectReason.NO_ROOM_TO_WATCH: "{who} could not watch: twelve people are watching already.",
    RejectReason.LOCKED: "{who} could not join: the room is locked.",
    RejectReason.WRONG_PIN: "{who} typed a wrong PIN.",
    RejectReason.TOO_MANY_TRIES: "{who} must wait a minute after too many wrong PINs.",
    RejectReason.REMOVED: "{who} was removed, and has tried to come back.",
}

SHARED_AT = "Get the host's version with a browser, at {url}"


def text_for_guest(rejection: TurnedAway) -> str:
    if rejection.reason is RejectReason.INCOMPATIBLE and rejection.protocol < PROTOCOL:
        return "The host runs an older version of Circline, and must update it before you can play together."
    if rejection.reason is RejectReason.INCOMPATIBLE and rejection.protocol > PROTOCOL:
        return "The host runs a newer version of Circline. Update this one to play together."
    return TO_GUEST.get(rejection.reason, TO_GUEST[RejectReason.CLOSED])


def text_for_host(note: NotLetIn) -> str:
    if note.reason is RejectReason.INCOMPATIBLE and note.protocol < PROTOCOL:
        return "A laptop at {who} could not join: it runs an older version of Circline, and must update."
    if note.reason is RejectReason.INCOMPATIBLE and note.protocol > PROTOCOL:
        return "A laptop at {who} could not join: it runs a newer version of Circline. Update this one."
    return TO_HOST.get(note.reason, "{who} could not join.")
