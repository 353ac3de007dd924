"""The ways into a room, and what is said when one of them fails."""

import random
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from circline.errors import CirclineError
from circline.games.registry import DEFAULT_GAME, GAMES
from circline.party.venue import Venue
from circline.party.visit import Visit
from circline.room.arranging import with_computer
from circline.room.farewells import SHARED_AT, text_for_guest
from circline.room.laptop import Visitor
from circline.room.limits import MAX_PIN_LENGTH
from circline.room.messages import Rebuff
from circline.room.ports import Address
from circline.room.record import Record, Strength, clean_name, room_name
from circline.room.snapshot import Status
from circline.room.world import Ticket
from circline.storage.journal import Resumable
from circline.ui import theme
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.room.handle import OwnRoom
from circline.ui.room.screen import RoomScreen
from circline.ui.screens.network_help import NetworkHelp
from circline.ui.text import tr
from circline.ui.window import Window

_PRACTICE_PARTNERS = 3


class Rooms:
    def __init__(self, shell: Window, venue: Venue, name: str) -> None:
        self._shell, self._venue, self._name = shell, venue, clean_name(name)

    def host(self, arrange: Callable[[Record], Record] = lambda record: record, port: int | None = None) -> None:
        """Like every way in, this raises `CirclineError` if the room cannot be opened."""
        last = self._shell.settings.current.table
        game = str(last["game"]) if last.get("game") in GAMES else DEFAULT_GAME
        known = {option.key: option for rules in GAMES.values() for option in rules.options}
        options = {key: int(value) for key, value in last.items() if key in known and value in known[key].captions}
        record = arrange(Record.found(room_name(self._name), random.SystemRandom(), game=game, options=options))
        self._enter(Visitor(self._name), lambda visit: visit.host(record, port))

    def practise(self, game: str, strength: Strength, round_limit: int) -> None:
        record = Record.found(tr("Practice"), random.SystemRandom(), game=game)
        record = replace(record, round_limit=round_limit, starts_with=_PRACTICE_PARTNERS + 1)
        for _ in range(_PRACTICE_PARTNERS):
            record = with_computer(record, strength)
        self._enter(Visitor(self._name), lambda visit: visit.host(record), practice=True)

    def resume(self, room: Resumable, port: int | None = None) -> None:
        visitor = Visitor(self._name, watching=room.ledger.record.host is None)
        self._enter(visitor, lambda visit: visit.resume(room, port))

    def join(self, address: Address, *, watching: bool = False, pin: str = "") -> None:
        self._enter(Visitor(self._name, watching, pin=pin), lambda visit: visit.join(address))

    def come_back(self, ticket: Ticket) -> None:
        self._enter(Visitor(ticket.name, ticket.watching), lambda visit: visit.come_back(ticket))

    def _enter(self, visitor: Visitor, begin: Callable[[Visit], None], *, practice: bool = False) -> None:
        room = OwnRoom(self._shell, self._venue, visitor, practice=practice)
        try:
            begin(room.visit)
        except CirclineError:
            room.close(for_good=True)
            raise
        self._shell.open(
            RoomScreen(room, lambda: self._explain(room.status, visitor, was_inside=room.latest is not None))
        )

    def _explain(self, status: Status, visitor: Visitor, *, was_inside: bool) -> None:
        if status.farewell is None:
            return
        shell, rebuff, address = self._shell, status.farewell.rebuff, status.address
        text = tr(text_for_guest(status.farewell), address=str(address))
        if status.share_url:
            text += " " + tr(SHARED_AT, url=status.share_url)
        answers: dict[str, Callable[[], object] | None] = {tr("OK"): None}
        if address is not None and rebuff in (Rebuff.NEEDS_PIN, Rebuff.WRONG_PIN):
            shell.cover(PinSheet(text, lambda pin: self.join(address, watching=visitor.watching, pin=pin)))
            return
        if address is not None and rebuff is Rebuff.FULL:
            answers[tr("Watch instead")] = partial(self.join, address, watching=True, pin=visitor.pin)
        if rebuff is Rebuff.UNREACHABLE:
            answers[tr("Network help")] = lambda: shell.cover(NetworkHelp(shell, self._venue))
        if address is not None and not was_inside and rebuff in (Rebuff.REMOVED, Rebuff.LOCKED):
            answers[tr("Try again")] = partial(self.join, address, watching=visitor.watching, pin=visitor.pin)
        shell.ask(tr("You have left the room") if was_inside else tr("Couldn’t join"), text, answers)


class PinSheet(Sheet):
    def __init__(self, text: str, on_pin: Callable[[str], None]) -> None:
        def submit() -> None:
            if pin := self.pin.text().strip():
                on_pin(pin)

        self.pin = Field(tr("PIN"), submit, longest=MAX_PIN_LENGTH)
        entry = Row((self.pin, 1), Button(tr("Join"), submit, look=Look.PRIMARY))
        super().__init__(tr("What is the PIN?"), Label(text, 17, theme.MUTED, wrap=True), entry)
        self.setFocusProxy(self.pin)
