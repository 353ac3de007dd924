"""A real X server with a stylus, an eraser, a mouse and a finger, driven through X's `inputtest` driver.

Events pass through X and Qt's platform plugin, so Qt copies them as it does a physical tablet's.
There is no tilt and there are no proximity events. Positions are screen pixels.
"""

import os
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
TIP, BARREL = 1, 3
TOUCH_BEGIN, TOUCH_UPDATE, TOUCH_END = 18, 19, 20

# Qt knows a tablet by the words "stylus" and "eraser" in the device's name.
_DEVICES = {
    "mouse": "PointerAbsolute",
    "stylus": "PointerAbsoluteProximity",
    "eraser": "PointerAbsoluteProximity",
    "finger": "Touch",
}
_VERSION, _SYNC, _MOTION, _BUTTON, _TOUCH = 0, 1, 2, 4, 6
_MODULES = Path("/usr/lib/xorg/modules")


def obstacle():
    """Why this machine cannot run the server, or an empty string."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return "a virtual pen needs Linux and root"
    drivers = _MODULES / "drivers/dummy_drv.so", _MODULES / "input/inputtest_drv.so"
    if not shutil.which("Xorg") or not all(driver.exists() for driver in drivers):
        return "a virtual pen needs the packages xserver-xorg-core and xserver-xorg-video-dummy"
    return ""


class Device:
    def __init__(self, connection, *, senses_pressure):
        self._connection, self._senses_pressure = connection, senses_pressure
        self._send(_VERSION, struct.pack("<HH", 1, 1))
        connection.recv(12)

    def move(self, point, pressure=0.0):
        self._act(_MOTION, struct.pack("<I4x", 1) + self._axes(point, pressure))

    def button(self, point, *, down, which=TIP, pressure=0.0):
        self._act(_BUTTON, struct.pack("<iiI4x", 1, which, down) + self._axes(point, pressure))

    def touch(self, point, phase):
        self._act(_TOUCH, struct.pack("<II", 1, phase) + _axes(point, 0.5))

    def hold(self, points, pressure=0.6):
        self.move(points[0])
        self.button(points[0], down=True, pressure=pressure)
        for point in points[1:]:
            self.move(point, pressure)

    def stroke(self, points):
        """A single point is a tap."""
        self.hold(points)
        self.button(points[-1], down=False)

    def swipe(self, points):
        self.touch(points[0], TOUCH_BEGIN)
        for point in points[1:]:
            self.touch(point, TOUCH_UPDATE)
        self.touch(points[-1], TOUCH_END)

    def _axes(self, point, pressure):
        return _axes(point, pressure if self._senses_pressure else None)

    def _act(self, kind, body):
        """Returns once X has handled the event, which keeps different devices in order."""
        self._send(kind, body)
        self._send(_SYNC, b"")
        self._connection.recv(8)

    def _send(self, kind, body):
        self._connection.sendall(struct.pack("<II", 8 + len(body), kind) + body)


@dataclass(frozen=True)
class Desk:
    env: dict[str, str]
    mouse: Device
    stylus: Device
    eraser: Device
    finger: Device


@contextmanager
def virtual_desk():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "xorg.conf").write_text(_config(folder))
        # Only the abstract socket, so that no other server's file in /tmp/.X11-unix is replaced.
        options = "-displayfd 1 -nolisten tcp -nolisten unix -noreset -novtswitch -sharevts"
        command = ["Xorg", *options.split(), "-config", folder / "xorg.conf", "-logfile", folder / "xorg.log"]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        stack.callback(server.terminate)
        display = server.stdout.readline().decode().strip()
        assert display, "Xorg did not start:\n" + (folder / "xorg.log").read_text()[-2000:]
        devices = {}
        for name, kind in _DEVICES.items():
            connection = stack.enter_context(socket.socket(socket.AF_UNIX))
            connection.settimeout(30)
            connection.connect(str(folder / name))
            devices[name] = Device(connection, senses_pressure=kind.endswith("Proximity"))
        yield Desk({"DISPLAY": f":{display}", "QT_QPA_PLATFORM": "xcb"}, **devices)


def _axes(point, pressure):
    values, mask = [0.0] * 128, 0b11
    values[:2] = point[0] / WIDTH * 65535, point[1] / HEIGHT * 65535
    if pressure is not None:
        values[4], mask = pressure * 1000, 0b10011
    return struct.pack("<I8s4x128d", 0, bytes([mask]), *values)


def _config(folder):
    inputs = "".join(
        f"""
        Section "InputDevice"
            Identifier "Test {name}"
            Driver "inputtest"
            Option "SocketPath" "{folder / name}"
            Option "DeviceType" "{kind}"
            Option "PointerHasPressure" "{kind.endswith("Proximity")}"
        EndSection"""
        for name, kind in _DEVICES.items()
    )
    roles = "\n".join(
        f'InputDevice "Test {n}" "{"CorePointer" if n == "mouse" else "SendCoreEvents"}"' for n in _DEVICES
    )
    return f"""{inputs}
        Section "ServerFlags"
            Option "AutoAddDevices" "false"
            Option "AutoAddGPU" "false"
        EndSection
        Section "Device"
            Identifier "card"
            Driver "dummy"
            VideoRam 256000
        EndSection
        Section "Monitor"
            Identifier "monitor"
            HorizSync 5-1000
            VertRefresh 5-200
            Modeline "{WIDTH}x{HEIGHT}" 148.5 1920 2008 2052 2200 1080 1084 1089 1125
        EndSection
        Section "Screen"
            Identifier "screen"
            Device "card"
            Monitor "monitor"
            DefaultDepth 24
            SubSection "Display"
                Depth 24
                Modes "{WIDTH}x{HEIGHT}"
                Virtual {WIDTH} {HEIGHT}
            EndSubSection
        EndSection
        Section "ServerLayout"
            Identifier "desk"
            Screen "screen"
            {roles}
        EndSection
    """
