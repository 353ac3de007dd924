"""What keeps a launch short. The time itself is in `benchmarks.speed`."""

import json
import subprocess
import sys

import pytest

from circline.storage.settings import SettingsFile

_UNTIL_THE_FIRST_PICTURE = """
import builtins, json, linecache, os, sys
from circline.app import main

def watch(frame, event, _):
    if frame.f_code.co_qualname == "Home.paintEvent":
        types = [*vars(sys.modules["PySide6.QtCore"]), *vars(sys.modules["PySide6.QtWidgets"])]
        print(json.dumps({"loaded": [*sys.modules, *types], "sources": [*linecache.cache]}), flush=True)
        os._exit(0)

sys.settrace(watch)
main(["--local"])
"""
_NOT_YET = (
    *("numpy", "shapely", "asyncio", "hashlib", "socket", "importlib.resources"),
    *("circline.games", "circline.net", "circline.words.lexicon"),
    # PySide builds a class, with all its enums, when it first meets it.
    *("QStyle", "QProcess"),
)
_A_WRONG_ARGUMENT = """
from PySide6.QtCore import QRect
try:
    QRect(1, "2")
except TypeError as error:
    print(error)
"""


def python(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_home_screen_is_painted_before_anything_heavy_is_loaded(home, language):
    SettingsFile(home).change(language=language, intro_seen=True)
    seen = json.loads(python(_UNTIL_THE_FIRST_PICTURE))
    assert {"circline.ui.app.home", "QLineEdit"} <= set(seen["loaded"])
    assert set(_NOT_YET).intersection(seen["loaded"]) == set()
    assert [path for path in seen["sources"] if "circline" in path] == []


def test_pyside_parses_its_signatures_only_to_explain_a_wrong_argument():
    load = "import sys; from circline.ui.system.startup import load_pyside; load_pyside()\n"
    has_run = "print('pyside_type_init' in vars(sys.modules['shibokensupport.signature.parser']))\n"
    explanation = python(_A_WRONG_ARGUMENT)
    assert "Supported signatures" in explanation
    assert python(load + has_run + _A_WRONG_ARGUMENT + has_run) == f"False\n{explanation}True\n"
