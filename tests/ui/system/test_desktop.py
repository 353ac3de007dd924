"""What Circline asks of each system's desktop."""

import os
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from circline.ui.kit.application import start_application
from circline.ui.system.desktop import open_path
from tests.rigs.window_group import WindowGroup, wait_until

Modifier = Qt.KeyboardModifier


@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux build changes its environment")
def test_the_linux_build_keeps_its_own_libraries_from_the_programs_that_it_opens(qapp, tmp_path, monkeypatch):
    bundle, opener, seen = tmp_path / "bundle", tmp_path / "xdg-open", tmp_path / "seen"
    opener.write_text(f'#!/bin/sh\n{{ echo "OPENED=$1"; env; }} > "{seen}.part"; mv "{seen}.part" "{seen}"\n')
    opener.chmod(0o755)
    monkeypatch.setattr(sys, "_MEIPASS", str(bundle), raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{bundle}:/opt/mine")
    monkeypatch.setenv("QT_PLUGIN_PATH", f"{bundle}/PySide6/Qt/plugins")
    monkeypatch.setenv("_PYI_ARCHIVE_FILE", "circline")
    monkeypatch.setenv("DISPLAY", ":7")

    assert open_path(tmp_path / "my log.txt")

    wait_until(seen.exists)
    lines = seen.read_text().splitlines()
    assert {f"OPENED={tmp_path}/my log.txt", "LD_LIBRARY_PATH=/opt/mine", "DISPLAY=:7"} <= set(lines)
    assert [line for line in lines if line.startswith(("QT_PLUGIN_PATH=", "_PYI_"))] == []


def test_tab_stops_at_buttons_even_where_the_system_would_skip_them(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    start_application()
    assert qapp.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


@pytest.mark.parametrize(
    ("system", "key", "modifiers"),
    [
        ("win32", Qt.Key.Key_F11, Modifier.NoModifier),
        ("darwin", Qt.Key.Key_F, Modifier.ControlModifier | Modifier.MetaModifier),
    ],
)
def test_the_systems_own_key_fills_the_screen(qapp, tmp_path, monkeypatch, system, key, modifiers):
    monkeypatch.setattr("circline.ui.system.keys.sys", SimpleNamespace(platform=system))
    window_group = WindowGroup(tmp_path)
    window = window_group.laptop("Ann").window
    wait_until(window.isActiveWindow)
    QTest.keyClick(window, key, modifiers)
    filled = window.isFullScreen()
    window_group.close()
    assert filled
