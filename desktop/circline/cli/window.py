"""`circline [FILE]`, and the window for the other commands that open one."""

import gc
import signal
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from circline.errors import CirclineError
from circline.storage.folders import home
from circline.ui.system.display import check_display
from circline.ui.system.startup import load_pyside

if TYPE_CHECKING:
    from circline.ui.app.launch import App
    from circline.ui.app.room_opener import RoomOpener


def run(arguments: Namespace) -> int:
    if arguments.file is not None and not arguments.file.is_file():
        raise CirclineError(f"{arguments.file} is neither a file nor a command (see --help).")
    app = _launch(arguments)
    if arguments.file is not None:
        app.open_file(arguments.file)
    elif not app.home.come_back() and not arguments.no_intro:
        app.introduce()
    return app.run()


def open_window(arguments: Namespace, enter: Callable[["RoomOpener"], None]) -> int:
    """Go straight into a room. Friends are waiting there, so there is no introduction."""
    app = _launch(arguments)
    if arguments.name:
        app.home.name.setText(arguments.name)
    enter(app.home.rooms)
    return app.run(full_screen=getattr(arguments, "watch", False))


def _launch(arguments: Namespace) -> "App":
    check_display()
    # All that starting up makes is there to stay, so the collector need not search it, now or in mid-stroke.
    gc.disable()
    load_pyside()
    from circline.runtime.run_options import RunOptions
    from circline.ui.app.launch import App

    # Qt's loop never returns to Python to raise KeyboardInterrupt. The journal makes a sudden end harmless.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = App(RunOptions(home(), arguments.local, arguments.pace), arguments.language or "")
    gc.freeze()
    return app
