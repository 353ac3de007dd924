"""The room's seats, settings and current game. Every laptop holds a copy, so any of them can take over as host."""

import random
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import chain, count
from typing import Annotated, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from circline.games.registry import DEFAULT_GAME, GAMES
from circline.games.rules import MAX_PLAYERS, AnyRules, SeatId
from circline.geometry.board import Allowance
from circline.room.model.corrections import Corrections, merged_corrections
from circline.room.model.fields import COUNT_LIMIT, Count, Id, Options, Pin, Short, new_id, new_secret, watchers_key
from circline.room.model.party_words import PartyWords
from circline.room.model.players import NamedGuest, Player, Seat, Strength, are_distinct, distinct_name
from circline.words.term import ENGLISH_CODE

MAX_SEATS = 4 * MAX_PLAYERS
"""Removed players keep a place on the scoreboard until the game ends."""
MAX_ROUNDS = 500
MAX_TOKENS = 200
"""The most tokens remembered of guests without a seat, and of removed players. The oldest are forgotten."""
MAX_GAMES = 12
"""How many of a room's games its laptops go on completing for each other."""
MAX_RESULTS = 40
"""How many finished games count for the evening's scoreboard."""


class Match(Struct, frozen=True):
    """One game from its first deal to its winner."""

    id: Id
    game: str
    options: Options
    round_limit: Count = 0
    rounds: Annotated[tuple[Id, ...], Meta(max_length=MAX_ROUNDS)] = ()
    """The ids of the rounds finished so far."""
    over: bool = False
    first_seat: SeatId | None = None
    """Who had the first turn, in a game of turns."""
    corrections: Corrections = ()
    to_beat: Count = 0
    """The best score that these players have had together before, as far as the host knows."""

    def __post_init__(self) -> None:
        _check_game(self.game)

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.game]

    @property
    def is_scored(self) -> bool:
        return self.rules.is_scored(self.options)

    @property
    def teams(self) -> int:
        return self.rules.teams(self.options)

    def with_corrections(self, corrections: Corrections) -> Self:
        return replace(self, corrections=merged_corrections(self.corrections, corrections))

    def lacks_corrections_of(self, other: Self) -> bool:
        return self.with_corrections(other.corrections) != self


class GameResult(Struct, frozen=True):
    """How a finished game came out. One that was played without scores has no places."""

    match: Id
    game: Short
    places: Annotated[dict[SeatId, Count], Meta(max_length=MAX_SEATS)]


class DeckInfo(Struct, frozen=True):
    name: Short
    digest: Id
    words: Count
    mixed: bool


