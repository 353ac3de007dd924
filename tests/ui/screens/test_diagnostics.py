from pathlib import PurePosixPath, PureWindowsPath

import pytest

from circline.ui.screens.diagnostics import without_home

ON_WINDOWS = PureWindowsPath(r"C:\Users\Ann Smith (2)")


@pytest.mark.parametrize(
    ("folder", "logged", "reported"),
    [
        (ON_WINDOWS, rf'File "{ON_WINDOWS}\app.py"', r'File "~\app.py"'),
        (ON_WINDOWS, str(OSError(13, "Denied", rf"{ON_WINDOWS}\a")), r"[Errno 13] Denied: '~\\a'"),
        (ON_WINDOWS, repr(ON_WINDOWS / "a"), "PureWindowsPath('~/a')"),
        (ON_WINDOWS, str(ON_WINDOWS / "a").lower(), r"~\a"),
        (PurePosixPath("/home/ann"), "No /home/ann/a or /opt/a", "No ~/a or /opt/a"),
        (PurePosixPath("/"), "No /opt/a", "No /opt/a"),
    ],
)
def test_the_home_folder_is_left_out_however_it_is_spelt(folder, logged, reported):
    assert without_home(logged, folder) == reported
