"""Chromium, through the DevTools protocol. It has touch, and a pen with pressure."""

import base64
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.rigs.browsers.engine import BrowserError, Calls, installed, once_started, running

_FLAGS = (
    *("--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--mute-audio", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-extensions"),
    *("--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--remote-debugging-port=0"),
)
_SECONDS_A_STEP = 0.016
_TOUCHES = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
_CLICKS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}


@contextmanager
def chromium(folder):
    with running([installed("chromium", "google-chrome"), *_FLAGS, f"--user-data-dir={folder}"], folder):
        address = once_started(
            lambda: "ws://127.0.0.1:{}{}".format(*(folder / "DevToolsActivePort").read_text().split())
        )
        with connect(address, max_size=None, max_queue=None, proxy=None, ping_interval=None) as socket:
            yield Chromium(Calls(socket))


class Chromium:
    def __init__(self, calls):
        self._calls = calls

    def new_tab(self, device):
        """It has a storage of its own, like another phone."""
        return ChromiumTab(self._calls, device)


class ChromiumTab:
    def __init__(self, calls, device):
        self._calls, self.device, self._clock = calls, device, 0
        self._context = calls.call("Target.createBrowserContext")
        target = calls.call("Target.createTarget", {"url": "about:blank", **self._context})
        self._session = calls.call("Target.attachToTarget", {**target, "flatten": True})
        self.call("Emulation.setTouchEmulationEnabled", enabled=device != "mouse", maxTouchPoints=5)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Log.enable")
        self.call("Runtime.enable")

    def call(self, method, **params):
        return self._calls.call(method, params, **self._session)

    def close(self):
        self._calls.call("Target.disposeBrowserContext", self._context)

    @property
    def errors(self):
        """Exceptions, and whatever the content security policy has blocked."""
        mine = [each for each in self._calls.events if each.get("sessionId") == self._session["sessionId"]]
        logged = [each["params"]["entry"] for each in mine if each["method"] == "Log.entryAdded"]
        thrown = [each["params"] for each in mine if each["method"] == "Runtime.exceptionThrown"]
        return thrown + [each for each in logged if each["level"] == "error" and each["source"] != "network"]

    def visit(self, url):
        self.call("Page.navigate", url=url)

    def run(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise BrowserError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def resize(self, width, height):
        is_mobile = self.device != "mouse"
        self.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=is_mobile
        )

    def keep_still(self):
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])

    def save_downloads_in(self, folder):
        self._calls.call(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder), **self._context}
        )

    def pointer(self, steps, device=None, force=0.7):
        device = device or self.device
        for change, x, y in steps:
            is_down = change != "up"
            # The pen keeps its own pace. On a busy machine it would otherwise seem to be held still.
            self._clock = time.time() if change == "down" else self._clock + _SECONDS_A_STEP
            if device == "touch":
                touches = [{"x": x, "y": y}] * is_down
                self.call("Input.dispatchTouchEvent", type=_TOUCHES[change], touchPoints=touches, timestamp=self._clock)
            else:
                state = {
                    "button": "left",
                    "buttons": int(is_down),
                    "clickCount": 1,
                    "force": force * is_down,
                    "timestamp": self._clock,
                }
                self.call("Input.dispatchMouseEvent", type=_CLICKS[change], x=x, y=y, pointerType=device, **state)

    def type(self, text):
        """A line break at the end is the Enter key."""
        if words := text.removesuffix("\n"):
            self.call("Input.insertText", text=words)
        if text.endswith("\n"):
            self.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r", windowsVirtualKeyCode=13)
            self.call("Input.dispatchKeyEvent", type="keyUp", key="Enter", windowsVirtualKeyCode=13)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"])
