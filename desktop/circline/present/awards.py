"""What the awards are called, on the podium and in the gallery."""

from circline.i18n import Language, translatable
from circline.room.model.awards import Award, AwardKind

_TITLES = {
    AwardKind.FEWEST_OBJECTS: translatable("Less is more"),
    AwardKind.MOST_OBJECTS: translatable("Old master"),
    AwardKind.MOST_MISTAKEN: translatable("Misunderstood"),
    AwardKind.MOST_RIGHT_GUESSES: translatable("Eagle eye"),
}


def award_title(language: Language, award: Award) -> str:
    return language.tr(_TITLES[award.kind])


def award_reason(language: Language, award: Award) -> str:
    ntr, n, word = language.ntr, award.n, language.word(award.word) if award.word else ""
    match award.kind:
        case AwardKind.FEWEST_OBJECTS:
            return ntr("“{word}” guessed from one object", "“{word}” guessed from {n} objects", n, word=word)
        case AwardKind.MOST_OBJECTS:
            return ntr("{n} object for “{word}”", "{n} objects for “{word}”", n, word=word)
        case AwardKind.MOST_MISTAKEN:
            return ntr("“{word}” drew one wrong guess", "“{word}” drew {n} wrong guesses", n, word=word)
        case AwardKind.MOST_RIGHT_GUESSES:
            return ntr("{n} right guess", "{n} right guesses", n)
