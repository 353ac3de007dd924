"""What to tell people when a room turns them away."""

from circline.room.messages import PROTOCOL, NotLetIn, Rebuff, TurnedAway

TO_GUEST = {
    Rebuff.INCOMPATIBLE: "The host runs a version of Circline that cannot play with this one.",
    Rebuff.FULL: "The room is full: all twelve seats are taken.",
    Rebuff.NO_ROOM_TO_WATCH: "The room is full: twelve people are watching already.",
    Rebuff.LOCKED: "The host has locked the room.",
    Rebuff.NEEDS_PIN: "This room asks for a PIN, which the host's screen shows.",
    Rebuff.WRONG_PIN: "That PIN is wrong.",
    Rebuff.TOO_MANY_TRIES: "There have been too many wrong PINs; wait a minute and try again.",
    Rebuff.REMOVED: "The host has removed you from the room.",
    Rebuff.REPLACED: "Your seat is now in use in another window.",
    Rebuff.CLOSED: "The host has closed the room.",
    Rebuff.UNREACHABLE: "No room answered at {address}; check the code, and that both laptops are on the same Wi-Fi.",
}

TO_HOST = {
    Rebuff.INCOMPATIBLE: "A laptop at {who} could not join: it runs another version of Circline.",
    Rebuff.FULL: "{who} could not join: the room is full.",
    Rebuff.NO_ROOM_TO_WATCH: "{who} could not watch: twelve people are watching already.",
    Rebuff.LOCKED: "{who} could not join: the room is locked.",
    Rebuff.WRONG_PIN: "{who} typed a wrong PIN.",
    Rebuff.TOO_MANY_TRIES: "{who} must wait a minute after too many wrong PINs.",
    Rebuff.REMOVED: "{who} was removed, and has tried to come back.",
}

SHARED_AT = "Get the host's version with a browser, at {url}"


def text_for_guest(farewell: TurnedAway) -> str:
    if farewell.rebuff is Rebuff.INCOMPATIBLE and farewell.protocol < PROTOCOL:
        return "The host runs an older version of Circline, and must update it before you can play together."
    if farewell.rebuff is Rebuff.INCOMPATIBLE and farewell.protocol > PROTOCOL:
        return "The host runs a newer version of Circline. Update this one to play together."
    return TO_GUEST.get(farewell.rebuff, TO_GUEST[Rebuff.CLOSED])


def text_for_host(note: NotLetIn) -> str:
    if note.rebuff is Rebuff.INCOMPATIBLE and note.protocol < PROTOCOL:
        return "A laptop at {who} could not join: it runs an older version of Circline, and must update."
    if note.rebuff is Rebuff.INCOMPATIBLE and note.protocol > PROTOCOL:
        return "A laptop at {who} could not join: it runs a newer version of Circline. Update this one."
    return TO_HOST.get(note.rebuff, "{who} could not join.")
