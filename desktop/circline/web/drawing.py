"""Keeping a browser's own board, its page and the host in step, from round to round."""

from collections.abc import Callable, Iterator

from circline.games.boards import board_id
from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.i18n import Language
from circline.present.parts.boards import MyBoard
from circline.present.parts.controls import BoardRef
from circline.present.pen_feedback import PREVIEW_MS
from circline.present.pen_notes import refusal_note
from circline.room.client.guest import Guest
from circline.room.client.move_sender import MoveSender
from circline.room.client.snapshot import Snapshot
from circline.room.ports import Clock, Timer
from circline.tools.gesture import Tool
from circline.tools.gesture_result import GestureResult
from circline.web.board import BrowserBoard, inputs_that_made
from circline.web.inbox import Inbox
from circline.web.messages import Bookmark, Notify, Pointer, Settled, Taken, Tap, ToBrowser, UseTool
from circline.web.preview_budget import PreviewBudget
from circline.web.screen import Screen


class Drawing:
    def __init__(self, guest: Guest, clock: Clock, previews: PreviewBudget, on_change: Callable[[], None]) -> None:
        """`on_change` is called when there is news that no input has caused."""
        self._guest, self._clock, self._previews, self._on_change = guest, clock, previews, on_change
        self.moves = MoveSender(guest.submit)
        self._part: MyBoard | None = None
        self._board: BrowserBoard | None = None
        self._usual_tool = Tool.PEN
        self._done = 0
        """The number of the last input."""
        self._rest = (0, 0, Tool.PEN)
        """After the last input that left no stroke open: its number, the last move's serial, and the tool."""
        self._has_lifted, self._refusal = False, GestureResult()
        self._previewed = Preview()
        self._beat: Timer | None = None
        self._reported_at = 0.0

    @property
    def ref(self) -> BoardRef | None:
        """None while the page has no board of mine."""
        return self._part.board if self._part else None

    @property
    def is_inking(self) -> bool:
        """The page inks the Pen's trail by itself, so nothing is new until the next forecast or the lift."""
        return self._board is not None and self._board.feedback.stroke_tool is Tool.PEN and not self._has_lifted

    def show(self, part: MyBoard | None) -> None:
        self._part = part
        if part is not None and (self._board is None or self._board.ref != part.board):
            self._board = BrowserBoard(part, self._usual_tool, self._conclude)
        elif self._board is not None:
            self._board.obey(part)
        self.note_done(self._done)

    def correct(self, snapshot: Snapshot) -> None:
        if self._board is not None and self._part is not None:
            self.moves.correct(self._board, snapshot)

    def take(self, message: Pointer | UseTool) -> bool:
        """Whether it came in time for its board."""
        board = self._board
        is_in_time = board is not None and _is_for(message, board.ref) and not board.is_locked
        if board is not None and is_in_time:
            board.take(message)
            self._reported_at = self._clock.time()
            if board.editor.gesture or self._previewed:
                self._ask_for_beat(board)
        self._has_lifted |= isinstance(message, Pointer) and message.ends_stroke
        self.note_done(message.number)
        return is_in_time

    def note_done(self, number: int) -> None:
        self._done, board = number, self._board
        if board is None or board.is_at_rest:
            self._rest = number, self.moves.last_serial, board.editor.tool if board else self._usual_tool

    def forget_inputs(self) -> None:
        """The page has been loaded again, and numbers its inputs afresh."""
        if self._board is not None:
            self._board.forget_pointer()
        self._done, self._rest = 0, (0, *self._rest[1:])
        self.note_done(0)

    def skip_known(self, inbox: Inbox, bookmark: Bookmark) -> None:
        """Drop the inputs that an earlier host had put on the board without getting to say so."""
        board, part, replica = self._board, self._part, self._guest.replica
        if board is None or part is None or not inbox:
            return
        is_marked = _is_for(bookmark, part.board)
        board.editor.tool = tool = bookmark.tool if is_marked or bookmark.tool is Tool.LINE else Tool.PEN
        history, start = replica.histories.get(part.board.id, ()), bookmark.edits if is_marked else 0
        drawn = [each for each in inbox if not isinstance(each, Tap) and _is_for(each, part.board)]
        last_known = inputs_that_made(history[start:], Board.after(history[:start]), part, tool, drawn)
        while inbox.done < last_known:
            if isinstance(message := inbox.pop(), UseTool) and message.key.is_tool:
                board.take(message)
            self._has_lifted = True
            self.note_done(message.number)

    def news(self, screen: Screen, language: Language) -> Iterator[ToBrowser]:
        if (board := self._board) is not None and self._part is not None:
            yield from screen.ink(board.ref, board.board)
            yield from screen.if_changed(board.drafting(language), board.tools(language))
            if self._refusal.refusal:
                yield Notify(refusal_note(self._refusal, board.editor.objects_left, language), by_pen=True)
        if self._has_lifted or screen.is_new:
            yield Settled(self._done, bool(self._refusal.refusal))
        self._has_lifted, self._refusal, screen.is_new = False, GestureResult(), False
        (number, serial, tool), replica = self._rest, self._guest.replica
        if number and serial == self.moves.last_serial and not replica.pending:
            edits = (
                len(replica.histories.get(board_id(replica.seat, replica.board_number), ()))
                if replica.seat is not None
                else 0
            )
            yield from screen.if_changed(Taken(number, Bookmark(replica.round, edits, tool, replica.board_number)))

    def _conclude(self, result: GestureResult) -> None:
        assert self._board is not None
        self._refusal = result
        if result.edit:
            self.moves.submit(self._board.ref.round, result.edit)
            if self._board.editor.tool in (Tool.PEN, Tool.LINE):
                self._usual_tool = self._board.editor.tool

    def _ask_for_beat(self, board: BrowserBoard) -> None:
        if self._beat is None:
            self._beat = self._clock.call_later(PREVIEW_MS / 1000, self._look_ahead)

    def _look_ahead(self) -> None:
        self._beat, board = None, self._board
        if board is None or self._guest.link is None:
            return
        had_time = self._previews.spend_on(lambda: board.look_ahead(self._clock.time() - self._reported_at))
        # That a preview has gone is always told, or it would stay on the others' screens.
        if (preview := board.preview) != self._previewed and (had_time or not preview):
            self._previewed = preview
            self._guest.hover(preview)
        if board.editor.gesture and (board.may_be_held or not had_time):
            self._ask_for_beat(board)
        if had_time:
            self._on_change()


def _is_for(message: Pointer | UseTool | Bookmark, board: BoardRef) -> bool:
    return (message.round, message.board) == (board.round, board.number)
