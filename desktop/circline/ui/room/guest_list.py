"""The host's lists of those without a seat: who is watching, and who was removed."""

from collections.abc import Callable, Sequence
from functools import partial

from circline.room.model.players import NamedGuest
from circline.room.protocol.commands import LetBack, RemoveWatcher
from circline.ui.kit.box import SPRING, Column, Row, Scroller, in_rows
from circline.ui.kit.button import Button
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.context import SlipGuard
from circline.ui.room.handle import RoomHandle
from circline.ui.room.sheet import RoomSheet

_LIST_HEIGHT = 6 * 48


class GuestListSheet(RoomSheet):
    def __init__(self, room: RoomHandle) -> None:
        self._room = room
        self.watchers = _Names(tr("Remove"), self._remove, tr("Nobody is watching."), columns=2)
        self.removed = _Names(tr("Let back in"), self._let_back, tr("Nobody has been removed."), columns=1)
        watching = _panel(tr("Watching"), tr("They see the boards and the scores, and no secret."), self.watchers)
        removed = _panel(tr("Removed"), tr("Their laptops stay out until you let them back in."), self.removed)
        super().__init__(tr("Watchers and removed guests"), Row((watching, 1), removed.fixed(420)), width=1160)
        self.refresh()

    def refresh(self) -> None:
        snapshot = self._room.snapshot
        self.watchers.show_guests(snapshot.scene.watcher_list)
        self.removed.show_guests(snapshot.room_state.removed_guests[::-1])

    def _remove(self, guest: NamedGuest) -> None:
        self._room.session.say(RemoveWatcher(guest.id))

    def _let_back(self, guest: NamedGuest) -> None:
        self._room.session.say(LetBack(guest.id))
        self._room.app_window.notify(tr("{name} can join again now.", name=guest.name))


class _Names(Column):
    """Names, each with the same button."""

    def __init__(self, caption: str, on_tap: Callable[[NamedGuest], None], if_empty: str, *, columns: int) -> None:
        super().__init__(gap=4)
        self._caption, self._on_tap, self._if_empty, self._columns = caption, on_tap, if_empty, columns
        self._guests: Sequence[NamedGuest] | None = None
        self.buttons: list[Button] = []
        self.guard = SlipGuard()

    def show_guests(self, guests: Sequence[NamedGuest]) -> None:
        if guests == self._guests:
            return
        self._guests = guests
        self.guard.restart()
        self.buttons = [Button(self._caption, partial(self._tapped, guest), size=14) for guest in guests]
        lines = []
        for guest, button in zip(guests, self.buttons, strict=True):
            button.setAccessibleDescription(guest.name)
            lines.append(Row((Label(guest.name, 16, bold=True), 1), button))
        if lines:
            self.refill(*in_rows(lines, self._columns, gap=24), SPRING)
        else:
            self.refill(Label(self._if_empty, 16, theme.MUTED), SPRING)

    def _tapped(self, guest: NamedGuest) -> None:
        # The next name moves up under the pen, and a double tap must not act on it too.
        if self.guard.is_armed:
            self._on_tap(guest)


def _panel(title: str, hint: str, names: _Names) -> Column:
    scroller = Column(Scroller(names)).fixed(height=_LIST_HEIGHT)
    return Column(Label(title, 19, bold=True), Label(hint, 14, theme.MUTED), scroller, pad=14, fill=theme.NIGHT)
