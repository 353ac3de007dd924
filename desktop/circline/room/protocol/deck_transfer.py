"""The party's own deck travels compressed, in pieces that the guest asks for one at a time.

A large deck on a slow link therefore delays neither joining nor play, and a dropped link loses only one piece.
"""

import zlib

from circline.room.model.limits import MAX_HOST_MESSAGE
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.messages import DeckPiece, OwnDeck, SendDeck, from_host

_PIECE_BYTES = 16_000


class DeckSender:
    def __init__(self) -> None:
        self._digest, self._packed = "", b""

    def piece(self, deck: OwnDeck, start: int) -> DeckPiece:
        if deck.digest != self._digest:
            self._digest, self._packed = deck.digest, zlib.compress(encode([deck]))
        return DeckPiece(deck.digest, start, len(self._packed), self._packed[start : start + _PIECE_BYTES])


class DeckReceiver:
    def __init__(self) -> None:
        self._wanted = ""
        self._packed, self._size = bytearray(), 0
        self._has_asked = False

    @property
    def progress(self) -> float | None:
        """From 0 to 1, while a deck of several pieces is arriving."""
        return len(self._packed) / self._size if self._packed else None

    def note_new_link(self) -> None:
        self._has_asked = False

    def request(self, wanted: str) -> SendDeck | None:
        """The request to send now, if any. `wanted` is the digest of the deck that is lacking, or empty."""
        if wanted != self._wanted:
            self._wanted, self._packed, self._has_asked = wanted, bytearray(), False
        if not wanted or self._has_asked:
            return None
        self._has_asked = True
        return SendDeck(wanted, len(self._packed))

    def take(self, piece: DeckPiece) -> OwnDeck | None:
        """The deck, if that was its last piece. Raises `MalformedError` if the pieces make no deck."""
        if (piece.digest, piece.start) != (self._wanted, len(self._packed)):
            return None
        self._packed += piece.content
        self._size, self._has_asked = piece.size, False
        if piece.content and len(self._packed) < piece.size:
            return None
        packed, self._packed = self._packed, bytearray()
        try:
            messages = from_host(zlib.decompressobj().decompress(packed, MAX_HOST_MESSAGE))
        except zlib.error as error:
            raise MalformedError("The deck cannot be unpacked.") from error
        match messages:
            case [OwnDeck(digest) as deck] if digest == self._wanted:
                return deck
        raise MalformedError("The deck is not the one that was asked for.")
