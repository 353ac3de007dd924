"""A guest who has only a browser. They see what is on its screen, and use it by touch or pen, and by typing."""

import json
import math
import os
from itertools import pairwise
from pathlib import Path

from circline.geometry.shapes import HEIGHT, WIDTH, Circle
from tests.rigs.browsers.engine import BrowserError
from tests.rigs.window_group import wait_until

PHONE, TALL_PHONE, PHONE_ON_ITS_SIDE, TABLET = SIZES = (360, 640), (390, 844), (844, 390), (1024, 768)

_LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8").strip().removesuffix(";")
_SHOWN = "[...document.querySelectorAll({})].filter((each) => each.getClientRects().length && !each.closest('[inert]'))"
# For a frame or two after a change of layout, an element may lie where another would get the tap.
_CENTRE_IN_REACH = """{
    each.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    const isInReach = each.contains(document.elementFromPoint(...centre));
    return isInReach || each.matches(".my-board .bubble") ? centre : null;
}"""
_PATIENCE = 20
_STEPS_IN_A_LINE, _STEPS_IN_A_CIRCLE = 4, 20


def key(name):
    """The selector of a usable button."""
    return f'button[data-key="{name}"]:enabled'


class Phone:
    def __init__(self, tab, size):
        self.tab, self._last_spot = tab, None
        tab.resize(*size)

    def each(self, selector, script, which=""):
        """What the script makes of `each` element that is on show."""
        try:
            return self.tab.run(f"{_SHOWN.format(json.dumps(selector))}.slice({which}).map((each) => {script})")
        except BrowserError as error:
            if "navigated" in str(error) or "destroyed" in str(error):
                return []
            raise

    def texts(self, selector):
        return self.each(selector, "each.textContent")

    def count(self, selector):
        return len(self.texts(selector))

    def until(self, condition):
        try:
            return wait_until(condition, _PATIENCE)
        except AssertionError:
            raise AssertionError(
                f"The page says {self.each('body', 'each.innerText')}. Errors: {self.tab.errors}"
            ) from None

    def wait_for(self, selector):
        return self.until(lambda: self.texts(selector))

    def box(self, selector):
        """Left, top, width and height."""
        return self.each(selector, "['x', 'y', 'width', 'height'].map((name) => each.getBoundingClientRect()[name])")[0]

    @property
    def page(self):
        """The kind of page, such as "lobby"."""
        return "".join(self.each(".room", "each.dataset.page.split(' ')[0]"))

    @property
    def objects(self):
        return self.count(".my-board .ink > *")

    def tap_if_there(self, selector, index=0):
        for centre in filter(None, self.each(selector, _CENTRE_IN_REACH, which=f"{index}, {index + 1}")):
            self.tab.pointer([("down", *centre), ("up", *centre)])
            return True
        return False

    def tap(self, selector):
        self.until(lambda: self.tap_if_there(selector))

    def type(self, text, field="input"):
        self.tap(field)
        self.tab.run("document.activeElement.select?.()")
        self.tab.type(text)

    def join(self, url, name):
        self.tab.visit(url)
        self.type(f"{name}\n", "[name=name]")
        self.wait_for(".room")

    def on_screen(self, points):
        """Where these points of my board are."""
        left, top, width, height = self.box(".surface")
        return [(left + x * width / WIDTH, top + y * height / HEIGHT) for x, y in points]

    def stroke(self, points, *, lift=True, **how):
        first, *rest = spots = self.on_screen(points)
        steps = [("down", *first), *(("move", *spot) for spot in rest), *[("up", *spots[-1])] * lift]
        self.tab.pointer(steps, **how)
        self._last_spot = spots[-1]

    def lift(self):
        self.tab.pointer([("up", *self._last_spot)])

    def draw(self, *shapes):
        for shape in shapes:
            self.stroke(arc(shape.center, shape.radius) if isinstance(shape, Circle) else through(shape.a, shape.b))

    def layout_faults(self, name):
        """Set CIRCLINE_SCREENSHOTS to a folder to keep a picture too."""
        faults = self.tab.run(f"({_LAYOUT_FAULTS})()")
        name += "-{}x{}".format(*self.tab.run("[innerWidth, innerHeight]"))
        if folder := os.environ.get("CIRCLINE_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"browser-{name}.png").write_bytes(self.tab.screenshot())
        return [f"{name}: {fault}" for fault in faults]


def through(*corners):
    shares = [n / _STEPS_IN_A_LINE for n in range(_STEPS_IN_A_LINE)]
    between = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(corners) for t in shares]
    return [*between, corners[-1]]


def arc(centre, radius, turns=1):
    angles = (math.tau * turns * n / _STEPS_IN_A_CIRCLE for n in range(_STEPS_IN_A_CIRCLE + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]
