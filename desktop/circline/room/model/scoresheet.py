"""Scored rounds, and what they add up to. A scoresheet holds no secrets, and is what a saved game stores."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from operator import attrgetter
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from circline.games.boards import BoardId, drawer_of
from circline.games.registry import AnyDeal, AnyOutcome
from circline.games.rules import MOST_POINTS, TOGETHER, AnyRules, BoardResult, Outcome, SeatId, Seats, Show
from circline.geometry.board import Board, Edit
from circline.geometry.shapes import MAX_OBJECTS, flaw_of
from circline.room.model.corrections import corrected_outcome
from circline.room.model.fields import Id
from circline.room.model.limits import MAX_CHANGES_PER_BOARD
from circline.room.model.players import Player, are_distinct, distinct_name
from circline.room.model.room_state import MAX_ROUNDS, Match, RoomState

BoardHistory = tuple[Edit, ...]


_MOST_CHANGES_SENT = 400


class FinishedRound(Struct, frozen=True, tag="chapter", omit_defaults=True, dict=True):
    """A round that is over."""

    id: Id
    players: Seats
    deal: AnyDeal
    boards: dict[BoardId, BoardHistory]
    outcome: AnyOutcome | None
    """None if the host skipped the round."""
    stand_ins: Seats = ()
    """The seats whose boards show something that a stand-in drew."""
    as_played: AnyOutcome | None = None
    """The outcome before the host corrected it, if they did."""
    late_starts: dict[SeatId, Annotated[int, Meta(ge=-MOST_POINTS * MAX_ROUNDS, le=0)]] = {}
    """What latecomers and absent players are charged with this round. See `Scoresheet.charges_for_absence`."""

    @property
    def scored_seats(self) -> set[SeatId]:
        """Its players, and the absent ones whom it charges. Their own rounds may be lost."""
        return {*self.players, *self.late_starts}

    def points(self, seat: SeatId) -> int:
        return (self.outcome.points.get(seat, 0) if self.outcome else 0) + self.late_starts.get(seat, 0)

    def corrected(self, match: Match) -> Self:
        """As the match's corrections leave it. Doing this again changes nothing."""
        as_played = self.as_played or self.outcome
        if as_played is None or not (corrections := [each for each in match.corrections if each.round == self.id]):
            return self
        return replace(self, outcome=corrected_outcome(match.rules, as_played, corrections), as_played=as_played)

    def board(self, board: BoardId) -> Board:
        if board not in self._finished_boards:
            self._finished_boards[board] = Board.after(self.boards.get(board, ()))
        return self._finished_boards[board]

    @cached_property
    def _finished_boards(self) -> dict[BoardId, Board]:
        """Those that have been asked for. Playing a long history through takes time."""
        return {}

    def board_results(self, rules: AnyRules) -> Sequence[BoardResult]:
        return rules.board_results(self.outcome) if self.outcome else ()

    def flattened(self) -> Self:
        """With each board as one edit, which bounds its size."""
        return replace(self, boards={id_: (Edit(added=self.board(id_).items),) for id_ in self.boards})

    def sendable(self) -> Self:
        """A copy that fits in a guest's frame. A round with very many edits loses its replay."""
        changes = sum(changes_in(edit) for history in self.boards.values() for edit in history)
        return self if changes <= _MOST_CHANGES_SENT else self.flattened()

    def or_fuller(self, other: Self) -> Self:
        """Of two copies of a round, this one, unless it was skipped or is the other without its replay."""
        return other if self.outcome is None or (self != other and self == other.flattened()) else self

    def is_valid(self, rules: AnyRules, seats: Collection[SeatId]) -> bool:
        """Whether a round from another laptop or a file can be shown and added up."""
        if not (rules.owns(self.deal) and set(map(drawer_of, self.boards)) <= set(self.players) <= set(seats)):
            return False
        if not all(map(is_drawable, self.boards.values())):
            return False
        if not set(self.late_starts) <= set(seats) or (self.as_played and not self.outcome):
            return False
        return all(self._fits(rules, outcome) for outcome in (self.outcome, self.as_played) if outcome)

    def _fits(self, rules: AnyRules, outcome: Outcome) -> bool:
        if not rules.owns(outcome) or set(outcome.points) != set(self.players):
            return False
        try:
            tables = rules.report(outcome, dict.fromkeys(self.players, ""), show=str)
        except KeyError:
            return False
        return all(set(table) <= set(self.players) for table, _ in tables)


