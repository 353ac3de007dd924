"""A leaving host's choice: hand the room to a player, stop the game for now, or close the room."""

from collections.abc import Callable
from functools import partial

from circline.games.rules import SeatId
from circline.present.leaving import closing_text, host_leaving_text
from circline.present.viewer import Viewer
from circline.room.model.players import Player
from circline.ui.kit.box import SPRING, Column, Row, in_rows
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.parts.controls import PlayerButton, columns_for
from circline.ui.room.sheet import RoomSheet


class HostLeavingSheet(RoomSheet):
    def __init__(
        self,
        viewer: Callable[[], Viewer],
        *,
        hand_over: Callable[[SeatId], object],
        stop: Callable[[], object],
        close: Callable[[], object],
    ) -> None:
        self._viewer, self._hand_over = viewer, hand_over
        self._explanation = Label("", 17, theme.MUTED, wrap=True)
        self._players = Column(gap=4)
        self._buttons: dict[Player, PlayerButton] = {}
        self._stop = Button("", stop, icon="pause")
        self._stop.set_caption(tr("Stop for now"), tr("Resume later, unless a guest takes over"))
        self._close = Button("", close, icon="close")
        stay = Button(tr("Stay"), self.dismiss, look=Look.PRIMARY).fixed(110, 54)
        ways_out = Row(self._close, self._stop, SPRING, stay)
        super().__init__(tr("Leave your room?"), self._explanation, self._players, ways_out, width=900)
        self.suggested = stay
        self.refresh()

    def refresh(self) -> None:
        viewer = self._viewer()
        snapshot = viewer.snapshot
        self._explanation.set_text(host_leaving_text(viewer))
        self._close.set_caption(tr("Close the room"), closing_text(viewer))
        self._stop.setVisible(snapshot.room_state.is_playing)
        # Whoever drops out keeps their place, so that a tap meant for one player never lands on another.
        listed = {player.id: player for player in self._buttons}
        players = [*(listed | {seat.id: seat for seat in snapshot.possible_hosts}).values()]
        if players != [*self._buttons]:
            self._buttons = {each: PlayerButton(each, partial(self._hand_over, each.id)) for each in players}
            self._players.refill(*in_rows([*self._buttons.values()], max(columns_for(len(players)), 3)))
        for player, button in self._buttons.items():
            button.setEnabled(player in snapshot.possible_hosts)
        self._players.setVisible(bool(players))
