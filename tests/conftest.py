import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from circline_resources import RESOURCES

# Set before Qt loads, so that no test opens a window on the desktop.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Qt sees only the bundled typeface, so that no result depends on what is installed. Windows reads the second.
os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))
os.environ["QT_QPA_FONTDIR"] = str(RESOURCES / "font")
# Nor on the language of the machine.
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Nor does any test, or any process that it starts, make a sound.
os.environ["CIRCLINE_SILENT"] = "1"
# Nor does it ask the real desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test, and every process it starts, away from the user's own settings and games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CIRCLINE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever language the system has, and whichever an earlier test chose."""
    if window := sys.modules.get("circline.ui.kit.window"):
        monkeypatch.setattr(window, "system_languages", list)
        window.set_current_language(window.preferred_language([]))


@pytest.fixture(autouse=True)
def collected():
    """Once Qt has started, garbage is collected by a timer, which runs only while a test waits for events."""
    yield
    if module := sys.modules.get("circline.ui.system.collector"):
        module.collector().collect()


@pytest.fixture(scope="session")
def qapp(tmp_path_factory):
    from PySide6.QtCore import QSettings

    from circline.ui.kit.application import start_application

    # Qt's own file dialog remembers its folders here.
    for form in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(form, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("qt")))
    return start_application()


@pytest.fixture
def window(qtbot, home):
    """The real window, empty, at the smallest size that every screen must fit."""
    from circline.ui.kit.window import Window

    window = Window(home)
    window.resize(1280, 640)
    with qtbot.waitActive(window):
        window.show()
    yield window
    window.close_now()
    window.deleteLater()
