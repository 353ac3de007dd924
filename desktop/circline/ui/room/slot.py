"""A row or column that shows a changing list of parts. A part that stays keeps its widget."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QBoxLayout, QWidget

from circline.present.parts.controls import Part
from circline.ui.kit import box
from circline.ui.kit.box import Box, discard
from circline.ui.room.context import PageContext

P = TypeVar("P", bound=Part)


class Slot(Box, Generic[P]):
    def __init__(
        self,
        context: PageContext,
        make: Callable[[PageContext, P], QWidget],
        *,
        arrange: Callable[[Sequence[Any]], Sequence[box.Part]] = list,
        down: bool = False,
        gap: float = 8,
        pad: float = 0,
        fill: QColor | None = None,
    ) -> None:
        """`make` builds a widget that `Shows` a part. `arrange` says how such widgets share the room."""
        direction = QBoxLayout.Direction.TopToBottom if down else QBoxLayout.Direction.LeftToRight
        super().__init__(direction, (), gap, pad, fill)
        self._context, self._make, self._arrange = context, make, arrange
        self._widgets: dict[object, Any] = {}
        self.hide()

    def show_parts(self, parts: Sequence[P | None]) -> None:
        """A slot with no parts takes no room."""
        wanted = {_identity(part): part for part in parts if part is not None}
        old = self._widgets
        self._widgets = {key: old.get(key) or self._make(self._context, part) for key, part in wanted.items()}
        for key in old.keys() - wanted.keys():
            self._context.release_keyboard(old[key])
            discard(old[key])
        for key in old.keys() & wanted.keys():
            old[key].show_part(wanted[key])
        if list(old) != list(wanted):
            while self.box.takeAt(0):
                pass
            self.add(*self._arrange(list(self._widgets.values())))
            for widget in self._widgets.values():
                widget.show()
            self.setVisible(bool(wanted))


def stretched(widgets: Sequence[QWidget]) -> list[box.Part]:
    return [(widget, 1) for widget in widgets]


def _identity(part: Part) -> object:
    return type(part), getattr(part, "key", None), getattr(part, "role", None)
