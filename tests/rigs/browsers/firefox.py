"""Firefox, through WebDriver BiDi. It has touch, and no pen."""

import base64
import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.rigs.browsers.engine import (
    BrowserError,
    Calls,
    installed,
    key_actions,
    once_started,
    pointer_actions,
    running,
)

_PORT = 9222
_PREFERENCES = {
    "dom.w3c_touch_events.enabled": 1,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.manage-offline-status": False,
}


@contextmanager
def firefox(folder):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    flags = "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", str(_PORT)
    with (
        running([installed("firefox-esr", "firefox"), *flags], folder),
        once_started(
            lambda: connect(f"ws://127.0.0.1:{_PORT}/session", max_size=None, proxy=None).__enter__()
        ) as socket,
    ):
        yield Firefox(Calls(socket))


class Firefox:
    def __init__(self, calls):
        self._calls = calls
        calls.call("session.new", {"capabilities": {}})
        calls.call("session.subscribe", {"events": ["log.entryAdded"]})

    def new_tab(self, device):
        return FirefoxTab(self._calls, device)


class FirefoxTab:
    def __init__(self, calls, device):
        self._calls, self.device = calls, device
        self._context = calls.call("browsingContext.create", {"type": "tab"})["context"]

    def close(self):
        self._call("browsingContext.close")

    @property
    def errors(self):
        return [each["params"] for each in self._calls.events if each["params"].get("type") == "javascript"]

    def visit(self, url):
        self._call("browsingContext.navigate", url=url, wait="interactive")

    def run(self, expression):
        as_json = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        target = {"context": self._context}
        answer = self._calls.call("script.evaluate", {"expression": as_json, "target": target, "awaitPromise": True})
        if answer["type"] != "success":
            raise BrowserError(answer)
        return json.loads(answer["result"]["value"])

    def resize(self, width, height):
        self._call("browsingContext.setViewport", viewport={"width": width, "height": height})

    def pointer(self, steps):
        self._call("input.performActions", actions=pointer_actions(self.device, steps))

    def type(self, text):
        self._call("input.performActions", actions=key_actions(text))

    def screenshot(self):
        return base64.b64decode(self._call("browsingContext.captureScreenshot")["data"])

    def _call(self, method, **params):
        return self._calls.call(method, {"context": self._context, **params})
