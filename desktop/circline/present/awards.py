"""What the awards are called, on the podium and in the gallery."""

from circline.i18n import Language, translatable
from circline.room.model.awards import Award, AwardKind

_TITLES = {
    AwardKind.FEW_OBJECTS: translatable("Less is more"),
    AwardKind.MANY_OBJECTS: translatable("Old master"),
    AwardKind.NEVER_MISTAKEN: translatable("Crystal clear"),
    AwardKind.OFTEN_MISTAKEN: translatable("Misunderstood"),
    AwardKind.RIGHT_GUESSES: translatable("Eagle eye"),
    AwardKind.COMEBACK: translatable("Late bloomer"),
}


def award_title(language: Language, award: Award) -> str:
    return language.tr(_TITLES[award.kind])


def award_icon(award: Award) -> str:
    """For an award that has no drawing to show."""
    return "standings" if award.kind is AwardKind.COMEBACK else "eye"


def award_reason(language: Language, award: Award) -> str:
    ntr, n, word = language.ntr, award.n, language.word(award.word) if award.word else ""
    match award.kind:
        case AwardKind.FEW_OBJECTS:
            return ntr("“{word}” guessed from one object", "“{word}” guessed from {n} objects", n, word=word)
        case AwardKind.MANY_OBJECTS:
            return ntr("{n} object for “{word}”", "{n} objects for “{word}”", n, word=word)
        case AwardKind.NEVER_MISTAKEN:
            return ntr("“{word}”: {n} guess, and right", "“{word}”: {n} guesses, all right", n, word=word)
        case AwardKind.OFTEN_MISTAKEN:
            return ntr("“{word}” drew one wrong guess", "“{word}” drew {n} wrong guesses", n, word=word)
        case AwardKind.RIGHT_GUESSES:
            return ntr("{n} right guess", "{n} right guesses", n)
        case AwardKind.COMEBACK:
            return ntr("Climbed {n} place", "Climbed {n} places", n)
