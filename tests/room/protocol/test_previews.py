from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from circline.geometry.preview import MAX_SHAPES
from circline.geometry.shapes import Circle, Segment
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.messages import Hover, from_guest
from circline.room.protocol.previews import pack, unpack

# So few that segments often chain.
POINTS = st.sampled_from([(12, 12), (3988, 2988), (256, 1000)])
SHAPES = st.builds(Segment, POINTS, POINTS) | st.builds(Circle, POINTS, st.integers(12, 1488))


@given(st.lists(SHAPES, max_size=MAX_SHAPES))
def test_shapes_arrive_as_they_were_sent(shapes):
    assert unpack(from_guest(encode(Hover("0123", pack(shapes)))).shapes) == tuple(shapes)


def test_a_chain_gives_each_corner_once():
    shapes = Segment((1, 2), (3, 4)), Segment((3, 4), (5, 258)), Circle((6, 7), 8)
    assert pack(shapes).hex(" ", 2) == "0200 0100 0200 0300 0400 0500 0201 0000 0600 0700 0800"


@given(st.lists(st.sampled_from([0, 0, 0, 1, 2, 255])).map(bytes))
def test_any_bytes_are_shapes_or_malformed(packed):
    with suppress(MalformedError):
        assert unpack(pack(shapes := unpack(packed))) == shapes
