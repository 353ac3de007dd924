"""What Debian and the desktop are told about Circline."""

from installer.product import AUTHORS, FILE_TYPES, NAME, FileType, summary, version

# Only what every desktop already has, since a guest installs this without the internet.
_DEPENDS = (
    *("libdbus-1-3", "libegl1", "libfontconfig1", "libfreetype6", "libgcc-s1", "libgl1"),
    *("libglib2.0-0t64 | libglib2.0-0", "libwayland-client0", "libwayland-cursor0", "libx11-6", "libx11-xcb1"),
    *("libstdc++6", "libxcb1", "xkb-data", "zlib1g"),
)


def control(architecture: str, glibc: str, kilobytes: int) -> str:
    return f"""\
Package: circline
Version: {version()}
Architecture: {architecture}
Maintainer: {AUTHORS}
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), {", ".join(_DEPENDS)}
Section: games
Priority: optional
Description: {summary()}
 One player hosts, and the others find the room on the local network.
 It needs no account and no internet.
"""


def desktop_entry() -> str:
    return f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment={summary()}
Exec=circline %f
Icon=circline
Terminal=false
Categories=Game;BoardGame;
Keywords=draw;guess;party;pen;tablet;
MimeType={"".join(f"{mime_type(file_type)};" for file_type in FILE_TYPES)}
StartupWMClass={NAME}
"""


def mime_type(file_type: FileType) -> str:
    return f"application/x-circline-{file_type.kind}"


def mime_info() -> str:
    types = "".join(
        f"""\
  <mime-type type="{mime_type(file_type)}">
    <comment>{file_type.description}</comment>
    <icon name="circline"/>
    <glob pattern="*.{file_type.extension}"/>
  </mime-type>
"""
        for file_type in FILE_TYPES
    )
    return f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
{types}</mime-info>
"""