class RoomState(Struct, frozen=True, tag="record"):
    id: Id
    key: Id
    """A secret of the players. A host uses it to prove that this is the room that they joined."""
    name: Short
    host: SeatId | None
    epoch: Count = 0
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()
    next_seat: SeatId = 0
    unseated: Annotated[tuple[Id, ...], Meta(max_length=MAX_TOKENS)] = field(default=(), name="watchers")
    """The tokens of watchers, and of players who left or were away too long. No lock keeps them out."""
    dead_tokens: Annotated[tuple[Id, ...], Meta(max_length=MAX_TOKENS)] = ()
    locked: bool = False
    pin: Pin = ""
    game: str = DEFAULT_GAME
    options: Options = {}
    round_limit: Count = 0
    deck: DeckInfo | None = None
    starts_with: Count = 0
    """If not 0, the game starts by itself once this many are seated."""
    match: Match | None = None
    removed_guests: Annotated[tuple[NamedGuest, ...], Meta(max_length=MAX_SEATS)] = ()
    """The guests who were removed last, with their names, so that the host can let them back."""
    games: Annotated[tuple[Match, ...], Meta(max_length=MAX_GAMES)] = ()
    """The latest games as they started, which is enough to find their saved copies."""
    progress: Count = 0
    """How many starts and ends of games a second laptop has seen. Of two states of a room, the later has more.

    What a laptop does alone does not count, or one that was cut off could end the game of all the others.
    """
    shared_game: Short = ""
    """The id of the running game whose start `progress` has counted, or empty."""
    founder: Short = ""
    """The person whom the room is named after, from which each screen makes the name in its own language."""
    party_words: PartyWords = ()
    """Only a laptop that may come to host holds them. Screens get theirs in the lobby's scene."""
    theme: Short = ""
    """Narrows the built-in deck, also where an own deck is mixed into it."""
    first_seat: SeatId | None = None
    """Who has the first turn in the next game of turns. Chance decides if that is nobody here."""
    browsers: bool = False
    """Whether guests may join from a browser."""
    results: Annotated[tuple[GameResult, ...], Meta(max_length=MAX_RESULTS)] = ()
    ranked_players: Annotated[tuple[Player, ...], Meta(max_length=MAX_SEATS)] = ()
    """Whoever has a place in those results, as they may have left since."""

    def __post_init__(self) -> None:
        _check_game(self.game)

    @classmethod
    def create(
        cls, name: str, rng: random.Random, *, game: str = DEFAULT_GAME, options: Mapping[str, int] | None = None
    ) -> Self:
        return cls(new_id(rng), new_secret(rng), name, None, game=game, options=dict(options or {}))

    @property
    def rules(self) -> AnyRules:
        return self.match.rules if self.match else GAMES[self.game]

    @property
    def options_in_play(self) -> Options:
        """Those of the game, or else those that it would have if it started now."""
        return self.match.options if self.match else self._next_options()

    @property
    def allowance(self) -> Allowance:
        return self.rules.allowance_under(self.options_in_play)

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.removed)

    @property
    def released_seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seated if seat.released)

    @property
    def is_full(self) -> bool:
        capacity = self.rules.most_players if self.is_playing else MAX_PLAYERS
        return len(self.seated) >= capacity or len(self.seats) >= MAX_SEATS

    @property
    def players_needed(self) -> int:
        """For the running game to go on, or else for the chosen game to start."""
        if self.match and not self.match.over:
            return self.match.rules.players_to_go_on(self.match.options)
        return GAMES[self.game].players_needed(self._next_options())

    @property
    def players_too_many(self) -> int:
        return max(len(self.seated) - GAMES[self.game].most_players, 0)

    @property
    def is_playing(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def computers(self) -> frozenset[SeatId]:
        return frozenset(seat.id for seat in self.seated if seat.computer is not None)

    @property
    def has_computers(self) -> bool:
        return bool(self.computers)

    @property
    def languages(self) -> tuple[str, ...]:
        """Those of the people in the seats, also of one whom a computer stands in for."""
        people = (seat for seat in self.seated if seat.computer is None or seat.stand_in)
        return tuple(dict.fromkeys(seat.language for seat in people)) or (ENGLISH_CODE,)

    @property
    def needs_computer_words(self) -> bool:
        """Computers know only their own words, but a stand-in does not take the party's deck away."""
        return any(seat.computer is not None and not seat.stand_in for seat in self.seated)

    @property
    def plays_own_deck(self) -> bool:
        return self.deck is not None and not self.needs_computer_words

    @property
    def words_short(self) -> int:
        if self.deck is None or self.deck.mixed or not self.plays_own_deck:
            return 0
        return GAMES[self.game].words_short(self.deck.words)

    def is_current(self, match_id: str) -> bool:
        return self.match is not None and self.match.id == match_id

    def can_start(self, present: Collection[SeatId]) -> bool:
        return (
            not (self.is_playing or self.words_short or self.players_too_many) and len(present) >= self.players_needed
        )

    def seat(self, id_: SeatId | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == id_), None)

    def is_valid(self) -> bool:
        """Whether a state from another laptop or a file can be shown and hosted."""
        rounds = self.match.rounds if self.match else ()
        return (
            are_distinct(self.seats)
            and len(self.seated) <= MAX_PLAYERS
            and len(set(rounds)) == len(rounds)
            and (self.host is None or any(seat.id == self.host for seat in self.seated))
        )

    def with_new_seat(
        self, name: str, token_hash: str = "", computer: Strength | None = None, *, id_: SeatId | None = None
    ) -> Self:
        """The new seat is the last. It has the id asked for, if that is free."""
        next_seat = self.next_seat
        while id_ is None or self.seat(id_):
            id_, next_seat = next_seat, (next_seat + 1) % COUNT_LIMIT
        seat = Seat(id_, distinct_name(name, self.seats), self._free_mark(), computer, token_hash=token_hash)
        return replace(self, seats=(*self.seats, seat), next_seat=next_seat)

    def with_seat_back(self, seat: Seat) -> Self:
        """Seat someone again who left and is still on the scoreboard."""
        return self.with_seat_changed(seat.id, removed=False, mark=self._free_mark(seat.mark))

    def with_seats_from_rival(self, seats: Iterable[Seat]) -> Self:
        """Add the players whom only another host has seated. One who cannot have a seat here keeps their score."""
        room = self
        for seat in seats:
            if room.seat(seat.id) is None and len(room.seats) < MAX_SEATS:
                unusable = {"", *room.dead_tokens, *room.unseated, *(each.token_hash for each in room.seats)}
                removed = seat.removed or room.is_full or seat.token_hash in unusable
                computer = None if seat.stand_in else seat.computer
                room = room.with_new_seat(seat.name, seat.token_hash, computer, id_=seat.id)
                room = room.with_seat_changed(seat.id, removed=removed, team=seat.team, avatar=seat.avatar)
        return room

    def taken_over_by(self, seat: SeatId, rng: random.Random) -> Self:
        """New seats get ids far from the old host's, so that rivals never give one id to two people."""
        next_seat = (self.next_seat + rng.randrange(1, 10_000) * 100) % COUNT_LIMIT
        return replace(self, host=seat, epoch=(self.epoch + 1) % COUNT_LIMIT, next_seat=next_seat, starts_with=0)

    def with_new_match(self, rng: random.Random) -> Self:
        """The first turn moves on by one seat with each game that has turns."""
        match, next_first = Match(new_id(rng), self.game, self._next_options(), self.round_limit), self.first_seat
        if match.rules.turn is not None:
            seats = [seat.id for seat in self.seated]
            place = seats.index(self.first_seat) if self.first_seat in seats else rng.randrange(len(seats))
            match, next_first = replace(match, first_seat=seats[place]), seats[(place + 1) % len(seats)]
        return replace(self, match=match, games=(*self.games, match)[-MAX_GAMES:], first_seat=next_first)

    def with_browser_seats_released(self) -> Self:
        return replace(self, seats=tuple(replace(seat, released=seat.in_browser) for seat in self.seats))

    def with_progress_shared(self) -> Self:
        playing = self.match.id if self.match and not self.match.over else ""
        if playing == self.shared_game:
            return self
        progress = min(self.progress + bool(self.shared_game) + bool(playing), COUNT_LIMIT - 1)
        return replace(self, progress=progress, shared_game=playing)

    def with_token_dead(self, guest: NamedGuest) -> Self:
        room = self.with_token_revived(guest.id)
        dead, removed = (*room.dead_tokens, guest.id), (*room.removed_guests, guest)
        return replace(room, dead_tokens=dead[-MAX_TOKENS:], removed_guests=removed[-MAX_SEATS:])

    def with_token_revived(self, token_hash: str) -> Self:
        return replace(
            self,
            dead_tokens=tuple(each for each in self.dead_tokens if each != token_hash),
            removed_guests=tuple(each for each in self.removed_guests if each.id != token_hash),
        )

    def for_watchers(self) -> Self:
        """Without the key, the PIN, the addresses and the party's words, which only a future host needs."""
        seats = tuple(replace(seat, address="") for seat in self.seats)
        return replace(self, key=watchers_key(self.key), pin="", seats=seats, removed_guests=(), party_words=())

    def with_seat_changed(self, id_: SeatId, **fields: object) -> Self:
        return replace(self, seats=tuple(replace(s, **fields) if s.id == id_ else s for s in self.seats))

    def with_token_replaced(self, seat: Seat, token_hash: str) -> Self:
        """The player's words go with their seat."""
        words = (replace(w, writer=token_hash) if w.writer == seat.token_hash else w for w in self.party_words)
        return replace(self.with_seat_changed(seat.id, token_hash=token_hash, released=False), party_words=tuple(words))

    def with_unseated(self, *token_hashes: str) -> Self:
        others = (each for each in self.unseated if each not in token_hashes)
        return replace(self, unseated=(*others, *filter(None, token_hashes))[-MAX_TOKENS:])

    def without_absent(self, is_gone: Callable[[SeatId], bool]) -> Self:
        gone = [seat for seat in self.seated if is_gone(seat.id)]
        return self.without_seats(seat.id for seat in gone).with_unseated(*(seat.token_hash for seat in gone))

    def without_seats(self, ids: Iterable[SeatId]) -> Self:
        leaving = set(ids)
        return replace(self, seats=tuple(seat for seat in self.seats if seat.id not in leaving))

    def _next_options(self) -> Options:
        options = self.options | {
            option.key: option.nearest(self.options[option.key], with_computers=self.has_computers)
            for option in GAMES[self.game].options
            if option.key in self.options
        }
        return GAMES[self.game].fitted(options, len(self.seated))

    def _free_mark(self, *preferred: int) -> int:
        return next(mark for mark in chain(preferred, count()) if all(seat.mark != mark for seat in self.seated))


def _check_game(name: str) -> None:
    if name not in GAMES:
        raise ValueError("an unknown game")
