"""Each target takes any bytes. It may refuse them with a `CirclineError`; what it accepts must work from then on."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from circline.errors import CirclineError
from circline.net.directory import Listing
from circline.net.join_code import address_in, code_for
from circline.present.parts.controls import Leave, Open, Part, Place, SetName
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState
from circline.room.host.ledger import Ledger
from circline.room.model.awards import awards
from circline.room.ports import Address
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import StandIn, Start
from circline.room.protocol.messages import RejectReason, decode_room_info
from circline.storage.drawings import load_drawing
from circline.storage.games import load_game, parse_game, save_game
from circline.storage.journal import parse_journal
from circline.storage.memory import Memory
from circline.web import messages
from circline.web.messages import Bookmark, Hello, Look, Remember, Seating, SetLanguage
from circline.words.reading import SUFFIXES, read_file
from tests.fuzz.recordings import DECK, recordings
from tests.rigs.party import GAMES, Party, Person
from tests.rigs.phone import VirtualPhone, along, level
from tests.rigs.wifi import PORT, Adapter, Process
from tests.rigs.word_lists import ods, xlsx


class Target(NamedTuple):
    feed: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def to_host(data):
    """The first line picks a game. Then a line that picks who speaks, and a line of what they say, in turns."""
    which, *lines = data.split(b"\n")
    recording = recordings()[sum(which) % len(recordings())]
    party = Party()
    room_state, *entries = recording.entries[: recording.second_deal + 1]
    host = _resume(party, Ledger(room_state, entries), recording.tokens[0])
    wires = [*(party.wire().enter(token) for token in recording.tokens[1:]), party.wire()]
    watcher = party.join("Screen", watching=True)
    links = [host.session.guest.link, *(wire.link for wire in wires)]
    for who, frame in list(zip(lines[::2], lines[1::2], strict=False))[:100]:
        links[sum(who) % len(links)].send(frame)
        party.wait(2)
    party.wait(100)
    assert _times_welcomed(watcher) == 1
    assert host.scoresheet is None or watcher.scoresheet.results() == host.scoresheet.results()
    assert host.store.ledger().room_state == host.room_state


def to_guest(data):
    """Each line is a frame from a host, who then dies, whereupon the guest takes over."""

    class Script:
        def opened(self, link):
            adapter.stop_listening()
            for frame in data.split(b"\n")[:200]:
                link.send(frame)
            link.close()

        received = closed = lambda *_: None

    party, scoresheets = Party(), {}
    party.on_change = lambda person: scoresheets.setdefault(id(person.scoresheet), person.scoresheet)
    adapter = Adapter(party.wifi, party.new_ip(), Process(party.clock))
    adapter.listen(lambda address: Script(), bytes, None)
    party.people.append(guest := Person(party, JoinRequest("Bob")))
    guest.session.join(Address(adapter.ip, PORT))
    party.wait(32)
    assert guest.status.connection in (ConnectionState.OFFLINE, ConnectionState.ENDED)
    if guest.status.may_take_over:
        guest.take_over()
        _play_on(party, guest)
    for scoresheet in filter(None, scoresheets.values()):
        _use(scoresheet)


def from_browser(data):
    """The first line picks a game. Each other line is a frame from one browser, which dials again when it must."""
    which, *frames = data.split(b"\n")
    party, phone = _party_with_phone(sum(which))
    other = VirtualPhone(party, "Quin", seating=Seating.WATCHER).join()
    phone.sleep()
    for frame in frames[:100]:
        if phone.link is None:
            phone.dial()
        phone.say(frame)
        party.wait(0.2)
    party.wait(5)
    assert (other.form, len(other.heard[Remember])) == (None, 1)
    assert other.link is not None
    assert all(_times_welcomed(person) == 1 for person in party.people[1:])


def browser_frame(data):
    with suppress(CirclineError):
        message = messages.from_browser(data)
        assert messages.from_browser(encode(message)) == message


def _party_with_phone(number):
    party = Party()
    party.gather(3, GAMES[number % len(GAMES)], browsers=True, first_seat=3 * (number % len(GAMES) != 1))
    phone = VirtualPhone(party, "Pia").join()
    party.start_drawing()
    return party, phone


def _browser_frames(number):
    """A stay with every kind of message, and every action of its pages."""
    _, phone = _party_with_phone(number)
    phone.sleep()
    phone.draw(level(0))
    phone.use("move")
    phone.draw(along((100, 100), (3000, 100), (3000, 900), (100, 900), steps=2), device="pen")
    for key in ("duplicate", "mirror", "undo", "redo", "line"):
        phone.use(key)
    phone.press(level(4)[::5], device="mouse")
    actions = {part.action for part in phone.parts(Part) if getattr(part, "action", None)}
    for action in [*sorted(actions, key=encode), (Open(Place.DRAWINGS), SetName()), (Leave(),)]:
        phone.do(action, "a hunch")
    hello = Hello(phone.token, "Pia", "", "de", Seating.PLAYER, "s", 3, Bookmark(phone.mine.round, 1))
    return b"\n".join([b"\x01" * number, *map(encode, [Look("fr"), hello, SetLanguage("ja"), *phone.untaken])])


def journal(data):
    try:
        room = parse_journal(data, Path("fuzz.journal"))
    except CirclineError:
        return
    _play_on(party := Party(), _resume(party, room.ledger, room.token))


def saved_game(data):
    try:
        scoresheet = parse_game(data, "fuzz.circline-game")
    except CirclineError:
        return
    _use(scoresheet)
    with tempfile.TemporaryDirectory() as folder:
        save_game(path := Path(folder, "again"), scoresheet)
        assert load_game(path) == scoresheet


def discovery_reply(data):
    with suppress(CirclineError):
        info = decode_room_info(data)
        listing = Listing(info, Address("10.0.0.1", info.port))
        assert "\n" not in listing.name
        assert code_for(listing.address)


def join_code(data):
    try:
        address = address_in(data.decode(errors="surrogateescape"))
    except CirclineError:
        return
    assert 0 < address.port < 65536
    assert address_in(code_for(address)) == address


def drawing(data):
    with suppress(CirclineError):
        assert _through_a_file(load_drawing, "fuzz.circline", data).count <= 200


def deck(data):
    with suppress(CirclineError):
        read = _through_a_file(read_file, f"fuzz{SUFFIXES[len(data) % len(SUFFIXES)]}", data).deck
        assert encode(read)


def _through_a_file(read, name, data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        return read(path)


def _resume(party, ledger, token):
    party.people.append(host := Person(party, JoinRequest("Ann")))
    host.session.resume(ledger, token, PORT)
    party.wait()
    return host


def _play_on(party, host):
    watcher = party.join("Screen", watching=True, pin=host.room_state.pin)
    for seat in host.room_state.seats:
        host.say(StandIn(seat.id))
    host.say(Start())
    party.wait(15)
    for _ in range(6):
        party.move_on()
    assert host.is_online
    assert watcher.reason in (RejectReason.LOCKED, RejectReason.WRONG_PIN) or _times_welcomed(watcher) == 1
    if host.scoresheet:
        _use(host.scoresheet)


def _times_welcomed(person):
    """A guest who finds a frame malformed hangs up and comes back."""
    return sum(frame.startswith(b'[{"type":"welcome"') for _, frame in person.adapter.heard)


def _use(scoresheet):
    assert scoresheet.is_valid()
    assert encode(scoresheet.results())
    assert encode([Memory().after(scoresheet), awards(scoresheet)])
    for round_ in scoresheet.finished_rounds:
        assert round_.outcome is None or scoresheet.match.rules.beats(round_.outcome)
        assert {picture.seat for picture in round_.board_results(scoresheet.match.rules)} <= set(round_.players)


def _cut_short(lines):
    return [b"\n".join(lines.split(b"\n")[:count]) for count in (6, 12, 30, 45, 200)]


def _journals(recording):
    whole = len(recording.entries)
    return [recording.journal(count) for count in (3, recording.second_deal + 1, whole - 5, whole)]


def _decks():
    table = [["word", "also", "level"], ["cat", "kitty", 1], ["dog", None, 2]]
    texts = [b"cat / kitty\ndog\n", b"word;level\ncat;1\n", "a,b,c,d,e,f,g\n".encode("utf-16")]
    return [encode(DECK), *texts, xlsx(Words=table), ods(Words=table)]


TARGETS = {
    "to-host": Target(to_host, lambda: [each.to_host for each in recordings()]),
    "to-guest": Target(to_guest, lambda: [seed for each in recordings() for seed in _cut_short(each.to_guest)]),
    "from-browser": Target(from_browser, lambda: [_browser_frames(number) for number in range(len(GAMES))]),
    "browser-frame": Target(browser_frame, lambda: _browser_frames(0).split(b"\n")[1:]),
    "journal": Target(journal, lambda: [seed for each in recordings() for seed in _journals(each)]),
    "saved-game": Target(saved_game, lambda: [each.saved_game for each in recordings()]),
    "discovery-reply": Target(discovery_reply, lambda: [each.info for each in recordings()]),
    "join-code": Target(
        join_code,
        lambda: [code_for(Address("192.168.1.20", PORT)).encode(), b"10.0.0.1:80", b"[::1]", b"ws://a.local/"],
    ),
    "drawing": Target(drawing, lambda: [(Path(__file__).parents[1] / "fixtures/format-1.circline").read_bytes()]),
    "deck": Target(deck, _decks),
}
