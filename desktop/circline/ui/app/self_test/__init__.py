"""The checks of the self-test, which show that an installation is whole."""

from collections.abc import Iterator
from pathlib import Path

from circline.runtime.run_options import RunOptions
from circline.ui.app.launch import App
from circline.ui.app.self_test.expecting import wait
from circline.ui.app.self_test.resources import check_resources
from circline.ui.app.self_test.room import check_room


def checks(home: Path) -> Iterator[str]:
    """Yields each check as it passes, and raises `CirclineError` at the first that fails."""
    run_options = RunOptions(home, local=True, pace=0)
    app = App(run_options)
    app.window.settings.change(muted=True)
    try:
        app.window.show()
        wait(lambda: app.home.room_list is not None, "the window did not open")
        yield "the window"
        yield from check_resources(app.window)
        yield from check_room(app, run_options)
    finally:
        app.window.close_now()
