"""The browser's own sentences, by the keys that its scripts use. They have no fields, as scripts only look them up."""

from circline.i18n import translatable
from circline.present.invitation import PHONE_ADVICE

STRINGS = {
    "yourName": translatable("Your name"),
    "pin": translatable("PIN"),
    "join": translatable("Join"),
    "watch": translatable("Watch"),
    "bigScreen": translatable("Big screen"),
    "takeSeatBack": translatable("Were you playing? Tap your name."),
    "connecting": translatable("Joining the room…"),
    "offline": translatable("Offline: the host can’t be reached. Trying again…"),
    "offlineDrawing": translatable("Offline: the host can’t be reached. Trying again; you can keep drawing."),
    "adviceWifi": PHONE_ADVICE[0],
    "adviceHotspot": PHONE_ADVICE[1],
    "adviceBrowser": PHONE_ADVICE[2],
    "adviceScan": translatable("If the room has a new host, scan the code on their screen."),
    "backAgain": translatable("Go back once more to leave the page. Your seat is kept."),
    "unreachable": translatable("The room does not answer"),
    "whatToTry": translatable("What to try"),
    "stillTrying": translatable("This page keeps trying, and your seat is kept."),
    "language": translatable("Language"),
    "modelMade": translatable("The translations are model-made, and have not yet been reviewed by native speakers."),
    "sound": translatable("Sound"),
    "leftHanded": translatable("Left-handed"),
    "fullScreen": translatable("Full screen"),
    "draw": translatable("Draw"),
    "boards": translatable("Boards"),
    "words": translatable("Words"),
    "notYet": translatable("Not yet"),
    "snap": translatable("Snap"),
    "free": translatable("Free"),
    "yourBoard": translatable("Your board"),
    "save": translatable("Save"),
    "saveAll": translatable("Save them all in one picture"),
    "close": translatable("Close"),
}
