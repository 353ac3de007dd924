"""Awards at the end of a game. Each is a fact of the scoresheet. Of drawings that tie, the first is honoured."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from circline.games.rules import Picture, SeatId
from circline.room.scoresheet import Chapter, Scoresheet


class Award(NamedTuple):
    title: str
    seats: tuple[SeatId, ...]
    reason: str
    """A sentence with the fields `{n}` and `{word}`."""
    n: int
    word: str = ""
    drawn_in: Chapter | None = None


def awards(sheet: Scoresheet) -> list[Award]:
    pictures = [(chapter, picture) for chapter in sheet.chapters for picture in chapter.pictures(sheet.match.rules)]
    drawn = [(chapter, picture, count) for chapter, picture in pictures if (count := chapter.board(picture.seat).count)]
    return [*_for_drawings(drawn), *_for_players(sheet, [picture for _, picture in pictures])]


def _for_drawings(pictures: list[tuple[Chapter, Picture, int]]) -> Iterator[Award]:
    guessed = [each for each in pictures if each[1].guessed_by]
    if guessed:
        chapter, picture, count = min(guessed, key=lambda each: each[2])
        reason = "“{word}” guessed from one object" if count == 1 else "“{word}” guessed from {n} objects"
        yield Award("Less is more", (picture.seat,), reason, count, picture.word, chapter)
    if pictures and (busiest := max(pictures, key=lambda each: each[2]))[2] > min(each[2] for each in pictures):
        chapter, picture, count = busiest
        yield Award("Old master", (picture.seat,), "{n} objects for “{word}”", count, picture.word, chapter)
    if mistaken := [each for each in pictures if each[1].wrong_guesses]:
        chapter, picture, _ = max(mistaken, key=lambda each: (each[1].wrong_guesses, not each[1].guessed_by))
        times = picture.wrong_guesses
        reason = "“{word}” drew one wrong guess" if times == 1 else "“{word}” drew {n} wrong guesses"
        yield Award("Misunderstood", (picture.seat,), reason, times, picture.word, chapter)


def _for_players(sheet: Scoresheet, pictures: list[Picture]) -> Iterator[Award]:
    right = Counter(seat for picture in pictures for seat in picture.guessed_by)
    if (leaders := _leaders(right)) and len(leaders) < len(sheet.players) and (most := right[leaders[0]]) > 1:
        yield Award("Eagle eye", leaders, "{n} right guesses", most)


def _leaders(counts: Mapping[SeatId, int]) -> tuple[SeatId, ...]:
    return tuple(sorted(seat for seat, count in counts.items() if count == max(counts.values())))
