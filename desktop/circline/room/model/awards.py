"""Awards at the end of a game. Each is a fact of the scoresheet. Of drawings that tie, the first is honoured."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from circline.games.boards import BoardNumber
from circline.games.rules import BoardResult, SeatId
from circline.room.model.scoresheet import FinishedRound, Scoresheet
from circline.words.term import Term


class AwardKind(StrEnum):
    FEWEST_OBJECTS = "fewest-objects"
    MOST_OBJECTS = "most-objects"
    MOST_MISTAKEN = "most-mistaken"
    MOST_RIGHT_GUESSES = "most-right-guesses"


class Award(NamedTuple):
    kind: AwardKind
    seats: tuple[SeatId, ...]
    n: int
    """How many objects or guesses won it."""
    word: Term | None = None
    drawn_in: FinishedRound | None = None
    board_number: BoardNumber = 0


def awards(scoresheet: Scoresheet) -> list[Award]:
    board_results = [
        (round_, board_result)
        for round_ in scoresheet.finished_rounds
        for board_result in round_.board_results(scoresheet.match.rules)
    ]
    drawn = [
        (round_, board_result, count)
        for round_, board_result in board_results
        if (count := round_.board(board_result.board).count)
    ]
    return [*_for_drawings(drawn), *_for_players(scoresheet, [board_result for _, board_result in board_results])]


def _for_drawings(board_results: list[tuple[FinishedRound, BoardResult, int]]) -> Iterator[Award]:
    guessed = [each for each in board_results if each[1].guessed_by]
    if guessed:
        round_, board_result, count = min(guessed, key=lambda each: each[2])
        yield Award(
            AwardKind.FEWEST_OBJECTS, (board_result.seat,), count, board_result.word, round_, board_result.board_number
        )
    if board_results and (busiest := max(board_results, key=lambda each: each[2]))[2] > min(
        each[2] for each in board_results
    ):
        round_, board_result, count = busiest
        yield Award(
            AwardKind.MOST_OBJECTS, (board_result.seat,), count, board_result.word, round_, board_result.board_number
        )
    if mistaken := [each for each in board_results if each[1].wrong_guesses]:
        round_, board_result, _ = max(mistaken, key=lambda each: (each[1].wrong_guesses, not each[1].guessed_by))
        yield Award(
            AwardKind.MOST_MISTAKEN,
            (board_result.seat,),
            board_result.wrong_guesses,
            board_result.word,
            round_,
            board_result.board_number,
        )


def _for_players(scoresheet: Scoresheet, board_results: list[BoardResult]) -> Iterator[Award]:
    right = Counter(seat for board_result in board_results for seat in board_result.guessed_by)
    if (leaders := _leaders(right)) and len(leaders) < len(scoresheet.players) and (most := right[leaders[0]]) > 1:
        yield Award(AwardKind.MOST_RIGHT_GUESSES, leaders, most)


def _leaders(counts: Mapping[SeatId, int]) -> tuple[SeatId, ...]:
    return tuple(sorted(seat for seat, count in counts.items() if count == max(counts.values())))
