"""A journal as bytes: a header, then one line of JSON for each entry.

Each line ends with its number and a checksum, so a reader knows which entries it has lost. A room cannot be
rebuilt without its `RoomState`, so that line is written twice, each time with a copy of the header.
Release 1.0 wrote none of these, and its journals are read as they are.
"""

import re
import zlib
from typing import NamedTuple

import msgspec
from msgspec import Struct

from circline.room.host.ledger import Entry
from circline.room.model.fields import Id
from circline.room.model.room_state import RoomState
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import Port
from circline.storage.files import Format, NewerError, UnreadableError
from circline.storage.format_1 import decode_line


class Header(Struct):
    token: Id
    """The host's own token, which opens its seat if it later joins another host of this room."""
    port: Port


class _Extras(Struct):
    line: int | None = None
    header: Header | None = None


class Contents(NamedTuple):
    header: Header | None
    entries: list[Entry | None]
    """None stands where one or more entries are lost."""
    has_checksums: bool
    is_damaged: bool


_FORMAT = Format("journal", 2, Header)
_ENTRY, _EXTRAS = msgspec.json.Decoder(Entry), msgspec.json.Decoder(_Extras)
_CHECKSUM = re.compile(rb',"sum":"[0-9a-f]{8}"\}')
_CHECKSUM_LENGTH = len(b',"sum":"00000000"}')


def header_line(header: Header) -> bytes:
    return _sealed(_FORMAT.encode(header).removesuffix(b"}\n"), 0)


def entry_lines(entry: Entry, number: int, header: Header) -> bytes:
    """Entries are numbered from 1."""
    fields = encode(entry).removesuffix(b"}")
    if isinstance(entry, RoomState):
        return 2 * _sealed(fields + b',"header":' + encode(header), number)
    return _sealed(fields, number)


def parse_lines(content: bytes, file_name: str) -> Contents:
    """Raises only `NewerError`. A last line without its end was never acknowledged, and is no damage."""
    has_checksums = _CHECKSUM.search(content) is not None
    # A line ends after its checksum, also if the damaged byte is the newline there.
    mended, lost_newlines = re.subn(b"(%s)[^\n]" % _CHECKSUM.pattern, rb"\1\n", content)
    first, *lines = mended.split(b"\n")
    header = _header_in(first, file_name, has_checksums=has_checksums)
    is_damaged, last = header is None or lost_newlines > 0, 0
    entries: list[Entry | None] = []
    for position, line in enumerate(lines[:-1], 1):
        if (read := _entry_in(line, has_checksums=has_checksums)) is None:
            is_damaged = True
            continue
        entry, extras = read
        header, number = header or extras.header, extras.line or position
        if number > last + 1:
            is_damaged = True
            entries.append(None)
        if number > last:
            last = number
            entries.append(entry)
    return Contents(header, entries, has_checksums, is_damaged)


def _header_in(line: bytes, file_name: str, *, has_checksums: bool) -> Header | None:
    try:
        header = _FORMAT.decode(line, file_name)
    except NewerError:
        raise
    except UnreadableError:
        return None
    return header if not has_checksums or _is_intact(line) else None


def _entry_in(line: bytes, *, has_checksums: bool) -> tuple[Entry, _Extras] | None:
    if has_checksums and not _is_intact(line):
        return None
    try:
        return decode_line(_ENTRY, line), _EXTRAS.decode(line)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None


def _sealed(fields: bytes, number: int) -> bytes:
    fields += b',"line":%d' % number
    return fields + _checksum(fields) + b"\n"


def _is_intact(line: bytes) -> bool:
    return line.endswith(_checksum(line[:-_CHECKSUM_LENGTH]))


def _checksum(fields: bytes) -> bytes:
    return b',"sum":"%08x"}' % zlib.crc32(fields)
