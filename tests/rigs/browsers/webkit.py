"""WebKitGTK, through WebDriver. It has a pen without pressure, no touch and one tab. It is not the iPhone's Safari."""

import base64
import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from tests.rigs.browsers.engine import (
    PATIENCE,
    BrowserError,
    installed,
    key_actions,
    once_started,
    pointer_actions,
    running,
)

_PORT = 4444
_KEEP_ERRORS = "(window.errors = []) && addEventListener('error', (event) => errors.push(event.message))"


@contextmanager
def webkit(folder):
    display = installed("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1100x24"
    with running([*display, installed("dbus-run-session"), installed("WebKitWebDriver"), f"--port={_PORT}"], folder):
        once_started(lambda: _request("GET", "/status"))
        yield WebKit()


class WebKit:
    def new_tab(self, device):
        return WebKitTab(device)


class WebKitTab:
    def __init__(self, device):
        self.device = device
        options = {"binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))), "args": ["--automation"]}
        wishes = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
        self._path = f"/session/{_request('POST', '/session', wishes)['sessionId']}"

    def close(self):
        _request("DELETE", self._path)

    @property
    def errors(self):
        return self.run("window.errors")

    def visit(self, url):
        self._post("url", url=url)
        self.run(_KEEP_ERRORS)

    def run(self, expression):
        return self._post("execute/sync", script=f"return ({expression})", args=[])

    def resize(self, width, height):
        """The window has a toolbar, and is never under 447 pixels wide."""
        self._post("window/rect", width=width, height=height + self.run("outerHeight - innerHeight"))

    def pointer(self, steps):
        self._post("actions", actions=pointer_actions(self.device, steps))

    def type(self, text):
        self._post("actions", actions=key_actions(text))

    def screenshot(self):
        return base64.b64decode(_request("GET", f"{self._path}/screenshot"))

    def _post(self, command, **body):
        return _request("POST", f"{self._path}/{command}", body)


def _request(method, path, body=None):
    with closing(HTTPConnection("127.0.0.1", _PORT, timeout=PATIENCE)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.loads(response.read())["value"]
    if response.status != 200:
        raise BrowserError(value)
    return value
