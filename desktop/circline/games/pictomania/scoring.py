"""Tokens, bonuses and the black sheep, at one table."""

from collections import Counter
from collections.abc import Sequence

from circline.games.pictomania.values import Judged, Placed, Score, ScoredTable, Secrets
from circline.games.rules import SeatId

TOKENS = {3: (2, 1), 4: (2, 1, 1), 5: (3, 2, 1, 1), 6: (3, 2, 1, 1, 1)}
"""By the number of players: each one's scoring tokens, and also the table's bonus tokens."""


def score(secrets: Secrets, guesses: Sequence[Placed], finished: Sequence[SeatId]) -> ScoredTable:
    tokens = TOKENS[len(secrets)]
    kept = {seat: list(tokens) for seat in secrets}
    judged = tuple(Judged(g, kept[g.on].pop(0) if g.number == secrets[g.on].number else 0) for g in guesses)
    wrong = Counter(each.guess.by for each in judged if not each.token)
    black_sheep = _strictly_most(wrong)
    bonuses = dict(zip(finished, tokens, strict=False))

    def score_of(seat: SeatId) -> Score:
        bonus = bonuses.get(seat, 0)
        unguessed = len(kept[seat]) == len(tokens)
        counted = 0 if unguessed else -bonus if seat == black_sheep else bonus
        won = sum(each.token for each in judged if each.guess.by == seat)
        return Score(won, tuple(kept[seat]), wrong[seat], bonus, counted)

    return ScoredTable(secrets, judged, tuple(finished), {seat: score_of(seat) for seat in secrets}, black_sheep)


def _strictly_most(counts: Counter[SeatId]) -> SeatId | None:
    leaders = [seat for seat, count in counts.items() if count == max(counts.values())]
    return leaders[0] if len(leaders) == 1 else None
