"""The short cut, against the library that it goes round."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from circline.net.text_frames import framed, lone_text_in, size_from_client
from circline.net.websocket import Incoming
from tests.net.test_lan import UPGRADE


def from_client(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


@pytest.mark.parametrize("length", [0, 1, 3, 4, 125, 126, 127, 65_535, 65_536])
def test_texts_are_framed_and_read_as_the_library_does_it(length):
    text = (b"\0circline" * length)[:length]
    assert framed(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
    assert size_from_client(length) == len(from_client(text))
    assert lone_text_in(from_client(text)) == (text if length < 65_536 else None)


def test_all_else_is_left_to_the_library():
    whole = from_client(b"x" * 200)
    others = [framed(b"unmasked"), from_client(b"x", fin=False), from_client(b"x", Opcode.PING), whole + whole]
    assert {lone_text_in(data) for data in [*others, *(whole[:cut] for cut in range(len(whole)))]} == {None}


class Guest(asyncio.Transport):
    """The transport and the receiver of one connection."""

    def __init__(self):
        super().__init__({"peername": ("127.0.0.1", 1), "socket": self})
        self.heard = []
        self.received = self.heard.append

    def _ignore(self, *_):
        return 0

    opened = setsockopt = write = write_eof = is_closing = get_write_buffer_size = _ignore


def heard_from(reads):
    async def serve():
        connection = Incoming(lambda *_: guest, None)
        connection.connection_made(guest)
        for data in [UPGRADE, *reads]:
            connection.data_received(data)

    guest = Guest()
    asyncio.run(serve())
    return guest.heard


def test_a_payload_that_looks_like_a_frame_is_not_taken_for_one():
    inner = from_client(b"inner")
    assert heard_from([bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0]), inner, inner]) == [inner, b"inner"]


def test_a_whole_text_in_the_midst_of_fragments_ends_the_link():
    assert heard_from([from_client(b"a", fin=False), from_client(b"b"), from_client(b"c", Opcode.CONT)]) == []


@given(st.lists(st.tuples(st.binary(max_size=300), st.booleans(), st.integers(0, 320), st.booleans()), max_size=8))
def test_messages_arrive_once_however_they_are_cut_into_frames_and_reads(messages):
    reads = [b""]
    for text, is_fragmented, cut, joins_next in messages:
        fragments = from_client(text[:1], fin=False), from_client(b"", Opcode.PING), from_client(text[1:], Opcode.CONT)
        data = b"".join(fragments) if is_fragmented else from_client(text)
        reads[-1:] = [reads[-1] + data[:cut], data[cut:], *([] if joins_next else [b""])]
    assert heard_from(filter(None, reads)) == [text for text, *_ in messages]
