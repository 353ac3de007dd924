"""The address that a host shows to friends. A host listens on all of its addresses, so any of them may be shown."""

import threading
from collections.abc import Callable
from contextlib import suppress

from circline.net.interfaces import LOOPBACK, Interface, Reach, interfaces

_CHECK_SECONDS = 2


class OwnAddress:
    """The best address or the one that the host has chosen, kept up to date as networks come and go."""

    def __init__(self, on_change: Callable[["OwnAddress"], object], *, local: bool) -> None:
        """`on_change` is called, on any thread, when `shown` has changed."""
        self._on_change, self._local = on_change, local
        self._chosen: Interface | None = None
        self._closed = threading.Event()
        self.interfaces = [] if local else interfaces()
        if not local:
            # Listing the adapters can take Windows long enough to make the pen stutter.
            threading.Thread(target=self._watch, name="addresses", daemon=True).start()

    @property
    def shown(self) -> Interface | None:
        """The host's choice lasts while its adapter is up, even if the adapter gets another address."""
        live, chosen = self.interfaces, self._chosen
        if chosen in live:
            return chosen
        return next((each for each in live if chosen and each.name == chosen.name), next(iter(live), None))

    @property
    def host(self) -> str:
        return shown.host if (shown := self.shown) else LOOPBACK

    @property
    def reach(self) -> Reach | None:
        """`None` on no network. An address is ordinary if the host chose it or asked for `--local`."""
        if (shown := self.shown) is None:
            return Reach.ORDINARY if self._local else None
        is_chosen = self._chosen is not None and shown.name == self._chosen.name
        return Reach.ORDINARY if is_chosen and shown.reach is not Reach.UNUSABLE else shown.reach

    def choose(self, interface: Interface) -> None:
        self._chosen = interface
        self._on_change(self)

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(_CHECK_SECONDS):
            before = self.shown
            with suppress(OSError):
                self.interfaces = interfaces()
            if self.shown != before:
                self._on_change(self)
