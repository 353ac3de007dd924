"""Everything that a browser can fetch. A request's path is only ever looked up here, and never opens a file."""

import gzip
import io
import wave
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import json

from circline.geometry.shapes import HEIGHT, INK_WIDTH, WIDTH
from circline.i18n import Language
from circline.i18n.names import LANGUAGE_NAMES
from circline.present.parts.page import Cue
from circline.present.style.colours import COLOURS, SERIES
from circline.present.style.icons import GRID, icons, svg_path
from circline.present.style.sounds import RATE, samples
from circline.room.model.fields import digest
from circline.room.model.limits import MAX_NAME_LENGTH, MAX_PIN_LENGTH
from circline.web.strings import STRINGS
from circline_resources import RESOURCES

# Python's own table comes from the system, and Windows may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
}
_STRINGS_PATH = "/strings.json"


class File(NamedTuple):
    content: bytes
    gzipped: bytes
    type: str
    version: str


def file_at(path: str, language: Language) -> File | None:
    if path == _STRINGS_PATH:
        return _strings(language)
    path = "/index.html" if path == "/" else path
    return _listed_file(path) if path in listing() else None


@cache
def listing() -> dict[str, Callable[[], bytes]]:
    resources = RESOURCES
    return {
        **dict(_files_in(resources / "web", "")),
        **dict(_files_in(resources / "font", "/font")),
        **{f"/sounds/{cue}.wav": partial(_sound, cue) for cue in Cue},
        "/assets.json": _assets,
        "/icon.svg": _icon,
        "/theme.css": _theme,
    }


def _files_in(folder: Path, path: str) -> Iterator[tuple[str, Callable[[], bytes]]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _files_in(entry, f"{path}/{entry.name}")
        elif PurePosixPath(entry.name).suffix in _TYPES:
            yield f"{path}/{entry.name}", entry.read_bytes


@cache
def _listed_file(path: str) -> File:
    return _file(path, listing()[path]())


@cache
def _strings(language: Language) -> File:
    languages = [{"code": code, "name": name} for code, name in LANGUAGE_NAMES.items()]
    strings = {key: language.tr(text) for key, text in STRINGS.items()}
    return _file(_STRINGS_PATH, json.encode({"language": language.code, "languages": languages, "strings": strings}))


def _file(path: str, content: bytes) -> File:
    return File(content, gzip.compress(content, 6), _TYPES[PurePosixPath(path).suffix], f'W/"{digest(content)}"')


def _theme() -> bytes:
    numbered = {f"{name}-{n}": colour for name, colours in SERIES.items() for n, colour in enumerate(colours)}
    return (":root{" + "".join(f"--{name}:{colour};" for name, colour in (COLOURS | numbered).items()) + "}").encode()


def _assets() -> bytes:
    return json.encode(
        {
            "icons": {name: svg_path(strokes) for name, strokes in icons().items()},
            "players": SERIES["player"],
            "board": {"width": WIDTH, "height": HEIGHT, "inkWidth": INK_WIDTH},
            "longestName": MAX_NAME_LENGTH,
            "longestPin": MAX_PIN_LENGTH,
        }
    )


def _icon() -> bytes:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">'
        f'<rect width="{GRID}" height="{GRID}" rx="4" fill="{COLOURS["night"]}"/>'
        f'<path d="{svg_path(icons()["logo"])}" fill="none" stroke="{COLOURS["accent"]}" stroke-width="1.8"/></svg>'
    ).encode()


def _sound(cue: Cue) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples(cue).tobytes())
    return content.getvalue()
