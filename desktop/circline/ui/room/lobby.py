"""The lobby: how to get in, who is here, and what will be played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from circline.games.rules import MIN_PLAYERS
from circline.net.join_code import PORTS, code_for
from circline.room.model.limits import MAX_NAME_LENGTH
from circline.room.model.room_state import is_name
from circline.room.protocol.commands import AddComputer, Start
from circline.room.protocol.messages import Rename, SetReady
from circline.room.protocol.scene import Lobby
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.access_sheet import AccessSheet
from circline.ui.room.game_choice import GameChoice
from circline.ui.room.guest_list import GuestListSheet
from circline.ui.room.handle import RoomHandle
from circline.ui.room.hosting import Hosting
from circline.ui.room.how_to_play import HowToPlay
from circline.ui.room.page import Page
from circline.ui.room.seats import STRENGTHS, Seats
from circline.ui.room.wording import guest_list_caption
from circline.ui.screens.network_help import NetworkHelp, address_warning

_LONELY_MS = 60_000


class Invitation(Row):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(gap=16, pad=12, fill=theme.PANEL)
        self._room = room
        self.code = Label(size=40, colour=theme.ACCENT, bold=True)
        self.details = Label(size=14, colour=theme.MUTED)
        self.add(Column(Label(tr("Join code"), 14, theme.MUTED), self.code, gap=0), (self.details, 1))
        self.fixed(height=96)
        self._patience = QTimer(self, singleShot=True, interval=_LONELY_MS)
        self._patience.timeout.connect(self.refresh)
        self._patience.start()
        room.address_changed.connect(self.refresh)

    def refresh(self) -> None:
        room, room_state = self._room, self._room.snapshot.room_state
        if (address := room.address()) is None:
            return
        lines = [tr("or the address {address}", address=address.host if address.port == PORTS[0] else str(address))]
        if warning := self._warning():
            lines.append(warning)
        if room_state.locked:
            lines.append(tr("The room is locked."))
        elif room_state.pin:
            lines.append(tr("PIN: {pin}", pin=room_state.pin) if room.is_host else tr("Ask the host for the PIN."))
        if url := room.share_url():
            lines.append(tr("No Circline? Open {url}", url=url))
        self.code.set_text(code_for(address))
        self.details.set_text("\n".join(lines), theme.BAD if warning else theme.MUTED)

    def _warning(self) -> str:
        """Why friends may not be getting in, for the host."""
        if (own := self._room.own_address()) is None:
            return ""
        snapshot = self._room.snapshot
        guests = [seat for seat in snapshot.room_state.seated if seat.computer is None and seat.id != snapshot.me]
        if any(self._room.is_present(guest.id) for guest in guests) and own.reach is not None:
            return ""
        lonely = not (self._patience.isActive() or snapshot.room_state.locked)
        return address_warning(own.reach) or (tr("Is nobody getting in? Tap “Can’t join?”.") if lonely else "")

    def changeEvent(self, event: QEvent) -> None:
        # The page is enabled again as a sheet closes, and the sheet may have started sharing.
        if event.type() == QEvent.Type.EnabledChange:
            self.refresh()


class LobbyPage(Page):
    def __init__(self, room: RoomHandle, hosting: Hosting, leave: Callable[[], None]) -> None:
        super().__init__(room)
        shell = room.shell
        self.invitation, self.seats, self.choice = Invitation(room), Seats(room), GameChoice(room)
        self.name = Field(tr("Your name"), longest=MAX_NAME_LENGTH)
        self.name.editingFinished.connect(self._rename)
        self.go = Button("", self._go, look=Look.PRIMARY, key="Ctrl+Return", size=20).fixed(250, 56)
        self.add_computer = Button(tr("Add a computer"), self._ask_strength, icon="computer", size=14)
        self.room_settings = Button(tr("Room settings"), lambda: shell.cover(AccessSheet(room)), icon="lock", size=14)
        trouble = Button(tr("Can’t join?"), self._help_with_network, icon="help", size=14)
        explain = Button(tr("How to play"), lambda: shell.cover(HowToPlay(room.snapshot.room_state.rules)), icon="help")
        self._naming = Label(tr("Your name"), 15, theme.MUTED)
        self.guest_list = Button("", lambda: shell.cover(GuestListSheet(room)), size=14)
        below_seats = Row(self._naming, (self.name, 1), self.guest_list, self.add_computer)
        people = Column(self.seats, SPRING, below_seats, pad=12, fill=theme.PANEL)
        big_screen = Button(tr("Big screen"), hosting.open_big_screen, icon="screen", size=14)
        ways_out = Row(
            Button(tr("Leave"), leave, icon="back", size=14), SPRING, trouble, big_screen, self.room_settings
        )
        game = Column((self.choice, 1), Row(explain, SPRING, self.go), pad=12, fill=theme.PANEL)
        self.add((Row((Column(self.invitation, (people, 1), ways_out), 1), game.fixed(660)), 1))
        for control in (self.add_computer, big_screen, self.room_settings):
            control.setVisible(room.is_host)
        self.setAcceptDrops(room.is_host)

    def refresh(self) -> None:
        room, room_state = self.room, self.room.snapshot.room_state
        for part in (self.invitation, self.seats, self.choice):
            part.refresh()
        self.guest_list.set_caption(caption := guest_list_caption(room.snapshot))
        self.guest_list.setVisible(room.is_host and bool(caption))
        self._naming.setVisible(room.me is not None and self.guest_list.isHidden())
        self.name.setVisible(room.me is not None)
        self.go.setVisible(room.is_host or room.me is not None)
        if room.me is not None and not self.name.isModified():
            self.name.setText(room.name(room.me))
        self.add_computer.setEnabled(not room_state.is_full)
        if room.is_host:
            self.go.set_caption(tr("Start"), icon="play")
            self.go.setEnabled(len(room.snapshot.scene.present) >= MIN_PLAYERS and not room_state.words_short)
        else:
            self.go.set_caption(tr("Ready") if self._is_ready() else tr("I’m ready"), icon="tick")
            self.go.set_look(Look.PLAIN if self._is_ready() else Look.PRIMARY)

    def prompt(self) -> str:
        room, snapshot = self.room, self.room.snapshot
        room_state, stage = snapshot.room_state, snapshot.scene.stage
        if (missing := max(room_state.starts_with, MIN_PLAYERS) - len(snapshot.scene.present)) > 0:
            wanted = (
                tr("Waiting for one more player.") if missing == 1 else tr("Waiting for {n} more players.", n=missing)
            )
            return f"{wanted} {tr('Friends see this room when they open Circline.')}"
        if room_state.words_short:
            return tr("The chosen words are too few for this game.")
        ready = {room_state.host, *(stage.ready if isinstance(stage, Lobby) else ())}
        unready = [seat.id for seat in room_state.seated if seat.computer is None and seat.id not in ready]
        if room.is_host:
            return f"{room.waiting_for(unready) or tr('Everyone is ready.')} {tr('Start whenever you like.')}"
        if room.me in unready:
            return tr("Check your name, and tap I’m ready.")
        return room.waiting_for(unready) or tr("Waiting for the host to start.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        file = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.choice.choose_words(Path(file.toLocalFile()))

    def _help_with_network(self) -> None:
        room = self.room
        room.shell.cover(NetworkHelp(room.shell, room.run_options, room.own_address()))

    def _is_ready(self) -> bool:
        stage = self.room.snapshot.scene.stage
        return isinstance(stage, Lobby) and self.room.me in stage.ready

    def _go(self) -> None:
        self._rename()
        self.room.session.say(Start() if self.room.is_host else SetReady(not self._is_ready()))

    def _rename(self) -> None:
        room = self.room
        if not self.name.isModified() or room.me is None:
            return
        self.name.setModified(False)
        if is_name(name := self.name.text().strip()):
            room.shell.settings.change(name=name)
            room.session.say(Rename(name))
        else:
            self.name.setText(room.name(room.me))
            room.shell.notify(tr("A name needs at least one character that others can see."))

    def _ask_strength(self) -> None:
        answers = {tr(name): partial(self.room.session.say, AddComputer(each)) for each, name in STRENGTHS.items()}
        text = tr("Gentle ones are slow and make mistakes. Sharp ones are quick and rarely wrong.")
        self.room.shell.ask(tr("Add a computer"), text, answers)
