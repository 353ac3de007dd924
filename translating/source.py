"""What is to be translated: the concepts, their English, and where the decks use them."""

from circline.words.packaged import packaged_lexicon

DECKS = ("built-in", "computer", "computer-lines")


class Source:
    def __init__(self) -> None:
        self.lexicon = packaged_lexicon()
        self.concepts = self.lexicon.concepts
        self.english = self.lexicon.wordings("en")
        self.decks = [self.lexicon.concept_deck(name) for name in DECKS]
        self.cards = [card.concepts for deck in self.decks for card in deck.cards]
        self.typed = {number for deck in self.decks for word in deck.words for number in (word.concept, *word.also)}
        """The concepts that players answer by typing. The rest are only read, on cards."""

    def name(self, number: int) -> str:
        return f"{number} ({self.english[number].shown})"
