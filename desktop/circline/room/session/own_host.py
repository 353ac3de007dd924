"""The host that a laptop runs itself, with its port and its journal."""

from collections.abc import Sequence

from circline.errors import CirclineError
from circline.games.rules import SeatId
from circline.room.host.host import Host
from circline.room.host.ledger import Journal, Ledger
from circline.room.model.archive import Archive
from circline.room.protocol.messages import RejectReason
from circline.room.session.services import Services


class OwnHost:
    def __init__(self, services: Services, archive: Archive, ledger: Ledger, gone: Sequence[SeatId] = ()) -> None:
        self._services = services
        self._journal: Journal | None = None
        self.host = Host(
            ledger,
            services.clock,
            services.rng,
            services.spawn,
            services.lexicon,
            pace=services.pace,
            played_earlier=services.store.played_earlier,
            gone=gone,
            archive=archive,
        )

    def open(self, port: int | None, token: str) -> None:
        """Listen, and start the journal. If no port can be opened, the host is closed and `CirclineError` raised."""
        try:
            self.host.listen(self._services.network, port)
        except CirclineError:
            self.host.close(None)
            raise
        self._journal = self._services.store.open_journal(self.host.ledger.room_state.id, token, self.host.port)
        self.host.ledger.write_to(self._journal)

    def close(self, reason: RejectReason | None, *, keep_journal: bool) -> None:
        self.host.close(reason)
        self._services.network.stop_listening()
        if self._journal is not None:
            self._journal.close(keep=keep_journal)
