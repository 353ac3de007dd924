"""The first screen. It is painted before anything of the network or the games is loaded."""

import getpass
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent

from circline.errors import CirclineError
from circline.room.model.limits import MAX_NAME_LENGTH
from circline.runtime.run_options import RunOptions
from circline.ui.kit.box import SPRING, Column, Row, Scroller
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Icon, Label
from circline.ui.kit.window import Screen, Window
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, current_language, tr
from circline.ui.screens.languages import language_button

if TYPE_CHECKING:
    from circline.room.ports import Address
    from circline.storage.journal import Resumable
    from circline.ui.app.room_list import RoomList
    from circline.ui.app.room_opener import RoomOpener

_REJOIN_WITHIN = 30 * 60


class Home(Screen):
    def __init__(self, app_window: Window, run_options: RunOptions) -> None:
        super().__init__(app_window, pad=24)
        self._run_options = run_options
        self._build()

    def retranslate(self) -> None:
        name, code, was_changed = self.name.text(), self.code.text(), self.name.isModified()
        self.leave()
        self.refill()
        self._build()
        self.name.setText(name)
        self.name.setModified(was_changed)
        self.code.setText(code)

    def _build(self) -> None:
        self.room_list: RoomList | None = None
        self._is_awake = False
        self.name = Field(tr("Your name"), longest=MAX_NAME_LENGTH)
        self.name.editingFinished.connect(self._keep_name)
        self.host = Button(tr("Host a room"), self._host, icon="crown", look=Look.PRIMARY, size=22)
        self.host.set_caption(tr("Host a room"), tr("If a firewall asks, allow Circline"))
        self.practice = Button(tr("Practice"), self._practise, icon="computer", size=22)
        self.practice.set_caption(tr("Practice"), tr("Play against computers"))
        self.resume = Button(tr("Resume"), self._resume, icon="play", look=Look.PRIMARY)
        self.forget = Button(tr("Forget this room"), self._ask_to_forget, icon="bin", icon_only=True)
        self._unfinished = Row((self.resume, 1), self.forget)
        self._journal: Path | None = None
        """The one that the Resume button stands for."""
        self.code = Field(tr("Join code or address"), self._join_typed, longest=260)
        self.join = Button(tr("Join"), self._join_typed).fixed(110)
        self.trouble = Button(tr("Can’t see the room?"), self._help, icon="help", look=Look.QUIET, size=14)
        self._looking = Label(tr("Looking for rooms…\nThey appear here by themselves."), 17, theme.MUTED, align=CENTRE)
        self._found = Column((self._looking, 1))
        self.add(SPRING, Row(SPRING, self._own_side(), self._joining_side(), SPRING, gap=32).fixed(height=580), SPRING)
        self._unfinished.hide()
        self._show_name()

    @property
    def rooms(self) -> "RoomOpener":
        """Raises `CirclineError` if the player's name cannot be used."""
        if problem := self._name_problem():
            self.name.setFocus()
            self.name.selectAll()
            raise CirclineError(problem)
        self._keep_name()
        return self._rooms_as(self.name.text())

    def come_back(self) -> bool:
        """Return to the room that this laptop was in when the app last stopped, if there is one."""
        if not any((self.app_window.home / "rooms").glob("*.ticket")):
            return False
        from circline.storage.tickets import unclaimed_tickets

        recent = unclaimed_tickets(self.app_window.home, _REJOIN_WITHIN)
        ticket = next((each for each in recent if not (each.computer or each.dormant)), None)
        if ticket is not None:
            self._rooms_as(ticket.name).come_back(ticket)
        return ticket is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_awake:
            self._is_awake = True
            QTimer.singleShot(30, self, self._wake)

    def hideEvent(self, event: QHideEvent) -> None:
        self.leave()

    def leave(self) -> None:
        self._is_awake = False
        if self.room_list is not None:
            self.room_list.stop()

    def _own_side(self) -> Column:
        title = Column(
            Label("Circline", 52, bold=True),
            Label(tr("Draw it in lines and circles."), 18, theme.MUTED),
            gap=0,
        )
        extras = {
            tr("Sketchpad"): ("pen", self._sketch),
            tr("Gallery"): ("picture", self._browse),
            tr("Words"): ("cards", self._open_decks),
            tr("Pen test"): ("line", self._test_pen),
            tr("Settings"): ("settings", self._adjust),
        }
        return Column(
            Row(Icon("logo", 108, theme.ACCENT, 2.2), (title, 1), gap=16).fixed(height=108),
            SPRING,
            Row(Label(tr("Your name"), 16, theme.MUTED), (self.name, 1), gap=12),
            self._unfinished,
            self.host,
            self.practice,
            SPRING,
            Row(*(Button(text, go, icon=icon, stacked=True).fixed(height=64) for text, (icon, go) in extras.items())),
            gap=12,
        ).fixed(460)

    def _joining_side(self) -> Column:
        heading = Row((Label(tr("Join a room"), 24, bold=True), 1), self.trouble, language_button(self.app_window))
        typed = Row((self.code, 1), self.join)
        return Column(heading, (self._found, 1), typed, gap=12, pad=20, fill=theme.PANEL).fixed(620)

    def _wake(self) -> None:
        from circline.ui.app.room_list import RoomList

        if not self._is_awake:
            return
        if self.room_list is None:
            self.room_list = RoomList(self._join, local=self._run_options.local)
            self._scroller = Scroller(self.room_list)
            self._found.add((self._scroller, 1))
            self.room_list.changed.connect(self._show_rooms)
        self.room_list.start()
        self._show_rooms()
        self._show_name()
        self._offer_resume()

    def _show_rooms(self) -> None:
        any_found = self.room_list is not None and bool(self.room_list.tiles)
        self._looking.setVisible(not any_found)
        self._scroller.setVisible(any_found)

    def _show_name(self) -> None:
        if not self.name.isModified():
            self.name.setText(self.app_window.settings.current.name or _login_name())

    def _keep_name(self) -> None:
        if not self.name.isModified():
            return
        if problem := self._name_problem():
            self.app_window.notify(problem)
        else:
            self.name.setModified(False)
            self.app_window.settings.change(name=self.name.text().strip())

    def _name_problem(self) -> str:
        """An empty field is no problem: its owner plays as Guest."""
        from circline.room.model.players import is_name

        name = self.name.text().strip()
        return tr("A name needs at least one character that others can see.") if name and not is_name(name) else ""

    def _rooms_as(self, name: str) -> "RoomOpener":
        from circline.ui.app.room_opener import RoomOpener

        return RoomOpener(self.app_window, self._run_options, name)

    def _offer_resume(self) -> None:
        """The latest room that can be resumed, or else one that cannot, whose button says why."""
        from circline.present.names import room_name
        from circline.storage.journal import journal_problems, resumables

        self._journal = None
        if room := next(resumables(self.app_window.home), None):
            self._journal = room.path
            self.resume.set_caption(
                tr("Resume {room}", room=room_name(room.ledger.room_state, current_language())),
                _progress_of(room),
                icon="play",
            )
        elif problems := journal_problems(self.app_window.home):
            self._journal = problems[0][0]
            self.resume.set_caption(tr("A room can’t be resumed"), tr("Tap to see why"), icon="warning")
        self.resume.set_look(Look.PRIMARY if room else Look.PLAIN)
        self._unfinished.setVisible(self._journal is not None)

    def _attempt(self, title: str, action: Callable[[], object]) -> None:
        try:
            action()
        except CirclineError as error:
            self.app_window.tell(title, error.translated(tr))

    def _host(self) -> None:
        self._attempt(tr("Couldn’t host"), lambda: self.rooms.host())

    def _resume(self) -> None:
        from circline.storage.journal import journal_problems, resumables

        # The offer may be hours old, and another window may have resumed the room.
        if room := next((each for each in resumables(self.app_window.home) if each.path == self._journal), None):
            self._attempt(tr("Couldn’t resume"), lambda: self._rooms_as(self.name.text()).resume(room))
        else:
            gone = tr("This room is over, or is open in another window. Its scored rounds are in the gallery.")
            problems = (
                error.translated(tr) for path, error in journal_problems(self.app_window.home) if path == self._journal
            )
            self.app_window.tell(tr("Couldn’t resume"), next(problems, gone))
        self._offer_resume()

    def _ask_to_forget(self) -> None:
        text = tr("It can’t be resumed afterwards. The rounds that were scored stay in the gallery.")
        self.app_window.ask(tr("Forget this room?"), text, {tr("Forget it"): self._forget, tr("Keep it"): None})

    def _forget(self) -> None:
        from circline.storage.journal import forget_room

        if (path := self._journal) is not None:
            self._attempt(tr("Couldn’t forget the room"), lambda: forget_room(self.app_window.home, path))
        self._offer_resume()

    def _join(self, address: "Address", watching: bool) -> None:
        self._attempt(tr("Couldn’t join"), lambda: self.rooms.join(address, watching=watching))

    def _join_typed(self) -> None:
        from circline.net.join_code import address_in

        self._attempt(tr("Couldn’t join"), lambda: self._join(address_in(self.code.text()), False))

    def _practise(self) -> None:
        from circline.ui.app.practice import PracticeSheet

        self._attempt(tr("Couldn’t start"), lambda: self.app_window.cover(PracticeSheet(self.rooms.practise)))

    def _sketch(self) -> None:
        from circline.ui.screens.sketchpad import Sketchpad

        self.app_window.open(Sketchpad(self.app_window))

    def _browse(self) -> None:
        from circline.ui.screens.gallery.gallery import Gallery

        self.app_window.open(Gallery(self.app_window))

    def _open_decks(self) -> None:
        from circline.ui.screens.decks import Decks

        self.app_window.open(Decks(self.app_window))

    def _test_pen(self) -> None:
        from circline.ui.screens.pen_test import PenTest

        self.app_window.open(PenTest(self.app_window))

    def _adjust(self) -> None:
        from circline.ui.screens.help import Preferences

        self.app_window.cover(Preferences(self.app_window, self._run_options))

    def _help(self) -> None:
        from circline.ui.screens.network_help import NetworkHelp

        self.app_window.cover(NetworkHelp(self.app_window, self._run_options))


def _progress_of(room: "Resumable") -> str:
    room_state = room.ledger.room_state
    if room_state.is_playing:
        return tr("{game}, round {n}", game=tr(room_state.rules.title), n=len(room.ledger.finished_rounds) + 1)
    return tr("{game}, between games", game=tr(room_state.rules.title))


def _login_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser().capitalize()
    return ""
