"""The built-in words, read once for all tests, and short ways to judge and deal."""

from circline.words.answers import Judge
from circline.words.dealer import Dealer
from circline.words.deck import Card, Deck, Word
from circline.words.deck_language import playable
from circline.words.packaged import packaged_lexicon
from circline.words.term import Term
from circline.words.term_deck import DeckWord

LEXICON = packaged_lexicon()


def built_in_deck():
    return LEXICON.deck_in("en")


def computer_deck(*, lines_only=False):
    """Written out with the model's labels."""
    deck = LEXICON.computer_deck(lines_only=lines_only)
    cards = tuple(Card(card.level, texts(card.terms)) for card in deck.cards)
    return Deck("Computers", cards, tuple(Word(word.term.text, level=word.level) for word in deck.words))


def texts(terms):
    return tuple(term.text for term in terms)


def own(text):
    return DeckWord(Term.own(text, "en"))


def built_in(english):
    """The built-in deck's word of that name."""
    return next(word for word in LEXICON.built_in().words if word.term.text == english)


def judge(answer, word, deck=None, language=""):
    """For a word of the players' own, in a room of its language."""
    decks = [playable(deck, LEXICON)] if deck else []
    wanted = DeckWord(Term.own(word.word, language), word.also)
    return Judge(LEXICON, *decks).closeness(answer, wanted, [language or "en"])


def dealer_of(deck, rng, *, mixed_in=None, **options):
    """The decks may be written ones."""
    deck, mixed_in = (playable(each, LEXICON) if isinstance(each, Deck) else each for each in (deck, mixed_in))
    return Dealer(deck, LEXICON, rng, mixed_in=[mixed_in] if mixed_in else [], **options)