def is_drawable(history: BoardHistory, board: Board | None = None) -> bool:
    """Whether the edits keep to legal objects and a board's capacity. They are not merged again."""
    if sum(map(changes_in, history)) > MAX_CHANGES_PER_BOARD:
        return False
    ids = {item.id for item in board.items} if board else set()
    for edit in history:
        ids.difference_update(edit.removed)
        before = len(ids)
        ids.update(item.id for item in edit.added)
        if len(ids) != before + len(edit.added) or len(ids) > MAX_OBJECTS:
            return False
        if any(flaw_of(item.shape) for item in edit.added):
            return False
    return True


def changes_in(edit: Edit) -> int:
    return max(len(edit.removed) + len(edit.added), 1)


class Scoresheet(Struct, frozen=True):
    match: Match
    players: tuple[Player, ...]
    finished_rounds: tuple[FinishedRound, ...]
    me: SeatId | None = None

    @classmethod
    def of(cls, room: RoomState, finished_rounds: Mapping[str, FinishedRound], me: SeatId | None = None) -> Self | None:
        if (match := room.match) is None:
            return None
        scored = tuple(finished_rounds[id_].corrected(match) for id_ in match.rounds)
        played = {seat for round_ in scored for seat in round_.scored_seats}
        players = tuple(seat.as_scored() for seat in room.seats if seat.id in played)
        return cls(match, players, scored, me)

    def merged(self, new: Self) -> Self:
        """All that either scoresheet of one game holds. The new one decides the order only if it lacks no round."""
        first, second = (new, self) if set(self.match.rounds) <= set(new.match.rounds) else (self, new)
        rounds = tuple(dict.fromkeys(first.match.rounds + second.match.rounds))
        match = replace(first.match, rounds=rounds, over=self.match.over or new.match.over)
        match = match.with_corrections(second.match.corrections)
        finished_rounds = {round_.id: round_.corrected(match) for round_ in self.finished_rounds}
        for round_ in (each.corrected(match) for each in new.finished_rounds):
            finished_rounds[round_.id] = finished_rounds.get(round_.id, round_).or_fuller(round_)
        players = {player.id: player for player in first.players}
        for player in second.players:
            if player.id not in players:
                players[player.id] = replace(player, name=distinct_name(player.name, players.values()))
        return type(self)(
            match,
            tuple(players.values()),
            tuple(finished_rounds[id_] for id_ in rounds),
            new.me if self.me is None else self.me,
        )

    def is_valid(self) -> bool:
        seats = {player.id for player in self.players}
        return (
            are_distinct(self.players)
            and tuple(dict.fromkeys(round_.id for round_ in self.finished_rounds)) == self.match.rounds
            and len(self.finished_rounds) == len(self.match.rounds)
            and all(round_.is_valid(self.match.rules, seats) for round_ in self.finished_rounds)
        )

    def player(self, seat: SeatId) -> Player:
        return next((player for player in self.players if player.id == seat), None) or Player(seat, "?", seat)

    def totals(self, rounds: int | None = None) -> dict[SeatId, int]:
        """After the first `rounds` rounds, or after all."""
        return {p.id: sum(round_.points(p.id) for round_ in self.finished_rounds[:rounds]) for p in self.players}

    def charges_for_absence(self, latest: FinishedRound) -> dict[SeatId, int]:
        """What to charge with the round that has just ended, so that missed rounds count as the lowest score in them.

        Only a score below zero counts, so that nobody leads by having been away, and nobody gains by it.
        """
        charges = {}
        for seat in (*(player.id for player in self.players), *latest.players):
            missed = _rounds_since(seat, self.finished_rounds) + [latest] * (seat not in latest.players)
            charged = sum(round_.late_starts.get(seat, 0) for round_ in missed)
            charges[seat] = _lowest_score(missed) - charged
        return {seat: points for seat, points in charges.items() if points < 0}

    def places(self, rounds: int | None = None) -> dict[SeatId, int]:
        """Best first. Players who tie share a place, and in a game of teams each has their team's."""
        places = _places(self.totals(rounds))
        if teams := self.team_places(rounds):
            return {seat: place for team, place in teams.items() for seat in places if self.team_of(seat) == team}
        return places

    def team_of(self, seat: SeatId) -> int:
        return TOGETHER if self.match.teams == TOGETHER else self.player(seat).team

    def team_totals(self, rounds: int | None = None) -> dict[int, int]:
        """Empty without teams. What a player scored stays with their team when they leave."""
        totals: dict[int, int] = {}
        for seat, total in self.totals(rounds).items() if self.match.teams else ():
            totals[self.team_of(seat)] = totals.get(self.team_of(seat), 0) + total
        return dict(sorted(totals.items()))

    def team_places(self, rounds: int | None = None) -> dict[int, int]:
        return _places(self.team_totals(rounds))

    def running_totals(self) -> list[tuple[Player, tuple[int, ...]]]:
        """Best first: each player's total before the first round, and after each."""
        totals = [self.totals(rounds) for rounds in range(len(self.finished_rounds) + 1)]
        return [(self.player(seat), tuple(after[seat] for after in totals)) for seat in self.places()]

    def winners(self) -> list[Player]:
        return [self.player(seat) for seat, place in self.places().items() if place == 1 and self.match.is_scored]

    def results(self, show: Show = attrgetter("text")) -> dict[str, object]:
        """The results as the command line prints them."""
        return {
            "game": self.match.game,
            "players": [player.name for player in self.players],
            "rounds": [
                entry for n, each in enumerate(self.finished_rounds, 1) for entry in self._entries(n, each, show)
            ],
            "totals": {self.player(seat).name: total for seat, total in self.totals().items()},
            "winners": [player.name for player in self.winners()] if self.match.over else [],
            "finished": self.match.over,
        } | ({"teams": self._teams_entry()} if self.match.teams else {})

    def _teams_entry(self) -> list[dict[str, object]]:
        places = self.team_places()
        return [
            {
                "team": team,
                "players": [player.name for player in self.players if self.team_of(player.id) == team],
                "total": total,
                "place": places[team],
            }
            for team, total in self.team_totals().items()
        ]

    def _entries(self, number: int, round_: FinishedRound, show: Show) -> list[dict[str, object]]:
        names = {player.id: player.name for player in self.players}
        absent = [seat for seat in names if seat not in round_.players]
        if round_.outcome is None:
            return [{"round": number, "skipped": True} | _points_entry(round_, list(names), names)]
        tables = self.match.rules.report(round_.outcome, names, show)
        return [
            {"round": number}
            | ({"table": table} if len(tables) > 1 else {})
            | facts
            | _points_entry(round_, [*seats, *absent] if table == 1 else seats, names)
            for table, (seats, facts) in enumerate(tables, 1)
        ]


