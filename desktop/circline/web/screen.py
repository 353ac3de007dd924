"""What one socket has been sent, so that it is sent only what has changed. This is a browser's only source of ink."""

from collections.abc import Iterator

from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.i18n import Language
from circline.present.ink import ink_of
from circline.present.parts.boards import MyBoard, Tile
from circline.present.parts.controls import BoardRef, Part
from circline.present.parts.page import Page
from circline.present.pen_notes import watchers_note
from circline.room.client.snapshot import Snapshot
from circline.room.protocol.scene import Playing
from circline.web.messages import Drafting, Hovering, Ink, Remember, Taken, ToBrowser, Tools


class Screen:
    def __init__(self) -> None:
        self._face_up: list[BoardRef] = []
        self._boards: dict[BoardRef, Board] = {}
        self._previews: dict[BoardRef, Preview] = {}
        self._finished: set[BoardRef] = set()
        """The boards of scored rounds that have been sent. They never change."""
        self._page_key = ""
        self.is_new = True
        self._latest: dict[type, ToBrowser] = {}

    def turn_to(self, page: Page) -> None:
        self._face_up = list(dict.fromkeys(ref for ref in _shown_in(page) if isinstance(ref, BoardRef)))
        self._boards = {ref: board for ref, board in self._boards.items() if ref in self._face_up}
        self._finished &= self._boards.keys()
        if page.key != self._page_key or my_board_in(page) is None:
            self._latest = {kind: last for kind, last in self._latest.items() if kind not in (Drafting, Tools)}
        self._page_key = page.key

    def if_changed(self, *messages: Drafting | Tools | Taken | Remember) -> Iterator[ToBrowser]:
        """Those that differ from the last of their kind."""
        for message in messages:
            if self._latest.get(type(message)) != message:
                self._latest[type(message)] = message
                yield message

    def ink(self, ref: BoardRef, board: Board) -> Iterator[Ink]:
        if ref not in self._face_up or (before := self._boards.get(ref)) is board:
            return
        self._boards[ref] = board
        if before is None:
            yield Ink(ref, afresh=True, added=board.items)
        elif before != board:
            old, new = set(before.items), set(board.items)
            removed = tuple(item.id for item in before.items if item not in new)
            yield Ink(ref, removed=removed, added=tuple(item for item in board.items if item not in old))

    def others_ink(self, snapshot: Snapshot, mine: BoardRef | None, language: Language) -> Iterator[Ink | Hovering]:
        stage = snapshot.scene.stage
        for ref in self._face_up:
            if ref == mine or ref in self._finished:
                continue
            if not (isinstance(stage, Playing) and stage.round == ref.round):
                self._finished.add(ref)
            ink = ink_of(snapshot, ref)
            yield from self.ink(ref, ink.board)
            if ink.preview != self._previews.get(ref, Preview()):
                self._previews[ref], mark = ink.preview, ink.preview.refusal
                note = watchers_note(mark.code, language) if mark else ""
                yield Hovering(ref, ink.preview.shapes, note, mark.start if mark else None)


def my_board_in(page: Page) -> MyBoard | None:
    return next((part for part in _shown_in(page) if isinstance(part, MyBoard)), None)


def _shown_in(value: object) -> Iterator[Part]:
    """Every part, except what a board that lies face down holds, and what an action only names."""
    if isinstance(value, Tile) and value.back is not None:
        return
    if isinstance(value, Part):
        yield value
        children = [getattr(value, name) for name in value.__struct_fields__ if name != "action"]
        for child in children:
            yield from _shown_in(child)
    elif isinstance(value, tuple):
        for child in value:
            yield from _shown_in(child)
