"""The rooms on this network, kept up to date for as long as anyone is looking."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from circline.net.discovery import RoomSearch
from circline.net.interfaces import LOOPBACK
from circline.room.ports import Address
from circline.room.protocol.codec import MalformedError
from circline.room.protocol.messages import RoomInfo, decode_room_info
from circline.words.spelling import tidy

_ASK_EVERY = 0.9
_FORGET_AFTER = 4
_MAX_ROOMS = 40


class Listing(NamedTuple):
    info: RoomInfo
    address: Address

    @property
    def name(self) -> str:
        return tidy(self.info.name)


class RoomDirectory:
    def __init__(self, on_change: Callable[[list[Listing]], None], *, local: bool) -> None:
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._search = RoomSearch(self._found, local=local)
        self._heard: dict[tuple[str, Address], tuple[Listing, float]] = {}
        self._listings: list[Listing] = []
        self._timer = self._loop.call_soon(self._ask)

    def close(self) -> None:
        self._timer.cancel()
        self._search.close()

    def _ask(self) -> None:
        self._timer = self._loop.call_later(_ASK_EVERY, self._ask)
        self._heard = {key: each for key, each in self._heard.items() if self._loop.time() - each[1] < _FORGET_AFTER}
        self._search.ask()
        self._report()

    def _found(self, host: str, description: bytes) -> None:
        try:
            info = decode_room_info(description)
        except MalformedError:
            return
        address = Address(host, info.port)
        if (info.id, address) in self._heard or len(self._heard) < _MAX_ROOMS:
            self._heard[info.id, address] = Listing(info, address), self._loop.time()
            self._report()

    def _report(self) -> None:
        """A room that answers from several addresses is listed once, by one that other laptops can use too."""
        heard = sorted((listing for listing, _ in self._heard.values()), key=_merit)
        listings = sorted({each.info.id: each for each in heard}.values(), key=lambda each: (each.name, each.info.id))
        if listings != self._listings:
            self._listings = listings
            self._on_change(listings)


def _merit(listing: Listing) -> tuple[bool, tuple[int, ...], Address]:
    return listing.address.host != LOOPBACK, listing.info.rank, listing.address
