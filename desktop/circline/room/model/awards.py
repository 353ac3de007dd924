"""Awards at the end of a game. Each is a fact of the scoresheet that is worth telling.

A player gets at most one, and so does a picture. An award whose best candidate has one already goes to the next who
deserves it, or to nobody.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from statistics import median
from typing import NamedTuple

from circline.games.boards import BoardNumber
from circline.games.rules import SeatId
from circline.room.model.scoresheet import FinishedRound, Scoresheet
from circline.words.term import Term

MAX_AWARDS = 4
_MANY_OBJECTS = 12
_MANY_GUESSES = 3
_MANY_PLACES = 2


class AwardKind(StrEnum):
    FEW_OBJECTS = "few-objects"
    MANY_OBJECTS = "many-objects"
    NEVER_MISTAKEN = "never-mistaken"
    OFTEN_MISTAKEN = "often-mistaken"
    RIGHT_GUESSES = "right-guesses"
    COMEBACK = "comeback"


class Award(NamedTuple):
    kind: AwardKind
    seat: SeatId
    n: int
    """How many objects, guesses or places won it."""
    word: Term | None = None
    drawn_in: FinishedRound | None = None
    board_number: BoardNumber = 0


def awards(scoresheet: Scoresheet) -> list[Award]:
    """The rarest feats are served first. Of equal candidates, the one with the worse place wins."""
    deserved, places = [*_for_drawings(scoresheet), *_for_players(scoresheet)], scoresheet.places()
    by_kind = [[award for award in deserved if award.kind is kind] for kind in AwardKind]

    def merit(award: Award) -> tuple[int, int]:
        return -award.n if award.kind is AwardKind.FEW_OBJECTS else award.n, places[award.seat]

    given: dict[SeatId, Award] = {}
    for candidates in sorted(by_kind, key=lambda each: len({award.seat for award in each})):
        best = max((award for award in candidates if award.seat not in given), key=merit, default=None)
        if best is not None and len(given) < MAX_AWARDS:
            given[best.seat] = best
    return sorted(given.values(), key=lambda award: list(AwardKind).index(award.kind))


def _for_drawings(scoresheet: Scoresheet) -> Iterator[Award]:
    drawn = [
        (round_, result, count)
        for round_ in scoresheet.finished_rounds
        for result in round_.board_results(scoresheet.match.rules)
        if (count := round_.board(result.board).count)
    ]
    usual = median(count for *_, count in drawn) if drawn else 0
    for round_, result, count in drawn:
        right, wrong = len(result.guessed_by), result.wrong_guesses
        feats = {
            AwardKind.FEW_OBJECTS: count if right and count < usual else 0,
            AwardKind.MANY_OBJECTS: count if count >= _MANY_OBJECTS and count > usual else 0,
            AwardKind.NEVER_MISTAKEN: right if right >= _MANY_GUESSES and not wrong else 0,
            AwardKind.OFTEN_MISTAKEN: wrong if wrong >= _MANY_GUESSES and wrong > right else 0,
        }
        yield from (
            Award(kind, result.seat, n, result.word, round_, result.board_number) for kind, n in feats.items() if n
        )


def _for_players(scoresheet: Scoresheet) -> Iterator[Award]:
    rounds, rules = scoresheet.finished_rounds, scoresheet.match.rules
    right = Counter(seat for round_ in rounds for result in round_.board_results(rules) for seat in result.guessed_by)
    earlier = [(round_.players, scoresheet.places(number)) for number, round_ in enumerate(rounds[:-1], 1)]
    for seat, place in scoresheet.places().items():
        if right[seat] >= _MANY_GUESSES and right[seat] > median(right[each.id] for each in scoresheet.players):
            yield Award(AwardKind.RIGHT_GUESSES, seat, right[seat])
        worst = max((places[seat] for players, places in earlier if seat in players), default=place)
        if worst - place >= _MANY_PLACES:
            yield Award(AwardKind.COMEBACK, seat, worst - place)
