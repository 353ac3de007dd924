"""A room's screen: the Qt renderer. It gives snapshots and taps to a `Controller`, and does what that asks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShortcut

from circline.errors import CirclineError
from circline.games.registry import GAMES
from circline.games.rules import SeatId
from circline.present.controller import Controller
from circline.present.evening import evening_poster
from circline.present.invitation import phone_invitation
from circline.present.leaving import host_leaving_text
from circline.present.parts.controls import Ask, Place
from circline.present.parts.page import Cue, LobbyBody, Page, Reaction
from circline.present.viewer import Device, Viewer
from circline.room.client.snapshot import ConnectionState
from circline.room.model.avatar import avatar_of
from circline.room.protocol.commands import Pause
from circline.room.protocol.messages import RejectReason
from circline.room.protocol.scene import Lobby, Podium
from circline.storage.games import game_path, saved_game
from circline.ui.kit.window import Screen
from circline.ui.paint.text import tr
from circline.ui.room.access_sheet import AccessSheet
from circline.ui.room.big_screen import FROM_AFAR, BigScreen
from circline.ui.room.context import PageContext
from circline.ui.room.guest_list import GuestListSheet
from circline.ui.room.handle import MirroredRoom, RoomHandle
from circline.ui.room.leaving import HostLeavingSheet
from circline.ui.room.page_widget import PageWidget
from circline.ui.room.phone_code import PhoneCodeSheet
from circline.ui.room.sheet import RoomSheet
from circline.ui.screens.network_help import NetworkHelp

_TIME_TO_JOIN_MS = 60_000
"""After this long a friend should have got in, so the lobby may suspect the network."""


class RoomScreen(Screen):
    def __init__(self, room: RoomHandle, on_end: Callable[[], object] = lambda: None) -> None:
        """`on_end` is called when the room has sent this laptop away, and the screen has closed."""
        super().__init__(room.app_window, pad=8)
        self.room, self._on_end = room, on_end
        self.big_screen = BigScreen(room, RoomScreen)
        self.controller = Controller(room, self, room.app_window.language, self._device)
        self.context = PageContext(self, room, self.controller.perform)
        self.page_widget = PageWidget(self.context)
        self.add(self.page_widget)
        self._walking_out = False
        self._on_handed_over: Callable[[], object] | None = None
        self._important_note = ""
        self._time_to_join = QTimer(self, singleShot=True, interval=_TIME_TO_JOIN_MS)
        self._time_to_join.start()
        if room.is_big_screen:
            self.app_window.design_for(*FROM_AFAR)
            # Its pages have no controls.
            QShortcut(Qt.Key.Key_Escape, self, self.walk_out)
        room.setParent(self)
        room.changed.connect(self._follow)
        for device_changed in (room.warned, room.address_changed, self._time_to_join.timeout):
            device_changed.connect(self._refresh)
        self.controller.update(room.status, None)

    def show_page(self, page: Page) -> None:
        self.page_widget.show_page(page)
        self.setAcceptDrops(self.room.is_host and isinstance(page.body, LobbyBody))

    def notify(self, text: str, *, minor: bool = False) -> None:
        toast = self.app_window.toast
        if not (minor and toast.isVisible() and toast.text == self._important_note):
            self._important_note = "" if minor else text
            self.app_window.notify(text)

    def note_refusal(self, text: str) -> None:
        if (board := self.context.my_board) is None:
            self.notify(text)
        else:
            board.note(text)

    def play(self, cue: Cue) -> None:
        self.room.play(cue)

    def show_reaction(self, reaction: Reaction) -> None:
        self.page_widget.show_reaction(reaction)

    def ask(self, question: Ask) -> None:
        answers = {answer.label: partial(self.context.perform, answer.action) for answer in question.answers}
        self.app_window.ask(question.title, question.text, answers)

    def open_place(self, place: Place) -> None:
        room, app_window = self.room, self.app_window
        match place:
            case Place.BIG_SCREEN:
                self.big_screen.open()
            case Place.DRAWINGS:
                self._open_drawings()
            case Place.GUEST_LIST:
                app_window.cover(GuestListSheet(room))
            case Place.HOST_LEAVING:
                self._ask_host(then=lambda: None)
            case Place.NETWORK_HELP:
                app_window.cover(NetworkHelp(app_window, room.run_options, room.own_address()))
            case Place.PHONE_CODE:
                if phones := phone_invitation(self._viewer()):
                    app_window.cover(PhoneCodeSheet(phones))
            case Place.POSTER:
                self._save_poster()
            case Place.ROOM_SETTINGS:
                app_window.cover(AccessSheet(room))
            case Place.WORDS:
                self._choose_words()
            case _:
                assert_never(place)

    def come_to_front(self) -> None:
        self.app_window.uncover()
        while self.app_window.current is not self:
            self.app_window.back()

    def remember_name(self, name: str) -> None:
        self.app_window.settings.change(name=name)

    def remember_explained(self, game: str) -> None:
        settings = self.app_window.settings
        settings.change(explained_games=tuple(sorted({*settings.current.explained_games, game})))

    def walk_out(self) -> None:
        self._walking_out = True
        self.come_to_front()
        self.app_window.back()

    def ask_before_closing(self) -> bool:
        # A guest's seat is kept when the window closes, so only a host has anything to decide.
        viewer = self.controller.viewer
        if has_to_decide := viewer is not None and bool(host_leaving_text(viewer)):
            self._ask_host(then=self.app_window.close_now)
        return has_to_decide

    def leave(self) -> None:
        self.app_window.design_for()
        self.big_screen.close()
        # Giving up on joining is not giving up one's seat.
        self.room.close(for_good=self._walking_out and self.room.latest is not None)

    def retranslate(self) -> None:
        self.controller.set_language(self.app_window.language)
        if not isinstance(self.room, MirroredRoom):
            self.room.session.set_language(self.app_window.language.code)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() != QEvent.Type.EnabledChange:
            return
        # Nobody else is waiting in Practice, so it stands still while a sheet covers it.
        if self.room.practice:
            self.room.say(Pause(not self.isEnabled()))
        # A sheet may have started sharing installers.
        if self.isEnabled():
            self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        file = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self._choose_words(Path(file.toLocalFile()))

    def _device(self) -> Device:
        room, own = self.room, self.room.own_address()
        return Device(
            is_practice=room.practice,
            is_big_screen=room.is_big_screen,
            address=room.address(),
            share_url=room.share_url(),
            reach=own.reach if own else None,
            has_waited=not self._time_to_join.isActive(),
            warnings=tuple(room.warnings),
            unexplained_games=frozenset(GAMES).difference(self.app_window.settings.current.explained_games),
        )

    def _refresh(self) -> None:
        self.controller.refresh()

    def _follow(self) -> None:
        room = self.room
        if room.status.connection is ConnectionState.ENDED and not self._stays_on_podium():
            self._end()
            return
        self.controller.update(room.status, room.latest)
        if room.latest is None:
            return
        self.context.ink_changed.emit()
        if room.me is not None and isinstance(room.latest.scene.stage, Lobby):
            self.app_window.settings.change(avatar=avatar_of(room.latest.board(room.me).shapes))
        if isinstance(sheet := self.app_window.sheet, RoomSheet):
            sheet.refresh()
        if not room.is_host:
            self.big_screen.close()
        elif not room.practice and room.snapshot.room_state.match is None:
            self._remember_game()

    def _remember_game(self) -> None:
        room_state, settings = self.room.snapshot.room_state, self.app_window.settings
        chosen = {**room_state.options, "game": room_state.game}
        if chosen != settings.current.last_game:
            settings.change(last_game=chosen)

    def _stays_on_podium(self) -> bool:
        """A guest can go on reading the results after the host has closed the room."""
        room, rejection = self.room, self.room.status.rejection
        closed = rejection is not None and rejection.reason is RejectReason.CLOSED
        return closed and room.latest is not None and isinstance(room.latest.scene.stage, Podium)

    def _viewer(self) -> Viewer:
        viewer = self.controller.viewer
        assert viewer is not None
        return viewer

    def _ask_host(self, then: Callable[[], object]) -> None:
        """Ask what is to become of the room. `then` follows once the host has left."""
        session = self.room.session

        def hand_over(seat: SeatId) -> None:
            self._on_handed_over = then
            self.come_to_front()
            session.hand_over(seat)

        def stop() -> None:
            self.walk_out()
            then()

        def close() -> None:
            session.close_room()
            stop()

        self.app_window.cover(HostLeavingSheet(self._viewer, hand_over=hand_over, stop=stop, close=close))

    def _end(self) -> None:
        handed_over = self.room.status.rejection is None and self._on_handed_over
        self.walk_out()
        if handed_over:
            self.app_window.notify(tr("You have left, and the room goes on under its new host."))
            handed_over()
        else:
            self._on_end()

    def _choose_words(self, file: Path | None = None) -> None:
        from circline.ui.screens.decks import DeckChoice, Decks

        decks = Decks(self.app_window, DeckChoice(self.room.snapshot.room_state, self.room.say))
        self.app_window.open(decks)
        if file is not None:
            decks.import_file(file)

    def _open_drawings(self) -> None:
        from circline.ui.screens.gallery.game import SavedGame

        if (match := self.room.snapshot.room_state.match) is not None:
            path = game_path(self.app_window.home, match)
            try:
                self.app_window.open(SavedGame(self.app_window, path, at_drawings=True))
            except CirclineError as error:
                self.notify(error.translated(tr))

    def _save_poster(self) -> None:
        from circline.ui.export.evening_poster import poster_png
        from circline.ui.screens.gallery.exporting import export

        viewer, saved = self._viewer(), partial(saved_game, self.app_window.home)
        export(self, tr("evening"), ".png", lambda: poster_png(evening_poster(viewer, saved)))
