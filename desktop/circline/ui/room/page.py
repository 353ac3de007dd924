"""What fills a room's screen below its bar. A page lasts while the round and the kind of view stay the same."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton

from circline.games.rules import Action, Outcome, View
from circline.geometry.board import Edit
from circline.room.model.scoresheet import FinishedRound
from circline.room.protocol.scene import Playing, Revealing
from circline.ui.kit.box import Column
from circline.ui.paint.text import tr
from circline.ui.room.handle import RoomHandle

V = TypeVar("V", bound=View)
R = TypeVar("R", bound=Outcome)


class Page(Column):
    reworded = Signal()
    """The prompt has changed, though the room has not."""

    def __init__(self, room: RoomHandle, *, gap: float = 8) -> None:
        super().__init__(gap=gap)
        self.room = room

    def refresh(self) -> None:
        """Show the room's latest snapshot."""

    def refresh_boards(self) -> None:
        """The same, when nothing but ink has changed. This happens many times a second."""

    def prompt(self) -> str:
        """One line on what to do now, and whom the room is waiting for."""
        return ""

    def onward(self) -> str:
        """The caption of the host's button for moving on, where a slip of the pen would do no harm."""
        return ""

    def rest_keyboard(self) -> None:
        """Call this before disabling a control, or Qt hands the keyboard to whichever button comes next."""
        if self.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()

    def note(self, text: str) -> None:
        self.room.shell.notify(text)


class PlayPage(Page, Generic[V]):
    def __init__(self, room: RoomHandle, *, gap: float = 8) -> None:
        super().__init__(room, gap=gap)
        self._round = self.stage.round

    @property
    def stage(self) -> Playing:
        return cast(Playing, self.room.snapshot.scene.stage)

    @property
    def view(self) -> V:
        return cast(V, self.stage.view)

    def send(self, move: Action | Edit) -> None:
        self.room.submit(self._round, move)

    def keep_hidden(self, switch: QAbstractButton) -> None:
        """Tie a control that hides my word to what I chose earlier in this round."""
        room, round_id = self.room, self._round
        switch.setChecked(room.hidden_in == round_id)
        switch.toggled.connect(lambda hidden: setattr(room, "hidden_in", round_id if hidden else ""))

    def is_pending(self, kind: type[Action]) -> bool:
        return any(isinstance(action, kind) for action in self.room.snapshot.pending)


class RevealPage(Page, Generic[R]):
    def __init__(self, room: RoomHandle, round_: FinishedRound) -> None:
        super().__init__(room)
        self.round_ = round_
        self.outcome = cast(R, round_.outcome)

    @property
    def beat(self) -> int:
        return cast(Revealing, self.room.snapshot.scene.stage).beat

    def onward(self) -> str:
        return tr("Skip")


class Lesson(Struct, frozen=True):
    """One panel of How to play."""

    title: str
    text: str
    paint: Callable[[QPainter, QRectF], None]


class GameScreens(Struct, frozen=True):
    """What the module `circline.ui.games.<name>` offers as `SCREENS`."""

    page_for: Callable[[Playing], type[PlayPage[Any]]]
    reveal: Callable[[RoomHandle, FinishedRound], Page]
    emblem: str
    lessons: tuple[Lesson, ...]
    credit: str


def screens_of(game: str) -> GameScreens:
    screens: GameScreens = import_module(f"circline.ui.games.{game}").SCREENS
    return screens