def _places(totals: Mapping[int, int]) -> dict[int, int]:
    order = sorted(totals, key=lambda each: -totals[each])
    return {each: 1 + sum(total > totals[each] for total in totals.values()) for each in order}


def _rounds_since(seat: SeatId, rounds: Sequence[FinishedRound]) -> list[FinishedRound]:
    """Those after the last that the seat played in."""
    return list(takewhile(lambda round_: seat not in round_.players, reversed(rounds)))


def _lowest_score(rounds: Sequence[FinishedRound]) -> int:
    """Over these rounds, of anyone who played them all."""
    outcomes = [round_.outcome for round_ in rounds if round_.outcome]
    stayed = {seat for round_ in rounds for seat in round_.players if all(seat in each.players for each in rounds)}
    return min((sum(outcome.points[seat] for outcome in outcomes) for seat in stayed), default=0)


def _points_entry(round_: FinishedRound, table: Sequence[SeatId], names: Mapping[SeatId, str]) -> dict[str, object]:
    def by_name(counted: FinishedRound) -> dict[str, int]:
        return {name: counted.points(seat) if seat in table else 0 for seat, name in names.items()}

    entry: dict[str, object] = {"points": by_name(round_)}
    if round_.as_played:
        entry["points_before_correction"] = by_name(replace(round_, outcome=round_.as_played))
    if late := {names[seat]: points for seat, points in round_.late_starts.items() if seat in table}:
        entry["late_starts"] = late
    return entry
