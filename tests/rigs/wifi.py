"""A network in virtual time that behaves as WebSockets over Wi-Fi do: in order, late at times, or not at all."""

from collections import deque
from functools import partial

from circline.errors import CirclineError
from circline.net.websocket import SILENCE_SECONDS
from circline.room.ports import Address

PORT = 47800


class Process:
    """A clock whose timers die with the app, and wait while it is frozen."""

    def __init__(self, clock):
        self._clock, self.time, self.alive = clock, clock.time, True
        self.frozen_until = 0

    def call_soon(self, callback):
        return self.call_later(0, callback)

    def call_later(self, delay, callback):
        def run():
            if self.frozen_until > self.time():
                self._clock.call_later(self.frozen_until - self.time(), lambda: timer.callback and run())
            elif self.alive:
                callback()

        timer = self._clock.call_later(delay, run)
        return timer


class Wifi:
    def __init__(self, clock):
        self.clock = clock
        self.adapters = []
        self.ends = []
        self.islands = {}
        """Laptops on different islands cannot reach each other."""
        self.delay = lambda: 0.002
        self.repeats = lambda frame: False

    def reaches(self, one, other):
        return one.clock.alive and other.clock.alive and self.islands.get(one.ip) == self.islands.get(other.ip)

    def cut_off(self, *ips):
        self.islands |= dict.fromkeys(ips, object())
        self.watch()

    def mend(self, *ips):
        self.islands = {ip: island for ip, island in self.islands.items() if ips and ip not in ips}
        self.watch()

    def watch(self):
        self.ends = [end for end in self.ends if end.is_open or end.unsent]
        for end in self.ends:
            end.check()


class _End:
    def __init__(self, wifi, adapter, receiver):
        self._wifi, self.adapter, self._receiver = wifi, adapter, receiver
        self.far, self.is_open, self.unsent = None, True, deque()
        self._silence, self._pumping = None, False
        wifi.ends.append(self)

    def send(self, frame):
        if self.is_open:
            self.unsent.extend([frame] * (1 + self._wifi.repeats(frame)))
            self._pump()

    def close(self):
        if self.is_open:
            self.is_open = False
            self.unsent.append(None)
            self._pump()
            self.adapter.clock.call_soon(self._receiver.closed)

    def reset(self):
        """Whatever is on its way is lost."""
        self.unsent.clear()
        if self.is_open:
            self.is_open = False
            self.adapter.clock.call_soon(self._receiver.closed)

    def check(self):
        if not self._wifi.reaches(self.adapter, self.far.adapter):
            self._silence = self._silence or self._wifi.clock.call_later(SILENCE_SECONDS, self._give_up)
        elif self._silence:
            self._silence.cancel()
            self._silence = None
            self._pump()

    def _give_up(self):
        self.reset()
        self.far.reset()

    def _pump(self):
        if self.unsent and not self._pumping:
            self._pumping = True
            self._wifi.clock.call_later(self._wifi.delay(), partial(self._deliver, len(self.unsent)))

    def _deliver(self, count):
        self._pumping = False
        if not self._wifi.reaches(self.adapter, self.far.adapter):
            return
        for frame in [self.unsent.popleft() for _ in range(min(count, len(self.unsent)))]:
            if frame is None:
                self.far.reset()
            elif self.far.is_open:
                self.far.adapter.heard.append((self._wifi.clock.time(), frame))
                self.far._receiver.received(frame)
        self._pump()


class Adapter:
    """One running app's `Network`."""

    def __init__(self, wifi, ip, clock):
        self._wifi, self.ip, self.clock = wifi, ip, clock
        self.accept = self.describe = None
        self.heard = []
        wifi.adapters.append(self)

    def listen(self, accept, describe, port):
        if port not in (None, PORT):
            raise CirclineError(f"Port {port} could not be opened.")
        self.accept, self.describe = accept, describe
        return PORT

    def stop_listening(self):
        self.accept = self.describe = None

    def dial(self, address, receiver):
        def connect():
            listener = next((each for each in self._listeners() if Address(each.ip, PORT) == address), None)
            if listener is None:
                self.clock.call_later(0.5, receiver.closed)
                return
            theirs = listener.accept(self.ip)
            near, far = _End(self._wifi, self, receiver), _End(self._wifi, listener, theirs)
            near.far, far.far = far, near
            theirs.opened(far)
            receiver.opened(near)

        self.clock.call_later(self._wifi.delay(), connect)

    def search(self, found, hosts):
        for each in self._listeners():
            self.clock.call_later(self._wifi.delay(), partial(found, each.ip, each.describe()))

    def drop_links(self):
        for end in self._wifi.ends:
            if end.adapter is self:
                end.reset()
                end.far.reset()

    def _listeners(self):
        return [each for each in self._wifi.adapters if each.accept and self._wifi.reaches(self, each)]
