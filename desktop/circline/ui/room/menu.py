"""The room's menu. The game goes on underneath it."""

from collections.abc import Callable
from functools import partial

from circline.net.join_code import code_for
from circline.room.model.room_state import Strength
from circline.room.protocol.commands import AddComputer, Command, EndGame, MoveOn, Pause, SkipRound
from circline.room.protocol.scene import Hold, Playing
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button
from circline.ui.paint.text import tr
from circline.ui.room.access_sheet import AccessSheet
from circline.ui.room.controls import in_rows
from circline.ui.room.guest_list import GuestListSheet
from circline.ui.room.handle import RoomHandle
from circline.ui.room.hosting import Hosting
from circline.ui.room.seats import Seats
from circline.ui.room.sheet import RoomSheet
from circline.ui.screens.help import help_buttons, preference_switches


class Menu(RoomSheet):
    def __init__(self, room: RoomHandle, hosting: Hosting, leave: Callable[[], None]) -> None:
        self._room, self._hosting = room, hosting
        self._seats = Seats(room)
        self.pause = Button(tr("Pause"), self._toggle_pause, icon="pause", size=14)
        self.move_on = Button(tr("Move on now"), self._move_on, icon="next", size=14)
        self.skip = Button(tr("Skip this round"), self._skip, icon="skip", size=14)
        self.end = Button(tr("End the game"), self._ask_to_end, icon="star", size=14)
        self.leave = Button(tr("Leave the room"), leave, icon="back", size=14)
        shell = room.shell
        own = Column(
            *preference_switches(shell),
            *help_buttons(shell, room.run_options, room.own_address()),
            SPRING,
            self.leave,
            gap=4,
        )
        table = Column(self._seats, *in_rows(self._host_buttons(), 4), SPRING, gap=4)
        super().__init__(self._title(), Row((table, 1), own.fixed(270), gap=20), width=1100)
        self.refresh()

    def refresh(self) -> None:
        snapshot = self._room.snapshot
        playing, paused = isinstance(snapshot.scene.stage, Playing), snapshot.scene.hold is Hold.BY_HOST
        self._seats.refresh()
        self.pause.set_caption(tr("Carry on") if paused else tr("Pause"), icon="play" if paused else "pause")
        self.pause.setEnabled(snapshot.room_state.is_playing)
        self.end.setEnabled(snapshot.room_state.is_playing)
        self.move_on.setEnabled(playing)
        self.skip.setEnabled(playing)

    def _title(self) -> str:
        room = self._room
        if (address := room.address()) is None:
            return tr("Practice")
        return tr("{room}  ·  join code {code}", room=room.snapshot.room_state.name, code=code_for(address))

    def _host_buttons(self) -> list[Button]:
        room = self._room
        if not room.is_host:
            return []
        if room.practice:
            return [self.move_on, self.skip]
        door = partial(AccessSheet, room)
        return [
            *(self.pause, self.move_on, self.skip, self.end),
            Button(tr("Add a computer"), lambda: room.session.say(AddComputer(Strength.KEEN)), icon="plus", size=14),
            Button(tr("Big screen"), self._open_big_screen, icon="screen", size=14),
            Button(tr("Room settings"), lambda: room.shell.cover(door()), icon="lock", size=14),
            Button(tr("Watchers, removed"), lambda: room.shell.cover(GuestListSheet(room)), icon="person", size=14),
        ]

    def _open_big_screen(self) -> None:
        self.dismiss()
        self._hosting.open_big_screen()

    def _command(self, command: Command) -> None:
        self._room.session.say(command)
        self.dismiss()

    def _toggle_pause(self) -> None:
        self._command(Pause(self._room.snapshot.scene.hold is not Hold.BY_HOST))

    def _move_on(self) -> None:
        self._command(MoveOn(self._room.snapshot.scene.step))

    def _skip(self) -> None:
        room = self._room
        if isinstance(stage := room.snapshot.scene.stage, Playing):
            answers = {tr("Skip it"): partial(room.session.say, SkipRound(stage.round)), tr("Play on"): None}
            room.shell.ask(tr("Skip this round?"), tr("Its drawings are dropped, and nobody scores."), answers)

    def _ask_to_end(self) -> None:
        room = self._room
        answers = {tr("End the game"): lambda: room.session.say(EndGame()), tr("Play on"): None}
        room.shell.ask(tr("End the game?"), tr("The rounds scored so far decide the winner."), answers)
