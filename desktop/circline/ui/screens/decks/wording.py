"""The words in which the deck screens speak of decks."""

from circline.i18n import translatable
from circline.present.options import LEVEL_NAMES
from circline.ui.paint.text import ntr, tr
from circline.words.deck import CARD_SIZE, MAX_WORD_LENGTH
from circline.words.editing import Fault
from circline.words.reading.report import MAX_ANSWERS, MAX_WORDS

_FAULTS = {
    Fault.NO_WORD: translatable("Type the word first."),
    Fault.TOO_LONG: translatable("A word or an answer can have at most {length} characters."),
    Fault.MANY_ANSWERS: translatable("A word can have at most {answers} other answers."),
    Fault.REPEATED_WORD: translatable("The deck already has that word."),
    Fault.REPEATED_CARD: translatable("The deck already has a card with these words."),
    Fault.NOT_A_CARD: translatable("A card needs {card} different words."),
    Fault.FULL: translatable("A deck can hold at most {words:,} words."),
}


def level_name(level: int) -> str:
    return tr(LEVEL_NAMES[level])


def fault_text(fault: Fault) -> str:
    return tr(_FAULTS[fault], length=MAX_WORD_LENGTH, answers=MAX_ANSWERS, card=CARD_SIZE, words=MAX_WORDS)


def size_text(word_count: int, card_count: int) -> str:
    words, cards = ntr("{n:,} word", "{n:,} words", word_count), ntr("{n:,} card", "{n:,} cards", card_count)
    if word_count and card_count:
        return tr("{words} and {cards}", words=words, cards=cards)
    return cards if card_count else words
