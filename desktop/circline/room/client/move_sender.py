"""Sending a player's moves to their guest, which may be on another thread or across a network.

The editor under the player's pen owns their board: a stroke changes it at once, and nothing else does but
`MoveSender.correct`. A snapshot holds what the host will make of that board. The two differ when the host has refused
an edit or a stand-in has drawn, and then the host is right. They also differ while an edit is on its way to the guest,
and then the editor is right. To tell these apart, each move has a serial number that snapshots repeat.
"""

from collections.abc import Callable
from typing import Protocol

from circline.games.rules import Action
from circline.geometry.board import Board, Edit
from circline.room.client.snapshot import Snapshot


class Editor(Protocol):
    @property
    def board(self) -> Board: ...

    def load(self, board: Board) -> None: ...


class MoveSender:
    def __init__(self, send: Callable[[str, Action | Edit, int], None]) -> None:
        self._send = send
        self.last_serial = 0

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self.last_serial += 1
        self._send(round_id, move, self.last_serial)

    def is_current(self, snapshot: Snapshot) -> bool:
        """Whether the snapshot takes account of every move so far."""
        return snapshot.last_move == self.last_serial

    def correct(self, editor: Editor, snapshot: Snapshot) -> None:
        """Replace the editor's board if the host has it otherwise. Call this with every snapshot."""
        if snapshot.me is not None and self.is_current(snapshot) and snapshot.board(snapshot.my_board) != editor.board:
            editor.load(snapshot.board(snapshot.my_board))
