"""A saved game retold in drawings and sentences, which the gallery shows and the exports write."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from msgspec import Struct
from PySide6.QtCore import QDateTime, QLocale

from circline.games.rules import Picture
from circline.geometry.board import Board, Edit, Item
from circline.room.awards import awards
from circline.room.record import Player
from circline.room.scoresheet import History, Scoresheet
from circline.storage.memory import Best
from circline.ui.replay import strokes_in
from circline.ui.text import objects, tr
from circline.words.spelling import tidy


class Drawing(Struct, frozen=True):
    word: str
    history: History
    board: Board
    artist: Player | None = None
    """None, like `round`, for a personal best, which outlives its game."""
    round: int | None = None
    guessed_by: tuple[Player, ...] = ()
    mistaken_for: tuple[str, ...] = ()

    @classmethod
    def of(cls, sheet: Scoresheet, number: int, picture: Picture) -> Self:
        chapter = sheet.chapters[number - 1]
        return cls(
            tidy(picture.word),
            chapter.boards.get(picture.seat, ()),
            chapter.board(picture.seat),
            sheet.player(picture.seat),
            number,
            tuple(map(sheet.player, picture.guessed_by)),
            tuple(dict.fromkeys(map(tidy, picture.mistaken_for))),
        )

    @classmethod
    def of_best(cls, best: Best) -> Self:
        items = tuple(Item(number, shape) for number, shape in enumerate(best.shapes))
        return cls(tidy(best.word), (Edit(added=items),), Board(items))

    @property
    def objects(self) -> str:
        return objects(self.board.count)

    @property
    def credit(self) -> str:
        if self.artist is None:
            return tr("Guessed from {objects}", objects=self.objects)
        return tr("{objects} by {name}", objects=self.objects, name=tidy(self.artist.name))

    @property
    def strokes(self) -> int:
        return strokes_in(*self.history)

    @property
    def replay_seconds(self) -> float:
        """Unhurried for a few strokes, and never a wait for many."""
        return min(0.4 + 0.22 * self.strokes, 6)


class Round(NamedTuple):
    number: int
    drawings: tuple[Drawing, ...]
    """Empty if the round was skipped."""
    points: tuple[tuple[Player, int], ...]
    """Of those whose score changed, the best first."""


class Honour(NamedTuple):
    title: str
    holders: tuple[Player, ...]
    reason: str
    drawing: Drawing | None


class Standing(NamedTuple):
    place: int
    player: Player
    total: int


class Album:
    def __init__(self, sheet: Scoresheet, saved: float) -> None:
        self.sheet = sheet
        self.title = tr(sheet.match.rules.title)
        self.date = date_of(saved)
        self.winners = sheet.winners() if sheet.match.over else []
        self.rounds = [self._round(number) for number in range(1, len(sheet.chapters) + 1)]
        self.drawings = [drawing for each in self.rounds for drawing in each.drawings]

    @property
    def extent(self) -> str:
        rounds = tr("1 round") if len(self.rounds) == 1 else tr("{n} rounds", n=len(self.rounds))
        drawn = sum(drawing.board.count for drawing in self.drawings)
        facts = {"players": len(self.sheet.players), "rounds": rounds, "objects": drawn}
        return tr("{players} players · {rounds} · {objects:,} objects drawn", **facts)

    def standings(self, rounds: int | None = None) -> list[Standing]:
        totals = self.sheet.totals(rounds)
        return [Standing(n, self.sheet.player(seat), totals[seat]) for seat, n in self.sheet.places(rounds).items()]

    def honours(self) -> list[Honour]:
        numbers = {chapter.id: number for number, chapter in enumerate(self.sheet.chapters, 1)}
        honours = []
        for award in awards(self.sheet):
            holders = tuple(map(self.sheet.player, award.seats))
            drawings = self.rounds[numbers[award.drawn_in.id] - 1].drawings if award.drawn_in else ()
            drawing = next((each for each in drawings if each.artist in holders), None)
            honours.append(Honour(tr(award.title), holders, tr(award.reason, n=award.n, word=award.word), drawing))
        return honours

    def _round(self, number: int) -> Round:
        chapter = self.sheet.chapters[number - 1]
        drawings = tuple(Drawing.of(self.sheet, number, each) for each in chapter.pictures(self.sheet.match.rules))
        scored = [(player, points) for player in self.sheet.players if (points := chapter.points(player.id))]
        return Round(number, drawings, tuple(sorted(scored, key=lambda each: -each[1])))


def verdict(winners: list[Player]) -> str:
    match [tidy(winner.name) for winner in winners]:
        case []:
            return tr("Not played to the end")
        case [name]:
            return tr("{name} won", name=name)
        case [first, second]:
            return tr("{first} and {second} won", first=first, second=second)
        case _:
            return tr("{n} players shared the win", n=len(winners))


def with_commas(texts: Iterable[str]) -> str:
    """With commas, and each kept to its own direction of writing."""
    return ", ".join(tr("{item}", item=text) for text in texts)


def date_of(seconds: float) -> str:
    moment, locale = QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale()
    return f"{locale.toString(moment.date(), tr('d MMM yyyy'))}, {locale.toString(moment.time(), tr('HH:mm'))}"
