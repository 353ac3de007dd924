"""Reading what release 1.0 stored. It wrote a word as its text, where format 2 has a `Term`.

Its files do not say which deck a word came from, and a French deck's "pain" is not the built-in one. So texts are
taken for concepts only where at least half of those dealt with them were built-in words too.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from circline.room.client.ticket import Ticket
from circline.words.dealer import card_key
from circline.words.deck import CARD_SIZE
from circline.words.packaged import PackagedWords
from circline.words.term import Term

T = TypeVar("T")


class _BuiltInWords(Struct):
    words: dict[str, int]
    on_cards: dict[str, int]
    """Texts that mean something else on a card, such as the football that is a ball."""


def decode_line(decoder: "msgspec.json.Decoder[T]", line: bytes) -> T:
    """A line of a game or a journal, in either format. Its shape tells, as the file's header may be damaged."""
    try:
        return decoder.decode(line)
    except msgspec.ValidationError:
        with suppress(LookupError, TypeError, AttributeError):
            return decoder.decode(msgspec.json.encode(_upgraded_round(msgspec.json.decode(line))))
        raise


def decode_ticket(data: bytes) -> Ticket:
    ticket = msgspec.json.decode(data)
    with suppress(LookupError, TypeError, AttributeError):
        ticket["uncounted"] = list(map(_upgraded_round, ticket["uncounted"]))
    return msgspec.json.decode(msgspec.json.encode(ticket), type=Ticket)


def upgraded_played(keys: Sequence[str]) -> Iterator[str]:
    """A word that was remembered may have come from either kind of deck, so it stays played in both."""
    for key in keys:
        if len(texts := key.split("|")) == CARD_SIZE:
            yield card_key(_terms(texts, on_card=True))
        else:
            meanings = (upgraded_word(key), *_terms([key], on_card=True), Term.own(key))
            yield from dict.fromkeys(term.id for term in meanings)


def upgraded_word(text: str) -> Term:
    return _terms([text])[0]


def _upgraded_round(line: Any) -> Any:
    deal, outcome = line["deal"], line.get("outcome")
    if deal["type"] == "pictomania.deal":
        for each in filter(None, (deal, outcome)):
            each["cards"] = [_terms(card, on_card=True) for card in each["cards"]]
        return line
    words = deal["card"] if deal["type"] == "pikto.deal" else [each for p in deal["pairs"] for each in p.values()]
    terms = {term.text: term for term in _terms([word["word"] for word in words])}
    for each in filter(None, (*words, outcome)):
        each["word"] = terms.get(each["word"]) or Term.own(each["word"])
    return line


def _terms(texts: Sequence[str], *, on_card: bool = False) -> list[Term]:
    built_in = _built_in_words()
    concepts = [(on_card and built_in.on_cards.get(text)) or built_in.words.get(text) for text in texts]
    are_built_in = 2 * concepts.count(None) <= len(concepts)
    pairs = zip(texts, concepts, strict=True)
    return [Term(str(concept), text) if concept and are_built_in else Term.own(text) for text, concept in pairs]


@cache
def _built_in_words() -> _BuiltInWords:
    return msgspec.json.decode(PackagedWords().read("words/release-1.0.json"), type=_BuiltInWords)
