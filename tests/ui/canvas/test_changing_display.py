"""A real X server changes its scale or its resolution under the running app, and a virtual stylus draws on."""

import os
import shutil
import signal
import subprocess
from itertools import chain

import pytest

from tests.rigs.pen import through
from tests.rigs.probed_app import launch
from tests.rigs.virtual_pen import HEIGHT, WIDTH, obstacle, virtual_desk

pytestmark = [
    pytest.mark.skipif(bool(obstacle()), reason=obstacle()),
    pytest.mark.skipif(
        not (shutil.which("xsettingsd") and shutil.which("xrandr")),
        reason="needs the packages xsettingsd and x11-xserver-utils",
    ),
]


@pytest.fixture
def desk():
    with virtual_desk() as desk:
        yield desk


@pytest.fixture
def set_scale(desk, tmp_path):
    """Does what a desktop's display settings do."""
    settings = tmp_path / "xsettings"

    def set_scale(scale):
        settings.write_text(f"Xft/DPI {round(96 * 1024 * scale)}\n")
        daemon.send_signal(signal.SIGHUP)

    settings.write_text(f"Xft/DPI {96 * 1024}\n")
    command = ["xsettingsd", "--config", settings]
    with subprocess.Popen(command, env=os.environ | desk.env, stderr=subprocess.PIPE, text=True) as daemon:
        assert any("Took ownership" in line for line in daemon.stderr)
        yield set_scale
        daemon.kill()


def wait_for_scale(app, scale):
    """The window keeps its pixels, so the paper comes back to about the same place on the display."""
    place = pytest.approx([*chain(*app.state["paper"])], abs=10)
    app.state = app.until(lambda state: state["scale"] == scale and [*chain(*state["paper"])] == place)


def assert_ink_along(start, end, screen):
    for x, y in through(start, end, steps=5)[1:-1]:
        assert screen.getpixel((round(x), round(y))) < 110
        assert screen.getpixel((round(x), round(y) - 25)) > 240


def test_the_whole_board_stays_on_the_display_and_the_ink_under_the_tip(desk, set_scale, home, tmp_path):
    with launch(desk, home) as app:
        for edits, scale in enumerate((1.5, 2, 1.25, 1), start=1):
            set_scale(scale)
            wait_for_scale(app, scale)
            start, end = app.pixels([(300, 600 * edits), (3700, 600 * edits + 300)])
            desk.stylus.stroke(through(start, end))
            app.objects_after(edits)
            app.ask("repaint")
            assert_ink_along(start, end, app.photograph(tmp_path / "screen.png"))


def test_a_line_goes_on_through_a_change_of_scale(desk, set_scale, home):
    with launch(desk, home) as app:
        app.ask("press", "Line")
        desk.stylus.hold(app.pixels([(500, 500), (1500, 1000)]))
        app.until(lambda state: state["cost"] == 1)
        set_scale(1.5)
        wait_for_scale(app, 1.5)
        [end] = app.pixels([(3500, 2400)])
        desk.stylus.move(end, 0.6)
        desk.stylus.button(end, down=False)
        [line] = app.objects_after(1)
    assert (*line["a"], *line["b"]) == pytest.approx((500, 500, 3500, 2400), abs=8)


def test_the_ink_stays_under_the_tip_at_another_resolution(desk, home, tmp_path):
    start, end = (800, 200), (1200, 650)
    with launch(desk, home) as app:
        subprocess.run(["xrandr", "--size", "1280x720"], env=os.environ | desk.env, check=True)
        app.until(lambda state: state["display"] == [1280, 720])
        # The tablet still spans the whole display.
        desk.stylus.stroke([(x * WIDTH / 1280, y * HEIGHT / 720) for x, y in through(start, end)])
        app.objects_after(1)
        app.ask("repaint")
        assert_ink_along(start, end, app.photograph(tmp_path / "screen.png"))
