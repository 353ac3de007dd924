"""Keeping a laptop awake, with its screen on, while it is in a room."""

import threading


class SleepInhibitor:
    def __init__(self) -> None:
        self._may_sleep: threading.Event | None = None

    def set_needed(self, needed: bool) -> None:
        if needed and self._may_sleep is None:
            self._may_sleep = threading.Event()
            # Asking the system can take a while, and on Windows the request belongs to a thread.
            threading.Thread(target=_stay_awake, args=(self._may_sleep,), name="awake", daemon=True).start()
        elif not needed and self._may_sleep is not None:
            self._may_sleep.set()
            self._may_sleep = None


def _stay_awake(until: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        until.wait()
