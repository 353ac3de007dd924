"""What covers the boards while a game is held. It says why, and gives the host every way on."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent

from circline.room.model.room_state import Strength
from circline.room.protocol.commands import AddComputer, Pause, StandIn
from circline.room.protocol.scene import Hold
from circline.ui.kit.button import Button, Look
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.notice import Notice
from circline.ui.room.wording import hold_text


class PauseOverlay(Notice):
    def __init__(self, room: RoomHandle, on_menu: Callable[[], object]) -> None:
        self.resume = Button(tr("Carry on"), lambda: room.session.say(Pause(False)), icon="play", look=Look.PRIMARY)
        self.fill_in = Button(tr("Let a computer fill in"), self._fill_in, icon="computer", look=Look.PRIMARY)
        self._more = Button(tr("Players and more"), on_menu, icon="menu")
        super().__init__("pause", "", "", self.resume, self.fill_in, self._more)
        self._room = room

    def refresh(self) -> None:
        room, hold = self._room, self._room.snapshot.scene.hold
        self.setVisible(hold is not None)
        lacks_players = hold in (Hold.TOO_FEW, Hold.ALONE)
        needs_host = lacks_players or hold is Hold.BY_HOST
        if hold is not None:
            title, reason = hold_text(hold)
            self.say(title, f"{reason}\n{room.waiting_for(self._absent()) if needs_host else ''}".strip())
        self.resume.setVisible(room.is_host and hold is Hold.BY_HOST)
        self.fill_in.setVisible(room.is_host and lacks_players)
        self._more.setVisible(room.is_host and needs_host)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.NIGHT)

    def _absent(self) -> list[int]:
        seats = self._room.snapshot.room_state.seated
        return [seat.id for seat in seats if not self._room.is_present(seat.id) and not seat.played_by_host]

    def _fill_in(self) -> None:
        absent = self._absent()
        self._room.session.say(StandIn(absent[0]) if absent else AddComputer(Strength.KEEN))
