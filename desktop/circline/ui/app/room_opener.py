"""The ways into a room, and what is said when one of them fails."""

import random
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from circline.errors import CirclineError
from circline.games.registry import DEFAULT_GAME, GAMES
from circline.games.rules import Turn
from circline.present.names import room_named_after
from circline.present.rejections import text_for_guest
from circline.room.client.join_request import JoinRequest
from circline.room.client.ticket import Ticket
from circline.room.host.lobby_commands import with_computer
from circline.room.model.limits import MAX_PIN_LENGTH
from circline.room.model.players import Strength, clean_name
from circline.room.model.room_state import RoomState
from circline.room.ports import Address
from circline.room.protocol.messages import RejectReason
from circline.runtime.run_options import RunOptions
from circline.runtime.threaded_session import ThreadedSession
from circline.storage.journal import Resumable
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import current_language, tr
from circline.ui.room.handle import OwnRoom
from circline.ui.room.screen import RoomScreen
from circline.ui.screens.network_help import NetworkHelp

_PRACTICE_PARTNERS = 3


class RoomOpener:
    def __init__(self, app_window: Window, run_options: RunOptions, name: str) -> None:
        self._app_window, self._run_options, self._name = app_window, run_options, clean_name(name)

    def host(
        self, arrange: Callable[[RoomState], RoomState] = lambda room_state: room_state, port: int | None = None
    ) -> None:
        """Like every way in, this raises `CirclineError` if the room cannot be opened."""
        last = self._app_window.settings.current.last_game
        game = str(last["game"]) if last.get("game") in GAMES else DEFAULT_GAME
        known = {option.key: option for rules in GAMES.values() for option in rules.options}
        options = {key: int(value) for key, value in last.items() if key in known and value in known[key].values}
        room_state = room_named_after(self._name, random.SystemRandom(), game=game, options=options)
        room_state = arrange(replace(room_state, browsers=self._app_window.settings.current.browsers))
        self._enter(JoinRequest(self._name), lambda session: session.host(room_state, port))

    def practise(self, game: str, strength: Strength, round_limit: int) -> None:
        room_state = RoomState.create(tr("Practice"), random.SystemRandom(), game=game)
        room_state = replace(room_state, round_limit=round_limit, starts_with=_PRACTICE_PARTNERS + 1)
        for _ in range(_PRACTICE_PARTNERS):
            room_state = with_computer(room_state, strength)
        # Whoever practises has come to draw. They will get the next seat.
        first_seat = room_state.next_seat if GAMES[game].turn is Turn.DRAWING else room_state.seats[0].id
        room_state = replace(room_state, first_seat=first_seat)
        self._enter(JoinRequest(self._name), lambda session: session.host(room_state), practice=True)

    def resume(self, room: Resumable, port: int | None = None) -> None:
        join_request = JoinRequest(self._name, watching=room.ledger.room_state.host is None)
        self._enter(join_request, lambda session: session.resume(room, port))

    def join(self, address: Address, *, watching: bool = False, pin: str = "", big_screen: bool = False) -> None:
        join_request = JoinRequest(self._name, watching or big_screen, pin=pin)
        self._enter(join_request, lambda session: session.join(address), big_screen=big_screen)

    def come_back(self, ticket: Ticket) -> None:
        self._enter(JoinRequest(ticket.name, ticket.watching), lambda session: session.come_back(ticket))

    def _enter(
        self,
        join_request: JoinRequest,
        begin: Callable[[ThreadedSession], None],
        *,
        practice: bool = False,
        big_screen: bool = False,
    ) -> None:
        join_request = replace(
            join_request, language=self._app_window.language.code, avatar=self._app_window.settings.current.avatar
        )
        room = OwnRoom(self._app_window, self._run_options, join_request, practice=practice)
        room.is_big_screen = big_screen
        try:
            begin(room.session)
        except CirclineError:
            room.close(for_good=True)
            raise
        self._app_window.open(RoomScreen(room, lambda: self._explain(room, join_request)))

    def _explain(self, room: OwnRoom, join_request: JoinRequest) -> None:
        status, was_inside = room.status, room.latest is not None
        if status.rejection is None:
            return
        app_window, reason, address = self._app_window, status.rejection.reason, status.address
        text = text_for_guest(status, current_language())
        again = partial(self.join, watching=join_request.watching, pin=join_request.pin, big_screen=room.is_big_screen)
        answers: dict[str, Callable[[], object] | None] = {tr("OK"): None}
        if address is not None and reason in (RejectReason.NEEDS_PIN, RejectReason.WRONG_PIN):
            app_window.cover(PinSheet(text, lambda pin: again(address, pin=pin)))
            return
        if address is not None and reason is RejectReason.FULL:
            answers[tr("Watch instead")] = partial(again, address, watching=True)
        if reason is RejectReason.UNREACHABLE:
            answers[tr("Network help")] = lambda: app_window.cover(NetworkHelp(app_window, self._run_options))
        if address is not None and not was_inside and reason in (RejectReason.REMOVED, RejectReason.LOCKED):
            answers[tr("Try again")] = partial(again, address)
        app_window.ask(tr("You are out of the room") if was_inside else tr("Couldn’t join"), text, answers)


class PinSheet(Sheet):
    def __init__(self, text: str, on_pin: Callable[[str], None]) -> None:
        def submit() -> None:
            if pin := self.pin.text().strip():
                on_pin(pin)

        self.pin = Field(tr("PIN"), submit, longest=MAX_PIN_LENGTH)
        entry = Row((self.pin, 1), Button(tr("Join"), submit, look=Look.PRIMARY))
        super().__init__(tr("What is the PIN?"), Label(text, 17, theme.MUTED, wrap=True), entry)
        self.setFocusProxy(self.pin)
