"""The host's short cut for the one kind of WebSocket frame that strokes travel in: a whole text. See RFC 6455, 5.2.

The library takes as long over such a frame as the room does over the stroke in it. It still gets all else.
"""

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_TWO_BYTES, _EIGHT_BYTES = 126, 127
"""Lengths that say how many further bytes hold the real one."""
_MASK_BYTES = 4


def framed(text: bytes) -> bytes:
    """As a server sends it."""
    return _header(len(text)) + text


def size_from_client(length: int) -> int:
    """The fewest bytes in which a client can send a payload of this length."""
    return len(_header(length)) + _MASK_BYTES + length


def lone_text_in(data: bytes) -> bytes | None:
    """The text, if the data is exactly one frame from a client, which holds a whole text of less than 64 kB."""
    if len(data) < 2 or data[0] != _WHOLE_TEXT or not _MASKED <= data[1] <= _MASKED + _TWO_BYTES:
        return None
    length, mask_at = data[1] - _MASKED, 2
    if length == _TWO_BYTES:
        length, mask_at = int.from_bytes(data[2:4]), 4
    if len(data) != (text_at := mask_at + _MASK_BYTES) + length:
        return None
    mask = data[mask_at:text_at] * (length // _MASK_BYTES + 1)
    return (int.from_bytes(data[text_at:]) ^ int.from_bytes(mask[:length])).to_bytes(length)


def _header(length: int) -> bytes:
    if length < _TWO_BYTES:
        return bytes((_WHOLE_TEXT, length))
    if length < 2**16:
        return bytes((_WHOLE_TEXT, _TWO_BYTES)) + length.to_bytes(2)
    return bytes((_WHOLE_TEXT, _EIGHT_BYTES)) + length.to_bytes(8)
