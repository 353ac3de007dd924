"""Who guesses and who draws in a round of Pikto, at how many tables, and their cards."""

import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from circline.games.pikto.values import CARD_WORDS, AnyPiktoDeal, PiktoDeal, TablesDeal
from circline.games.rules import HARDEST_FOR_COMPUTERS, Option, Progress, SeatId
from circline.games.tables import MOST_WITHOUT_TABLES, share_out, tables_for
from circline.games.teams import next_team_turn, sides
from circline.words.dealer import Dealer

LEVEL = Option("pikto.level", (1, 2, 3, 4), HARDEST_FOR_COMPUTERS)
CLOCK = Option("pikto.clock", (0, 30, 60, 90, 120))
GUESS_CLOCK = Option("pikto.guess-clock", (0, 15, 30, 45))
TURNS = Option("pikto.turns", (0, 1, 2))
"""For each player. 0 leaves it to the number of players."""
_MOST_DRAWERS = MOST_WITHOUT_TABLES - 1


def turns_each(players: int, options: Mapping[str, int]) -> int:
    return TURNS.value_in(options) or (2 if players <= 4 else 1)


def most_tables(players: int) -> int:
    return tables_for(players) if players > MOST_WITHOUT_TABLES else 1


def guessers_so_far(progress: Progress[AnyPiktoDeal]) -> list[SeatId]:
    return [table.guesser for deal in progress.deals for table in deal.tables]


def deal_to_team(progress: Progress[AnyPiktoDeal], dealer: Dealer) -> PiktoDeal:
    guesser = next_team_turn(progress, guessers_so_far(progress))
    mates, others = sides(progress, guesser)
    drawers = sorted(dealer.rng.sample(mates, min(len(mates), _MOST_DRAWERS)))
    (deal,) = _with_cards([guesser], [drawers], progress.options, dealer)
    return replace(deal, onlookers=tuple(seat for seat in (*mates, *others) if seat not in drawers))


def deal_to_tables(progress: Progress[AnyPiktoDeal], dealer: Dealer) -> AnyPiktoDeal:
    guessers = _next_guessers(progress)
    earlier = ([table.drawers for table in deal.tables] for deal in progress.deals)
    drawers = share_out([seat for seat in progress.players if seat not in guessers], len(guessers), earlier, dealer.rng)
    return _joined(_with_cards(guessers, drawers, progress.options, dealer))


def with_newcomers(tables: Sequence[PiktoDeal], progress: Progress[AnyPiktoDeal]) -> AnyPiktoDeal | None:
    """Each draws at the smallest table, or looks on while another team plays. None if a table would be too large."""
    tables = list(tables)
    dealt = {seat for table in tables for seat in (table.guesser, *table.drawers, *table.onlookers)}
    for seat in (seat for seat in progress.players if seat not in dealt):
        n, table = min(enumerate(tables), key=lambda each: len(each[1].drawers))
        if progress.teams.get(seat) != progress.teams.get(table.guesser):
            tables[n] = replace(table, onlookers=(*table.onlookers, seat))
        elif len(table.drawers) < _MOST_DRAWERS:
            tables[n] = replace(table, drawers=(*table.drawers, seat))
        else:
            return None
    return _joined(tables)


def _joined(tables: Sequence[PiktoDeal]) -> AnyPiktoDeal:
    return tables[0] if len(tables) == 1 else TablesDeal(tuple(tables))


def _next_guessers(progress: Progress[AnyPiktoDeal]) -> list[SeatId]:
    """The turns that are left are spread evenly over the fewest rounds, so that nobody has one more than the others."""
    players, taken = progress.players, guessers_so_far(progress)
    turns = turns_each(len(players), progress.options)
    left = max(sum(max(turns - taken.count(seat), 0) for seat in players if seat not in progress.gone), 1)
    tables = math.ceil(left / math.ceil(left / most_tables(len(players))))
    guessers: list[SeatId] = []
    for _ in range(max(tables, math.ceil(len(players) / MOST_WITHOUT_TABLES))):
        rest = tuple(seat for seat in players if seat not in guessers)
        guessers.append(replace(progress, players=rest).next_turn(taken, turns))
    return guessers


def _with_cards(
    guessers: Sequence[SeatId], drawers: Sequence[Sequence[SeatId]], options: Mapping[str, int], dealer: Dealer
) -> list[PiktoDeal]:
    """Each table has a word of its own, since guesses are called out. A small deck's other words serve as decoys."""
    level, clocks = LEVEL.value_in(options), (CLOCK.value_in(options), GUESS_CLOCK.value_in(options))
    # The freshest words go where the die will land, so that a small deck repeats as late as it can.
    pairs = [(dealer.word(level, favouring_mixed_in=True), dealer.word(level)) for _ in guessers]
    decoys = [*dealer.decoys(CARD_WORDS - 2, level), *(word for pair in pairs for word in pair)]
    deals = []
    for guesser, seats, (word, spare) in zip(guessers, drawers, pairs, strict=True):
        card = [word, spare, *(each for each in decoys if each not in (word, spare))][:CARD_WORDS]
        dealer.rng.shuffle(card)
        deals.append(
            PiktoDeal(guesser, tuple(seats), tuple(card), (card.index(word) + 1, card.index(spare) + 1), *clocks)
        )
    return deals
