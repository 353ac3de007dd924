import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from circline.errors import CirclineError
from circline.ui.system import display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display or Qt's libraries")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)


def lacking(monkeypatch, *libraries):
    monkeypatch.setattr(display, "_loads", lambda library: library not in libraries)


def test_no_display_is_an_error_but_offscreen_needs_none(monkeypatch):
    with pytest.raises(CirclineError, match="no display"):
        display.check_display()
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen:fontengine=freetype")
    display.check_display()


def test_a_dead_x_display_is_named(monkeypatch, tmp_path):
    lacking(monkeypatch)
    monkeypatch.setenv("DISPLAY", str(tmp_path / "gone"))
    with pytest.raises(CirclineError, match=r"X display .*gone.* does not answer"):
        display.check_display()


def test_wayland_passes_only_while_its_compositor_listens(monkeypatch, tmp_path_factory):
    lacking(monkeypatch)
    folder = tmp_path_factory.mktemp("w")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.setenv("WAYLAND_DISPLAY", "ours")
    with socket.create_server(str(folder / "ours"), family=socket.AF_UNIX):
        display.check_display()
    with pytest.raises(CirclineError, match="Wayland display “ours”"):
        display.check_display()


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")
def test_the_check_loads_no_qt_and_passes_where_qt_falls_back_to_x(monkeypatch, tmp_path):
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "gone"))
    script = """if True:
        import sys, circline.ui.system.display
        circline.ui.system.display.check_display()
        assert "PySide6" not in sys.modules
        from PySide6.QtGui import QGuiApplication
        print(QGuiApplication([]).platformName())"""
    done = subprocess.run(["xvfb-run", "-a", sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.stdout.splitlines()[-1:] == ["xcb"], done.stderr


@pytest.mark.parametrize(
    ("manager", "ending"),
    [
        ("apt-get", "sudo apt-get install libegl1 libxcb-cursor0"),
        ("dnf", "sudo dnf install libglvnd-egl xcb-util-cursor"),
        ("pacman", "sudo pacman -S --needed libglvnd xcb-util-cursor"),
        ("another", "libEGL.so.1, libxcb-cursor.so.0."),
    ],
)
def test_missing_libraries_come_with_this_systems_command(monkeypatch, tmp_path, manager, ending):
    (tmp_path / manager).touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    lacking(monkeypatch, "libEGL.so.1", "libxcb-cursor.so.0", "libwayland-client.so.0")
    with pytest.raises(CirclineError, match=re.escape(ending) + "$"):
        display.check_display()


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="the X libraries need not be installed")
def test_the_libraries_we_check_bring_in_all_that_qt_links_to(monkeypatch):
    def linked(*files):
        listing = subprocess.run(["ldd", *files], capture_output=True, text=True, check=True).stdout
        return dict(re.findall(r"(\S+) => (\S+)", listing))

    qt = Path(PySide6.__file__).parent / "Qt"
    needed = linked(qt / "plugins/platforms/libqxcb.so", qt / "lib/libQt6Widgets.so.6")
    monkeypatch.setattr(display, "_loads", lambda _: False)
    checked = display.missing_libraries(["xcb"])
    covered = {*checked, *linked(*(needed[library] for library in checked))}
    # No Linux that runs Python lacks these.
    covered |= {"libstdc++.so.6", "libgcc_s.so.1", "libzstd.so.1", "libdl.so.2", "libpthread.so.0", "librt.so.1"}
    assert {library for library, path in needed.items() if "PySide6" not in path} <= covered
