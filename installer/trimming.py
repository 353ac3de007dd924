"""Which of the files that PyInstaller finds are shipped: the plugins that we name, and whatever is linked to."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import PurePosixPath

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its place in the bundle, its source and its kind."""

# readline is under the GPL. The rest are reached only by imports that never run.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "_distutils_hack", "curses", "numpy.f2py", "numpy.testing", "pydoc_data"),
    *("pyximport", "readline", "setuptools", "sqlite3", "tkinter"),
    # Pillow is here only to write GIFs.
    *(f"PIL._{part}" for part in ("avif", "imagingcms", "imagingft", "imagingmath", "imagingtk", "webp")),
]

_PLUGINS = re.compile(
    r"""platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\.
    | platforminputcontexts/lib(compose|ibus)
    | platformthemes/libqxdgdesktopportal
    | wayland-decoration-client/
    | wayland-shell-integration/libxdg-shell
    | imageformats/(lib)?q(jpeg|svg)\.""",
    re.VERBOSE,
)
# Every Linux desktop has these, and they must match its drivers, its fonts and the programs that we start.
_LINUX_OWN = re.compile(r"lib(X11|X11-xcb|dbus-1|fontconfig|freetype|gcc_s|glib-2\.0|gthread-2\.0|mvec|stdc\+\+|z)\.so")
# Part of Windows 10. Under Wine we would pick up stand-ins that work only there.
_WINDOWS_OWN = re.compile(r"api-ms-win-|ucrtbase|icu(uc|dt)")
_UNUSED_TRANSLATION = r"PySide6/(Qt/)?translations/(?!qtbase_(de|es|fr|it|ja|pl|pt_BR|ru|zh_CN)\.qm)"


def needed_binaries(binaries: Sequence[Entry], system: str, links: Callable[[str], Iterable[str]]) -> list[Entry]:
    """`links` gives the names of the libraries that a file links to."""
    own = _WINDOWS_OWN if system == "win32" else _LINUX_OWN
    offered = [entry for entry in binaries if not _is_unused_plugin(entry) and not own.match(_name(entry[0], system))]
    if system == "darwin":
        # A framework is a folder of files and links, and its signature fails unless it is whole.
        return offered
    kept = {entry for entry in offered if entry[2] == "EXTENSION" or _is_loaded_by_name(entry)}
    unread = list(kept)
    while unread:
        wanted = {_name(library, system) for library in links(unread.pop()[1])}
        found = {entry for entry in offered if _name(entry[0], system) in wanted} - kept
        kept |= found
        unread += found
    return [entry for entry in offered if entry in kept]


def needed_data(datas: Sequence[Entry], dropped: Collection[Entry]) -> list[Entry]:
    """All but the links to `dropped` binaries, and those of Qt's translations that Circline's dialogs never use."""
    gone = {place for place, _, _ in dropped}
    return [
        (place, source, kind)
        for place, source, kind in datas
        if not re.match(_UNUSED_TRANSLATION, _posix(place)) and not (kind == "SYMLINK" and source in gone)
    ]


def _is_unused_plugin(entry: Entry) -> bool:
    plugin = _posix(entry[0]).partition("/plugins/")[2]
    return bool(plugin) and not _PLUGINS.match(plugin)


def _is_loaded_by_name(entry: Entry) -> bool:
    return bool(re.search(r"/plugins/|^(lib)?python3", _posix(entry[0])))


def _name(place: str, system: str) -> str:
    name = PurePosixPath(_posix(place)).name
    return name.lower() if system == "win32" else name


def _posix(place: str) -> str:
    return place.replace("\\", "/")
