"""A saved game retold in drawings and sentences, which the gallery shows and the exports write."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from msgspec import Struct
from PySide6.QtCore import QDateTime, QLocale

from circline.games.boards import board_id
from circline.games.rules import BoardResult
from circline.geometry.board import Board, Edit, Item
from circline.i18n.direction import isolated
from circline.present.awards import award_reason, award_title
from circline.present.chains import conversation
from circline.present.names import with_translated_names
from circline.present.parts.chain import Conversation
from circline.present.parts.controls import BoardRef
from circline.present.teams import team_name
from circline.room.model.awards import awards
from circline.room.model.players import Player
from circline.room.model.room_state import Match
from circline.room.model.scoresheet import BoardHistory, Scoresheet
from circline.storage.memory import Best
from circline.ui.paint.replay import strokes_in
from circline.ui.paint.text import current_language, ntr, objects, tr
from circline.words.spelling import tidy
from circline.words.term import Term


class DrawingSummary(Struct, frozen=True):
    word: str
    history: BoardHistory
    board: Board
    artist: Player | None = None
    """None, like `round`, for a personal best, which outlives its game."""
    round: int | None = None
    guessed_by: tuple[Player, ...] = ()
    mistaken_for: tuple[str, ...] = ()

    @classmethod
    def of(cls, scoresheet: Scoresheet, number: int, board_result: BoardResult) -> Self:
        round_ = scoresheet.finished_rounds[number - 1]
        return cls(
            _shown(board_result.word),
            round_.boards.get(board_result.board, ()),
            round_.board(board_result.board),
            scoresheet.player(board_result.seat),
            number,
            tuple(map(scoresheet.player, board_result.guessed_by)),
            tuple(dict.fromkeys(_shown(guess) for guess in board_result.mistaken_for)),
        )

    @classmethod
    def of_best(cls, best: Best) -> Self:
        items = tuple(Item(number, shape) for number, shape in enumerate(best.shapes))
        return cls(_shown(best.word), (Edit(added=items),), Board(items))

    @property
    def objects(self) -> str:
        return objects(self.board.count)

    @property
    def credit(self) -> str:
        if self.artist is None:
            return ntr("Guessed from {n} object", "Guessed from {n} objects", self.board.count)
        return tr("{objects} by {name}", objects=self.objects, name=tidy(self.artist.name))

    @property
    def strokes(self) -> int:
        return strokes_in(*self.history)

    @property
    def replay_seconds(self) -> float:
        """Unhurried for a few strokes, and never a wait for many."""
        return min(0.4 + 0.22 * self.strokes, 6)


class ChainSummary(NamedTuple):
    conversation: Conversation
    drawings: dict[BoardRef, DrawingSummary]

    @property
    def title(self) -> str:
        return self.conversation.bubbles[0].text


class RoundSummary(NamedTuple):
    number: int
    drawings: tuple[DrawingSummary, ...]
    """Empty if the round was skipped."""
    points: tuple[tuple[Player, int], ...]
    """Of those whose score changed, the best first."""
    chains: tuple[ChainSummary, ...] = ()
    """If it has any, every drawing is in one of them."""


class AwardSummary(NamedTuple):
    title: str
    holder: Player
    reason: str
    drawing: DrawingSummary | None


class PlayerTotal(NamedTuple):
    place: int
    player: Player
    total: int


class GameSummary:
    def __init__(self, scoresheet: Scoresheet, saved: float) -> None:
        self.scoresheet = scoresheet = with_translated_names(scoresheet, current_language())
        self.title = tr(scoresheet.match.rules.title)
        self.date = date_of(saved)
        self.winners = scoresheet.winners() if scoresheet.match.over else []
        self.verdict = verdict(scoresheet.match, self.winners)
        self.rounds = [self._round(number) for number in range(1, len(scoresheet.finished_rounds) + 1)]
        self.drawings = [drawing for each in self.rounds for drawing in each.drawings]

    @property
    def extent(self) -> str:
        drawn = sum(drawing.board.count for drawing in self.drawings)
        facts = (
            ntr("{n} player", "{n} players", len(self.scoresheet.players)),
            ntr("{n} round", "{n} rounds", len(self.rounds)),
            ntr("{n} object drawn", "{n} objects drawn", drawn),
        )
        return " · ".join(facts)

    def standings(self, rounds: int | None = None) -> list[PlayerTotal]:
        totals = self.scoresheet.totals(rounds)
        return [
            PlayerTotal(n, self.scoresheet.player(seat), totals[seat])
            for seat, n in self.scoresheet.places(rounds).items()
        ]

    def team_heading(self, player: Player, rounds: int | None = None) -> str:
        """The name and total of a player's team. Empty without teams."""
        if (total := self.scoresheet.team_totals(rounds).get(self.scoresheet.team_of(player.id))) is None:
            return ""
        team = team_name(current_language(), player.team) if player.team else tr("Together")
        return ntr("{team}: {n} point", "{team}: {n} points", total, team=team)

    def awards_given(self) -> list[AwardSummary]:
        numbers = {round_.id: number for number, round_ in enumerate(self.scoresheet.finished_rounds, 1)}
        awards_given = []
        for award in awards(self.scoresheet):
            holder = self.scoresheet.player(award.seat)
            drawings = self.rounds[numbers[award.drawn_in.id] - 1].drawings if award.drawn_in else ()
            board = award.drawn_in and award.drawn_in.board(board_id(award.seat, award.board_number))
            drawing = next((each for each in drawings if each.artist == holder and each.board == board), None)
            awards_given.append(
                AwardSummary(
                    award_title(current_language(), award), holder, award_reason(current_language(), award), drawing
                )
            )
        return awards_given

    def _round(self, number: int) -> RoundSummary:
        round_ = self.scoresheet.finished_rounds[number - 1]
        rules = self.scoresheet.match.rules
        drawings = {
            BoardRef(round_.id, each.seat, each.board_number): DrawingSummary.of(self.scoresheet, number, each)
            for each in round_.board_results(rules)
        }
        conversations = (
            conversation(current_language(), round_.id, chain, self.scoresheet.player, has_ended=True)
            for chain in (rules.chains(round_.outcome) if round_.outcome else ())
        )
        chains = tuple(
            ChainSummary(each, {bubble.board: drawings[bubble.board] for bubble in each.bubbles if bubble.board})
            for each in conversations
        )
        scored = [(player, points) for player in self.scoresheet.players if (points := round_.points(player.id))]
        return RoundSummary(number, tuple(drawings.values()), tuple(sorted(scored, key=lambda each: -each[1])), chains)


def verdict(match: Match, winners: list[Player]) -> str:

    if teams := [team_name(current_language(), team) for team in sorted({each.team for each in winners} - {0})]:
        names = current_language().listed(teams)
        return tr("{team} won", team=names) if len(teams) == 1 else tr("{teams} shared the win", teams=names)
    match [tidy(winner.name) for winner in winners]:
        case [] if match.over and not match.is_scored:
            return tr("Just for laughs")
        case []:
            return tr("Not played to the end")
        case [name]:
            return tr("{name} won", name=name)
        case [first, second]:
            return tr("{first} and {second} won", first=first, second=second)
        case _:
            return ntr("{n} player shared the win", "{n} players shared the win", len(winners))


def with_commas(texts: Iterable[str]) -> str:
    """With commas, and each kept to its own direction of writing."""
    return ", ".join(map(isolated, texts))


def _shown(term: Term) -> str:
    return tidy(current_language().word(term))


def date_of(seconds: float) -> str:
    moment, locale = QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale()
    # Translators: a date and a time in Qt's notation, where d is the day, MMM the month's short name and yyyy the year.
    return locale.toString(moment, tr("d MMM yyyy, HH:mm"))
