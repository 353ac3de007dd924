"""A viewer during a round and its reveal. These build the parts that games share, and ask the rules what is allowed."""

from collections.abc import Iterable

from msgspec.structs import replace

from circline.games.boards import BoardId, drawer_of, number_of
from circline.games.moves import MAX_ANSWER_LENGTH, Done
from circline.games.rules import Action, Refusal, SeatId
from circline.present.parts.boards import MyBoard, Readiness, ReadyEntry, ReadyList, Tile
from circline.present.parts.controls import (
    BoardRef,
    Button,
    Clock,
    Entry,
    FinalButton,
    FlipSecret,
    Intents,
    Play,
    Secret,
    Send,
    Tone,
    Weight,
)
from circline.present.viewer import Viewer
from circline.room.model.scoresheet import FinishedRound
from circline.room.protocol.messages import Typing
from circline.room.protocol.scene import Playing
from circline.words.term import Term

_HIDDEN = "· · ·"
"""Stands for a secret that its player has hidden."""


class RoundViewer(Viewer):
    def __init__(self, viewer: Viewer, round_id: str) -> None:
        super().__init__(viewer.status, viewer.snapshot, viewer.language, viewer.selection, viewer.device)
        self.round = round_id

    def board(self, board: BoardId) -> BoardRef:
        return BoardRef(self.round, drawer_of(board), number_of(board))

    def tile(self, board: BoardId, status: str = "", tone: Tone = Tone.MUTED, *, lit: bool = False) -> Tile:
        """That its drawer is away matters more than any status, unless the board is the one in question."""
        seat = drawer_of(board)
        if not self.is_present(seat) and not lit:
            status, tone = self.left_note(seat) or self.tr("offline"), Tone.BAD
        label = self.tr("{name}’s board", name=self.name(seat))
        return Tile(self.board(board), self.player(seat), label, status, tone, lit=lit)


class RevealViewer(RoundViewer):
    def __init__(self, viewer: Viewer, round_: FinishedRound, beat: int) -> None:
        super().__init__(viewer, round_.id)
        assert round_.outcome is not None
        self.outcome, self.beat = round_.outcome, beat

    def who_scored(self, guesser: SeatId, drawer: SeatId) -> str:
        return self.tr(
            "{guesser} got it: +{guesser_points}. {drawer} drew it: +{drawer_points}.",
            guesser=self.name(guesser),
            guesser_points=self.outcome.points[guesser],
            drawer=self.name(drawer),
            drawer_points=self.outcome.points[drawer],
        )


class PlayViewer(RoundViewer):
    def __init__(self, viewer: Viewer, stage: Playing) -> None:
        super().__init__(viewer, stage.round)
        self.stage, self.view = stage, stage.view
        self.is_playing = self.me in stage.players
        self._has_open_board = stage.may_draw and not self.is_pending(Done)
        self.may_draw = self._has_open_board and self.scene.hold is None

    def is_pending(self, kind: type[Action]) -> bool:
        """Whether I have made such a move, and the host has yet to take it."""
        return any(isinstance(move, kind) for move in self.snapshot.pending)

    def count(self, board: BoardId | None) -> int:
        return self.snapshot.board(board).count

    def waiting(self) -> str:
        return self.waiting_for(self.stage.awaited)

    def refusal(self, move: Action) -> str | None:
        if self.me is None or not self.is_playing:
            return Refusal.NOT_NOW
        return self.room_state.rules.refusal(self.view, self.me, move, self.room_state.computers)

    def allows(self, move: Action) -> bool:
        return self.refusal(move) is None and move not in self.snapshot.pending

    def play(self, move: Action) -> Intents:
        return (Play(self.round, move),)

    def button(
        self, key: str, label: str, move: Action, *, icon: str = "", weight: Weight = Weight.PLAIN, shortcut: str = ""
    ) -> Button:
        return Button(key, label, self.play(move), "", icon, weight, shortcut, enabled=self.allows(move))

    def ready_button(self, label: str, move: Action) -> Button:
        return self.button("ready", label, move, weight=Weight.MAIN, shortcut="Return")

    def done_button(self, detail: str, doubt: str = "") -> FinalButton:
        button = self.button(
            "done", self.tr("Done"), Done(self.stage.board_number), weight=Weight.MAIN, shortcut="Ctrl+Return"
        )
        button = replace(button, detail=detail, enabled=self.may_draw)
        doubt = doubt if self.count(self.snapshot.my_board) else self.tr("your board is empty")
        return FinalButton(button, doubt, self.tr("Tap again"))

    def answer_entry(self, key: str, purpose: str, blank: Action) -> Entry:
        """`blank` is the move with no text yet."""
        enabled = self.refusal(blank) in (None, Refusal.NO_ANSWER)
        typing = (Send(Typing(self.round)),)
        return Entry(key, purpose, MAX_ANSWER_LENGTH, self.play(blank), self.tr("Guess"), enabled, typing=typing)

    def time_to_object(self) -> tuple[Clock, ...]:
        """To stand beside the button that objects."""
        if (countdown := self.scene.countdown) is None:
            return ()
        return (Clock(self.tr("Time left"), countdown.left, self.scene.hold is None, None),)

    def my_board(self) -> MyBoard:
        assert self.snapshot.my_board is not None
        curves = self.room_state.rules.curves_under(self.room_state.options_in_play)
        board, locked = self.board(self.snapshot.my_board), not self.may_draw
        return MyBoard(board, self.room_state.allowance, curves, locked, paused=locked and self._has_open_board)

    @property
    def has_hidden_secret(self) -> bool:
        """It stays hidden from page to page of the round."""
        return self.selection.flipped_during == self.round

    def flip_secret(self, during: str = "") -> Intents:
        during = during or self.round
        return (FlipSecret("" if self.selection.flipped_during == during else during),)

    def unless_hidden(self, term: Term) -> str:
        return _HIDDEN if self.has_hidden_secret else self.word(term)

    def hide_button(self) -> Button:
        """For the words that are shown by `unless_hidden`."""
        label, is_hidden = self.tr("Hide the words"), self.has_hidden_secret
        return Button("hide", label, self.flip_secret(), icon="eye-shut", shortcut="H", checked=is_hidden)

    def secret(self, term: Term, *, hidden_during: str = "") -> Secret:
        """With `hidden_during`, which names a part of the round, the word is hidden in that part until it is tapped."""
        during = f"{self.round} {hidden_during}" if hidden_during else self.round
        is_hidden = (self.selection.flipped_during == during) != bool(hidden_during)
        word, lead = ("", self.tr("Tap to see the word")) if is_hidden else (self.word(term), self.tr("Draw"))
        return Secret(word, lead, self.tr("Hide or show my word"), self.flip_secret(during))

    def ready_list(self, seats: Iterable[SeatId], heading: str = "") -> ReadyList:
        return ReadyList(
            tuple(ReadyEntry(self.player(seat), self._readiness(seat), self.left_note(seat)) for seat in seats), heading
        )

    def _readiness(self, seat: SeatId) -> Readiness:
        if self.has_left(seat):
            return Readiness.LEFT
        if seat not in self.stage.awaited:
            return Readiness.READY
        return Readiness.AWAITED if self.is_present(seat) else Readiness.OFFLINE
