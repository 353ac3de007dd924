"""Opens a local file in a real browser, and asks it what it made of the file."""

import html
import json
import re
import shutil
import subprocess

import pytest

BROWSER = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)

_FLAGS = (
    *("--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--allow-file-access-from-files"),
    *("--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"),
)
_PROBE = """<!doctype html><meta charset="utf-8"><output></output>
<script>
function probe(frame) {{
  const page = frame.contentDocument, all = (selector, root = page) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) => all(selector, root).map(each => each.textContent);
  document.querySelector("output").textContent = JSON.stringify((() => {{ {script} }})());
}}
</script>
<iframe src="{address}" width="{width}" height="800" onload="probe(this)"></iframe>
"""


def ask_browser(path, script, width=1280):
    """What `script` returns. It has `page`, and `all` and `texts`, which take a selector and perhaps a root."""
    if BROWSER is None:
        pytest.skip("needs Chromium or Chrome on the PATH")
    probe = path.with_name("probe.html")
    probe.write_text(_PROBE.format(script=script, address=path.as_uri(), width=width), encoding="utf-8")
    command = [BROWSER, *_FLAGS, f"--user-data-dir={path.with_name('browser')}", "--dump-dom", probe.as_uri()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True)
    return json.loads(html.unescape(re.search("<output>(.*?)</output>", done.stdout, re.DOTALL)[1]))
