"""The words that a room plays with: which decks, in which languages, and who deals and judges them."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from circline.games.rules import SeatId
from circline.room.host.ledger import Ledger
from circline.room.model.party_words import PartyWords, as_deck
from circline.words.answers import Judge, Judgement
from circline.words.dealer import Dealer
from circline.words.deck_language import playable
from circline.words.lexicon import Lexicon
from circline.words.term import ENGLISH_CODE, Term
from circline.words.term_deck import DeckWord, TermDeck


class _Choice(NamedTuple):
    """All that decides which decks are in play."""

    own_digest: str = ""
    mixed: bool = False
    theme: str = ""
    for_computers: bool = False
    lines_only: bool = False
    party_words: PartyWords = ()


class _InPlay(NamedTuple):
    choice: _Choice
    deck: TermDeck
    mixed_in: tuple[TermDeck, ...]
    judge: Judge


class RoomWords:
    def __init__(self, ledger: Ledger, lexicon: Lexicon) -> None:
        self._ledger, self._lexicon = ledger, lexicon
        self._latest: _InPlay | None = None

    def dealer(self, rng: random.Random, this_game: Iterable[str], earlier: Sequence[str]) -> Dealer:
        in_play = self._in_play()
        return Dealer(
            in_play.deck,
            self._lexicon,
            rng,
            languages=self._languages(),
            mixed_in=in_play.mixed_in,
            this_game=this_game,
            earlier=earlier,
        )

    def judge(self, guesser: SeatId, answer: str, word: DeckWord) -> Judgement:
        return self._in_play().judge.judge(answer, word, self._languages_of(guesser))

    def read(self, writer: SeatId, text: str) -> Term:
        languages = self._languages_of(writer)
        return self._in_play().judge.recognise(text, languages) or Term.own(text, languages[0])

    def _languages_of(self, typist: SeatId) -> tuple[str, ...]:
        seat = self._ledger.room_state.seat(typist)
        # Computers know their words by English labels, whoever they stand in for.
        typed_in = seat.language if seat and seat.computer is None else ENGLISH_CODE
        return self._languages(typed_in)

    def _languages(self, *first: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._lexicon.spoken, (*first, *self._ledger.room_state.languages))))

    def _in_play(self) -> _InPlay:
        """Indexing a large deck takes a moment, so it is kept until the room chooses another."""
        room = self._ledger.room_state
        choice = self._choice()._replace(party_words=() if room.needs_computer_words else room.party_words)
        if self._latest is None or self._latest.choice != choice:
            deck, own = self._decks(choice)
            mixed_in = tuple(filter(None, (own, as_deck(choice.party_words) if choice.party_words else None)))
            judge = Judge(self._lexicon, *mixed_in, deck)
            self._latest = _InPlay(choice, deck, mixed_in, judge)
        return self._latest

    def _choice(self) -> _Choice:
        room, own = self._ledger.room_state, self._ledger.deck
        if own and room.deck and room.plays_own_deck and not room.words_short:
            return _Choice(own.digest, room.deck.mixed, room.theme)
        if room.has_computers:
            return _Choice(for_computers=True, lines_only=not room.rules.allowance.circles)
        return _Choice(theme=room.theme)

    def _decks(self, choice: _Choice) -> tuple[TermDeck, TermDeck | None]:
        """The deck to deal from, and the host's own if that is mixed into it."""
        if choice.for_computers:
            return self._lexicon.computer_deck(lines_only=choice.lines_only), None
        own = playable(self._ledger.deck.deck, self._lexicon) if choice.own_digest and self._ledger.deck else None
        return (own, None) if own and not choice.mixed else (self._lexicon.built_in(choice.theme), own)
