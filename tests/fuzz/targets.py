"""Each target takes any bytes. It may refuse them with a `CirclineError`; what it accepts must work from then on."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from circline.errors import CirclineError
from circline.net.directory import Listing
from circline.net.join_code import address_in, code_for
from circline.room.host.ledger import Entry
from circline.room.model.scoresheet import FinishedRound
from circline.room.ports import Address
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import FromGuest, FromHost, RoomInfo, decode_room_info
from circline.storage.drawings import load_drawing
from circline.storage.games import load_game, parse_game, save_game
from circline.web import messages
from circline.words.reading import SUFFIXES, read_file
from tests.fuzz import browser_target, guest_target, host_target, journal_target
from tests.fuzz.checks import check_scoresheet
from tests.fuzz.recordings import DECK, recordings
from tests.rigs.wifi import PORT
from tests.rigs.word_lists import ods, xlsx


class Target(NamedTuple):
    feed: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]
    modules: tuple[str, ...]
    """The packages and modules of `circline` whose branches guide the search, and whose coverage is reported."""
    line_type: object = None


def browser_frame(data):
    with suppress(CirclineError):
        message = messages.from_browser(data)
        assert messages.from_browser(encode(message)) == message


def saved_game(data):
    try:
        scoresheet = parse_game(data, "fuzz.circline-game")
    except CirclineError:
        return
    check_scoresheet(scoresheet, scoresheet)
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


def _decks():
    table = [["word", "also", "level"], ["cat", "kitty", 1], ["dog", None, 2]]
    texts = [b"cat / kitty\ndog\n", b"word;level\ncat;1\n", "a,b,c,d,e,f,g\n".encode("utf-16")]
    return [encode(DECK), *texts, xlsx(Words=table), ods(Words=table)]


def _browser_frames():
    return sorted({line for seed in browser_target.seeds() for line in seed.split(b"\n") if line.startswith(b"{")})


def _join_codes():
    return [code_for(Address("192.168.1.20", PORT)).encode(), b"10.0.0.1:80", b"[::1]", b"ws://a.local/"]


def _drawings():
    return [(Path(__file__).parents[1] / "fixtures/format-1.circline").read_bytes()]


_ROOM = ("room.model", "games")
_JOURNAL = ("storage.journal_lines", "storage.recovery", "storage.format_1", "room.host.ledger", "room.host.validation")

TARGETS = {
    "to-host": Target(host_target.feed, host_target.seeds, ("room.host", *_ROOM), FromGuest),
    "to-guest": Target(
        guest_target.feed, guest_target.seeds, ("room.client", "room.session", "present.games", *_ROOM), list[FromHost]
    ),
    "from-browser": Target(
        browser_target.feed, browser_target.seeds, ("web", "tools", "present.controller"), messages.FromBrowser
    ),
    "browser-frame": Target(browser_frame, _browser_frames, ("web.messages",), messages.FromBrowser),
    "journal": Target(journal_target.feed, journal_target.seeds, (*_JOURNAL, *_ROOM), Entry),
    "saved-game": Target(
        saved_game, lambda: [each.saved_game for each in recordings()], ("storage.games", *_ROOM), FinishedRound
    ),
    "discovery-reply": Target(
        discovery_reply, lambda: [each.info for each in recordings()], ("net.directory", "net.join_code"), RoomInfo
    ),
    "join-code": Target(join_code, _join_codes, ("net.join_code",)),
    "drawing": Target(drawing, _drawings, ("storage.drawings", "geometry.board", "geometry.merging")),
    "deck": Target(deck, _decks, ("words",)),
}
