"""Why the host refused a move, in words."""

from circline.games.rules import Refusal
from circline.i18n import Language, translatable
from circline.present.game import presenter_of
from circline.present.pen_notes import REFUSALS

_SHARED = REFUSALS | {
    Refusal.NOT_NOW: translatable("That can’t be done now."),
    Refusal.SWAPPED_ALREADY: translatable("A word can be swapped only once."),
    Refusal.NO_ANSWER: translatable("Type a word first."),
    Refusal.TOO_MANY_CHANGES: translatable("This board has been changed as often as one round allows."),
    Refusal.TOO_LONG_TO_SEND: translatable("That is too long to send."),
}


def refusal_text(language: Language, game: str, code: str) -> str:
    return language.tr(presenter_of(game).refusals.get(code) or _SHARED.get(code, _SHARED[Refusal.NOT_NOW]))
