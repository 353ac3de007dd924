"""A translator's worksheet."""

from collections.abc import Container, Iterator

from translating.source import Source


def worksheet(source: Source, wanted: Container[int], language: str | None) -> Iterator[str]:
    """A line for each concept, under the card that it is first on. A star marks those that players type."""
    translated = source.lexicon.wordings(language) if language else {}
    last_card = None
    for number, concept in source.concepts.items():
        if number not in wanted:
            continue
        card = next((card for card in source.decks[0].cards if number in card.concepts), None)
        if card != last_card:
            mates = ", ".join(source.english[mate].shown for mate in card.concepts) if card else "none"
            yield f"# card: {mates}"
            last_card = card
        line = f"{number}{'*' * (number in source.typed)} {'; '.join(source.english[number].forms)}"
        if concept.sense:
            line += f" [{concept.sense}]"
        if number in translated:
            line += " = " + "; ".join(map(", ".join, translated[number].synonyms))
        yield line
