"""Whether a window can open. Qt aborts the process when it cannot, so this asks first, and without Qt."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from circline.errors import CirclineError

_INSTALL = {"apt-get": "apt-get install", "dnf": "dnf install", "pacman": "pacman -S --needed"}

# The system libraries that Qt links to, each with its package on Debian, Fedora and Arch.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
        "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
        "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
        "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
        "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
        "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
        "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
        "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    },
    "wayland": {
        "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
        "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
    },
}


def check_display() -> None:
    """Raise unless Qt will find a display, and the libraries to draw on it."""
    if sys.platform != "linux":
        return
    failure = "There is no display to open a window on, as neither DISPLAY nor WAYLAND_DISPLAY is set."
    # Qt falls back from one platform to the next. If all fail, the fault of its first choice is the one to tell.
    for platform in reversed(wanted_platforms()):
        if missing := missing_libraries([platform]):
            failure = libraries_advice(missing)
        elif platform == "xcb" and not _x_answers():
            failure = f"The X display “{os.environ.get('DISPLAY', '')}” does not answer, so no window can open."
        elif platform == "wayland" and not _wayland_answers():
            failure = f"The Wayland display “{_wayland_name()}” does not answer, so no window can open."
        else:
            return
    raise CirclineError(failure)


def wanted_platforms() -> list[str]:
    """The platform plugins that Qt will try on Linux, in its order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.split(":")[0].lower().removesuffix("-egl") for entry in chosen.split(";") if entry]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def missing_libraries(platforms: Iterable[str]) -> dict[str, tuple[str, str, str]]:
    needed = dict(_ALWAYS)
    for platform in platforms:
        needed |= _BY_PLATFORM.get(platform, {})
    return {library: packages for library, packages in needed.items() if not _loads(library)}


def install_command(missing: Mapping[str, tuple[str, str, str]]) -> list[str]:
    """What root would run on this system, or nothing if we do not know its package manager."""
    for column, (manager, command) in enumerate(_INSTALL.items()):
        if shutil.which(manager):
            return [*command.split(), *sorted({packages[column] for packages in missing.values()})]
    return []


def libraries_advice(missing: Mapping[str, tuple[str, str, str]]) -> str:
    if command := install_command(missing):
        return f"Circline needs system libraries that are missing, which this installs: sudo {' '.join(command)}"
    return f"Circline needs these system libraries, which are missing: {', '.join(missing)}."


def _loads(library: str) -> bool:
    # Qt is about to load the same libraries, so this work is only done sooner.
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a bare X server resets when its last client leaves, and would refuse Qt meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_name() -> str:
    return os.environ.get("WAYLAND_DISPLAY") or "wayland-0"


def _wayland_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:  # Already connected by the compositor.
        return True
    import socket

    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), _wayland_name())))
        except OSError:
            return False
    return True
