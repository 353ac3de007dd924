"""From a pen's report on one guest's laptop to the paint that shows it on another's, in mid-stroke."""

import math
import os
import socket
import struct
import time
from statistics import median

from PySide6.QtCore import QEvent, QObject, QPointF, QSocketNotifier
from PySide6.QtWidgets import QApplication

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.guests import seated_guests, start_the_race
from benchmarks.speed.hosting import run_for, run_until
from benchmarks.speed.pen import tail_of
from benchmarks.speed.report import alone, beside
from benchmarks.speed.sandbox import SCREEN, display, elsewhere, headless_host
from benchmarks.speed.tablet import deliver, events_for, tablet
from circline.games.moves import Ready
from circline.games.registry import GAMES
from circline.net.interfaces import LOOPBACK
from circline.room.ports import Address
from circline.room.protocol.scene import Playing
from circline.runtime.run_options import RunOptions
from circline.ui.app.launch import App
from circline.ui.room.parts.tiles import TileWidget
from tests.rigs.pen import around

_STROKES = 6
# An open curve, whose preview ends where the pen was. Its last reports wait for the lift, and are left out.
_CURVE = around((2000, 600), 1500, degrees=180, steps=1500)
_MID_STROKE = slice(0, -200)
_NUMBER = struct.Struct("i")


def measure(folder):
    own_display = os.environ["DISPLAY"]
    with (
        display(),
        headless_host(6) as port,
        elsewhere(_draw_too, folder, port),
        elsewhere(_watch, folder, port) as watcher,
        tablet() as draw,
    ):
        # The watcher has started on the second display.
        os.environ["DISPLAY"] = own_display
        screen = _join(folder / "drawer", port)
        canvas = screen.context.my_board.canvas
        watcher.send(screen.room.me)
        bare = _Sender(watcher.recv())
        waits = {canvas: [], bare: []}
        for _ in range(_STROKES):
            for widget, waited in waits.items():
                widget.window().raise_()
                reported = []
                draw(widget, list(map(canvas.to_widget, _CURVE)), reported)
                watcher.send(None)
                paints = watcher.recv()
                waited += [_wait(number, at, paints) for number, at in list(enumerate(reported, 1))[_MID_STROKE]]
                canvas.clear()
                run_for(0.2)
                watcher.send(None)
                watcher.recv()
        screen.window().close_now()
    what = "My pen to another laptop’s screen, mid-stroke"
    return [
        alone(f"{what}: median", median(waits[canvas]), "ms", 50, median(waits[bare])),
        beside(f"{what}: 99th percentile", tail_of(waits[canvas]), tail_of(waits[bare]), "ms"),
    ]


def _wait(number, reported_at, paints):
    return 1000 * (next(at for at, reached in paints if reached >= number and at > reported_at) - reported_at)


def _join(home, port):
    """The real app as a guest. Returns its screen once it may draw."""
    app = App(RunOptions(home, local=True))
    app.window.settings.change(explained_games=tuple(GAMES))
    app.window.setGeometry(0, 0, *SCREEN)
    app.window.show()
    app.home.rooms.join(Address(LOOPBACK, port))
    screen = app.window.current
    run_until(lambda: screen.room.latest and isinstance(screen.room.snapshot.scene.stage, Playing))
    screen.room.submit(screen.room.snapshot.scene.stage.round, Ready())
    run_until(lambda: screen.room.snapshot.scene.stage.may_draw)
    return screen


def _draw_too(pipe, folder, port):
    with seated_guests(folder, 4, port, 40) as guests:
        start_the_race(guests)
        for guest in guests:
            guest.is_drawing = True
        pipe.recv()


class _Sender(BareWidget):
    """The baseline sends each report straight to the watcher, in a datagram of its own."""

    def __init__(self, port):
        super().__init__()
        self._socket, self._number = socket.socket(type=socket.SOCK_DGRAM), 0
        self._socket.connect((LOOPBACK, port))

    def tabletEvent(self, event):
        super().tabletEvent(event)
        if event.type() is QEvent.Type.TabletMove:
            self._number += 1
            self._socket.send(_NUMBER.pack(self._number))
        else:
            self._number = 0


def _watch(pipe, folder, port):
    """Sends, when asked, the time of each paint since the last asking, and how many reports it had reached."""
    with socket.socket(type=socket.SOCK_DGRAM) as datagrams:
        screen, paints = _join(folder / "watcher", port), []
        run_until(pipe.poll)
        drawer = pipe.recv()
        [tile] = (tile for tile in screen.findChildren(TileWidget) if tile.part.board.id == drawer)
        _PaintLog(tile, paints)
        bare = BareWidget()
        bare.resize(200, 200)
        steps = events_for(bare, [QPointF(number % 200, 100) for number in range(len(_CURVE))])

        def show_datagram():
            [number] = _NUMBER.unpack(datagrams.recv(_NUMBER.size))
            paints.append((deliver(bare, [steps[number]]), number))

        def answer():
            pipe.recv()
            pipe.send([(at, _reached(end)) for at, end in paints])
            paints.clear()

        datagrams.bind((LOOPBACK, 0))
        for source, hear in ((datagrams, show_datagram), (pipe, answer)):
            QSocketNotifier(source.fileno(), QSocketNotifier.Type.Read, bare).activated.connect(hear)
        pipe.send(datagrams.getsockname()[1])
        QApplication.exec()


def _reached(end):
    return end if isinstance(end, int) else min(range(len(_CURVE)), key=lambda number: math.dist(_CURVE[number], end))


class _PaintLog(QObject):
    def __init__(self, tile, paints):
        super().__init__(tile)
        self._paints = paints
        tile.installEventFilter(self)

    def eventFilter(self, tile, event):
        if event.type() is not QEvent.Type.Paint:
            return False
        tile.event(event)
        if shapes := tile.preview.shapes:
            self._paints.append((time.monotonic(), getattr(shapes[-1], "b", _CURVE[0])))
        return True
