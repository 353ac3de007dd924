from contextlib import ExitStack, closing

import pytest

from tests.rigs.browsers.chromium import chromium
from tests.rigs.browsers.lan import private_lan
from tests.rigs.browsers.phone import PHONE, Phone
from tests.rigs.window_group import WindowGroup


@pytest.fixture(scope="module")
def lan():
    with private_lan() as address:
        yield address


@pytest.fixture(scope="module")
def browser(lan, tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as browser:
        yield browser


@pytest.fixture
def window_group(lan, qtbot, tmp_path, caplog):
    with closing(WindowGroup(tmp_path, local=False)) as window_group:
        yield window_group
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def url(window_group, lan):
    """Of a room that Ann's window hosts."""
    window_group.pace = 0.2
    window_group.open_room("Ann")
    return f"http://{lan}:{window_group.host.room.address().port}/"


@pytest.fixture
def new_phone(browser):
    tabs = []
    with ExitStack() as stack:

        def new_phone(device="touch", size=PHONE):
            tabs.append(stack.enter_context(closing(browser.new_tab(device))))
            return Phone(tabs[-1], size)

        yield new_phone
        assert [error for tab in tabs for error in tab.errors] == []
