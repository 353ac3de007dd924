"""Scored rounds, and what they add up to. A scoresheet holds no secrets, and is what a saved game stores."""

from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from circline.games.boards import BoardId, drawer_of
from circline.games.registry import AnyDeal, AnyOutcome
from circline.games.rules import AnyRules, BoardResult, SeatId, Seats, Show
from circline.geometry.board import Board, Edit
from circline.geometry.shapes import MAX_OBJECTS, flaw_of
from circline.room.model.limits import MAX_CHANGES_PER_BOARD
from circline.room.model.room_state import Id, Match, Player, RoomState, are_distinct, distinct_name

BoardHistory = tuple[Edit, ...]


_MOST_CHANGES_SENT = 400


class FinishedRound(Struct, frozen=True, tag="chapter", omit_defaults=True):
    """A round that is over."""

    id: Id
    players: Seats
    deal: AnyDeal
    boards: dict[BoardId, BoardHistory]
    outcome: AnyOutcome | None
    """None if the host skipped the round."""
    stand_ins: Seats = ()
    """The seats whose boards show something that a stand-in drew."""

    def points(self, seat: SeatId) -> int:
        return self.outcome.points.get(seat, 0) if self.outcome else 0

    def board(self, board: BoardId) -> Board:
        return Board.after(self.boards.get(board, ()))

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
        if self.outcome is None:
            return True
        if not rules.owns(self.outcome) or set(self.outcome.points) != set(self.players):
            return False
        try:
            tables = rules.report(self.outcome, dict.fromkeys(self.players, ""), show=str)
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
        scored = tuple(finished_rounds[id_] for id_ in match.rounds)
        played = {seat for round_ in scored for seat in round_.players}
        players = tuple(
            Player(seat.id, seat.name, seat.mark, None if seat.stand_in else seat.computer)
            for seat in room.seats
            if seat.id in played
        )
        return cls(match, players, scored, me)

    def merged(self, new: Self) -> Self:
        """All that either scoresheet of one game holds. The new one decides the order only if it lacks no round."""
        first, second = (new, self) if set(self.match.rounds) <= set(new.match.rounds) else (self, new)
        rounds = tuple(dict.fromkeys(first.match.rounds + second.match.rounds))
        finished_rounds = {round_.id: round_ for round_ in self.finished_rounds}
        finished_rounds |= {each.id: finished_rounds.get(each.id, each).or_fuller(each) for each in new.finished_rounds}
        players = {player.id: player for player in first.players}
        for player in second.players:
            if player.id not in players:
                players[player.id] = replace(player, name=distinct_name(player.name, players.values()))
        return type(self)(
            replace(first.match, rounds=rounds, over=self.match.over or new.match.over),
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

    def places(self, rounds: int | None = None) -> dict[SeatId, int]:
        """Best first. Players who tie share a place."""
        totals = self.totals(rounds)
        order = sorted(totals, key=lambda seat: -totals[seat])
        return {seat: 1 + sum(total > totals[seat] for total in totals.values()) for seat in order}

    def running_totals(self) -> list[tuple[Player, tuple[int, ...]]]:
        """Best first: each player's total before the first round, and after each."""
        totals = [self.totals(rounds) for rounds in range(len(self.finished_rounds) + 1)]
        return [(self.player(seat), tuple(after[seat] for after in totals)) for seat in self.places()]

    def winners(self) -> list[Player]:
        return [self.player(seat) for seat, place in self.places().items() if place == 1]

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
        }

    def _entries(self, number: int, round_: FinishedRound, show: Show) -> list[dict[str, object]]:
        names = {player.id: player.name for player in self.players}
        if round_.outcome is None:
            return [{"round": number, "skipped": True, "points": dict.fromkeys(names.values(), 0)}]
        tables = self.match.rules.report(round_.outcome, names, show)
        return [
            {"round": number}
            | ({"table": table} if len(tables) > 1 else {})
            | facts
            | {"points": {name: round_.points(seat) if seat in seats else 0 for seat, name in names.items()}}
            for table, (seats, facts) in enumerate(tables, 1)
        ]
