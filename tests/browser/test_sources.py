"""What can be told of the browser's page without a browser."""

import pkgutil
import re
from importlib import import_module
from typing import get_args, get_type_hints

from circline.present import parts
from circline.present.parts.controls import Intent, Part
from circline.web.files import listing
from circline.web.strings import STRINGS
from circline_resources import RESOURCES

WEB = RESOURCES / "web"
SCRIPTS = "\n".join(path.read_text("utf-8") for path in WEB.rglob("*.js") if "vendor" not in path.parts)
REGISTERED = set(re.findall(r"^  (\w+)[,:]", (WEB / "parts" / "registry.js").read_text("utf-8"), re.MULTILINE))
LEFT_TO_THE_HOST = {"MyBoard.allowance", "MyBoard.curves", "MyBoard.paused", "Page.sounds", "Sound.occasion"}
"""The host runs the tools and picks the sounds."""


def shown_parts():
    modules = (import_module(f"{parts.__name__}.{module.name}") for module in pkgutil.iter_modules(parts.__path__))
    found = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    return {kind for kind in found if issubclass(kind, Part)} - {Part, *get_args(Intent)}


def alternatives_in(hint):
    """The parts that can stand in each other's place, so that only their tag tells what to show."""
    kinds = [each for each in get_args(hint) if each in shown_parts()]
    return {
        *(kinds if len(set(kinds)) > 1 else ()),
        *(kind for each in get_args(hint) for kind in alternatives_in(each)),
    }


def test_the_registry_has_every_body_part_and_figure():
    hints = (hint for kind in shown_parts() for hint in get_type_hints(kind).values())
    needed = {kind.__name__ for hint in hints for kind in alternatives_in(hint)}
    assert {"Race", "Tiles", "Sheep", "Menu"} <= needed
    assert needed - REGISTERED == set()
    assert {kind.__name__ for kind in shown_parts()} >= REGISTERED


def test_every_field_of_every_part_is_read():
    words = set(re.findall(r"\w+", SCRIPTS))
    unread = {
        f"{kind.__name__}.{field}" for kind in shown_parts() for field in kind.__struct_fields__ if field not in words
    }
    assert unread - LEFT_TO_THE_HOST == set()


def test_every_sentence_for_the_page_is_used():
    assert {key for key in STRINGS if not re.search(rf'"{key}"|\b{key}: "', SCRIPTS)} == set()


def test_nothing_is_ever_read_as_markup():
    assert re.findall(r"(?i)innerHTML|outerHTML|insertAdjacentHTML|document\.write", SCRIPTS) == []


def test_every_style_sheet_is_linked():
    linked = set(re.findall(r'href="/styles/(.+?)"', (WEB / "index.html").read_text("utf-8")))
    assert linked == {path.name for path in (WEB / "styles").glob("*.css")}


def test_the_page_is_under_250_kilobytes_before_fonts_and_sounds():
    assert sum(len(read()) for path, read in listing().items() if not path.endswith((".ttf", ".wav"))) < 250_000
