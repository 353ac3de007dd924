"""The browser's renderer. It gives snapshots and taps to a `Controller`, and turns what that asks into messages."""

import math
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from circline.games.registry import GAMES
from circline.games.rules import Action
from circline.i18n import ENGLISH, Language
from circline.present.controller import Controller
from circline.present.news import note_text
from circline.present.parts.controls import Ask, Place
from circline.present.parts.page import Cue, Page, Reaction
from circline.present.pen_feedback import PREVIEW_MS
from circline.present.viewer import Device
from circline.room.client.guest import Guest
from circline.room.client.snapshot import ConnectionState, Status
from circline.room.model.avatar import avatar_of
from circline.room.ports import Address, Clock, Timer
from circline.room.protocol.commands import Command
from circline.room.protocol.messages import FromGuest, Leave, Note, NoteCode, Request
from circline.web import messages
from circline.web.drawing import Drawing
from circline.web.inbox import Inbox
from circline.web.languages import preferred_language
from circline.web.messages import Bookmark, Input, Notify, Pictures, Pointer, Seating, Tap, ToBrowser
from circline.web.pictures import EveningPictures
from circline.web.preview_budget import PreviewBudget
from circline.web.screen import Screen, my_board_in

_INK_SECONDS = 0.9 * PREVIEW_MS / 1000
"""Other players' ink is sent this seldom at most. One pen's previews never wait, and those of many go together."""
_PICTURES_SECONDS = 1
"""The pictures can be megabytes, so they are sent this seldom at most."""

Send = Callable[[Sequence[ToBrowser]], None]


class BrowserRenderer:
    def __init__(
        self,
        guest: Guest,
        clock: Clock,
        evening: EveningPictures,
        previews: PreviewBudget,
        say: Callable[[FromGuest], None],
    ) -> None:
        self._guest, self._clock, self._evening, self._say = guest, clock, evening, say
        self.language, self._name = ENGLISH, ""
        self._device, self._status = Device(unexplained_games=frozenset(GAMES)), Status(ConnectionState.JOINING)
        self._controller = Controller(self, self, self.language, lambda: self._device)
        self._drawing = Drawing(guest, clock, previews, self._flush)
        self._screen = Screen()
        self._send: Send | None = None
        self._outbox: list[ToBrowser] = []
        self._page: Page | None = None
        """The last that this socket was sent."""
        self._timer: Timer | None = None
        self._updated_at = self._pictures_at = -math.inf
        self._has_told_of_lost_ink = False

    def attach(self, send: Send, own: Address, hello: messages.Hello) -> None:
        self._send, self._screen, self._page, self._has_told_of_lost_ink = send, Screen(), None, False
        self._status = Status(ConnectionState.JOINING)
        unexplained = self._device.unexplained_games.difference(hello.explained)
        self._device = Device(
            is_big_screen=hello.seating is Seating.BIG_SCREEN,
            is_browser=True,
            address=own,
            unexplained_games=unexplained,
        )
        self._name = hello.name
        self.set_language(preferred_language(hello.language))

    def detach(self) -> None:
        self._send = None

    def set_language(self, language: Language) -> None:
        self.language = language
        self._controller.set_language(language)
        self._update()

    def show_room(self, status: Status) -> None:
        self._status = status
        self._update()

    def show_room_soon(self) -> None:
        """A page is built once for all the frames of one turn of the loop, so a flood of them costs little."""
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._clock.call_soon(self._update)

    def show_ink_soon(self) -> None:
        if self._timer is None:
            wait = self._updated_at + _INK_SECONDS - self._clock.time()
            self._timer = self._clock.call_later(max(wait, 0), self._update)

    def forget_inputs(self) -> None:
        self._drawing.forget_inputs()

    def skip_known(self, inbox: Inbox, bookmark: Bookmark) -> None:
        self._drawing.skip_known(inbox, bookmark)

    def take(self, message: Input, *, is_backlog: bool) -> None:
        if isinstance(message, Tap):
            self._controller.perform(message.action, message.text)
            self._drawing.note_done(message.number)
            self._update()
            return
        if (
            not self._drawing.take(message)
            and is_backlog
            and isinstance(message, Pointer)
            and message.ends_stroke
            and not self._has_told_of_lost_ink
        ):
            self._has_told_of_lost_ink = True
            self.notify(note_text(self.language, Note(NoteCode.DRAWING_TOO_LATE)))
        if not self._drawing.is_inking:
            self._flush()

    def pictures(self) -> Pictures:
        room_state = self._guest.replica.room_state
        assert room_state is not None
        return self._evening.of(room_state, self.language)

    def submit(self, round_id: str, move: Action) -> None:
        self._drawing.moves.submit(round_id, move)

    def say(self, message: Command | Request) -> None:
        """Commands are a laptop's own, and no page of a browser has one."""
        if not isinstance(message, Command):
            self._say(message)

    def walk_out(self) -> None:
        self._say(Leave())

    def take_over(self) -> None:
        """A browser cannot host, and no page offers it."""

    def show_page(self, page: Page) -> None:
        self._drawing.show(my_board_in(page))

    def notify(self, text: str, *, minor: bool = False) -> None:
        self._post(Notify(text, minor))

    def note_refusal(self, text: str) -> None:
        self._post(Notify(text, by_pen=self._drawing.ref is not None))

    def play(self, cue: Cue) -> None:
        self._post(messages.PlaySound(cue))

    def show_reaction(self, reaction: Reaction) -> None:
        self._post(reaction)

    def ask(self, question: Ask) -> None:
        self._post(question)

    def open_place(self, place: Place) -> None:
        """The other places are the host's."""
        if place is Place.DRAWINGS and self._clock.time() - self._pictures_at >= _PICTURES_SECONDS:
            self._pictures_at = self._clock.time()
            self._post(self.pictures())

    def come_to_front(self) -> None:
        self._post(messages.ComeToFront())

    def remember_name(self, name: str) -> None:
        """The browser is told its name as the room has it, with the next page."""

    def remember_explained(self, game: str) -> None:
        self._device = replace(self._device, unexplained_games=self._device.unexplained_games - {game})

    def _post(self, message: ToBrowser) -> None:
        if self._send is not None:
            self._outbox.append(message)

    def _update(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._updated_at = None, self._clock.time()
        if self._status.connection is ConnectionState.JOINING or (snapshot := self._guest.snapshot()) is None:
            return
        self._controller.update(self._status, snapshot)
        self._drawing.correct(snapshot)
        news: list[ToBrowser] = []
        explained = tuple(game for game in GAMES if game not in self._device.unexplained_games)
        if snapshot.me is not None:
            name, avatar = snapshot.player(snapshot.me).name, avatar_of(self._guest.replica.avatar_board.shapes)
            news += self._screen.if_changed(messages.Remember(name, Seating.PLAYER, explained, avatar))
        else:
            seating = Seating.BIG_SCREEN if self._device.is_big_screen else Seating.WATCHER
            news += self._screen.if_changed(messages.Remember(self._name, seating, explained))
        if (page := self._controller.page) is not None and page is not self._page:
            if page != self._page:
                news.append(messages.ShowPage(page, snapshot.seconds_left(self._clock.time())))
                self._screen.turn_to(page)
            self._page = page
        news += self._screen.others_ink(snapshot, self._drawing.ref, self.language)
        self._flush(news)

    def _flush(self, first: Sequence[ToBrowser] = ()) -> None:
        """Nothing goes before the first page."""
        if self._send is not None and self._page is not None:
            news, self._outbox = [*first, *self._drawing.news(self._screen, self.language), *self._outbox], []
            if news:
                self._send(news)
