"""What is to be translated: the concepts, their English, and where the decks use them."""

from circline.words.concepts import read_concept_deck, read_concepts, read_wordings

DECKS = ("built-in", "computer", "computer-lines")


class Source:
    def __init__(self) -> None:
        self.concepts = read_concepts()
        self.english = read_wordings("en")
        self.decks = [read_concept_deck(name) for name in DECKS]
        self.cards = [card.concepts for deck in self.decks for card in deck.cards]
        self.typed = {number for deck in self.decks for word in deck.words for number in (word.concept, *word.also)}
        """The concepts that players answer by typing. The rest are only read, on cards."""

    def name(self, number: int) -> str:
        return f"{number} ({self.english[number].shown})"
