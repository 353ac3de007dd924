from contextlib import ExitStack, closing

import pytest

from circline.room.protocol.commands import Configure, MoveOn, Start
from tests.rigs.browsers.chromium import chromium
from tests.rigs.browsers.lan import private_lan
from tests.rigs.browsers.phone import PHONE, Phone
from tests.rigs.window_group import WindowGroup, wait_until


@pytest.fixture(scope="module")
def lan():
    with private_lan() as address:
        yield address


@pytest.fixture(scope="module")
def browser(lan, tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as browser:
        yield browser


@pytest.fixture
def pace():
    return 1


@pytest.fixture
def window_group(lan, pace, qtbot, tmp_path, caplog):
    """Ann's window hosts a room."""
    with closing(WindowGroup(tmp_path, local=False)) as window_group:
        window_group.pace = pace
        window_group.open_room("Ann")
        yield window_group
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def room(window_group):
    return window_group.host.room


@pytest.fixture
def url(room, lan):
    return f"http://{lan}:{room.address().port}/"


@pytest.fixture
def new_phone(browser):
    tabs = []
    with ExitStack() as stack:

        def new_phone(device="touch", size=PHONE):
            tabs.append(stack.enter_context(closing(browser.new_tab(device))))
            tabs[-1].keep_still()
            return Phone(tabs[-1], size)

        yield new_phone
        assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def racing(window_group, room, url, new_phone):
    """Makes a phone that is drawing in a round of Pictomania, in seat 1."""

    def racing(*device_and_size):
        phone = new_phone(*device_and_size)
        phone.join(url, "Bo")
        window_group.join_without_window("Cy")
        room.session.say(Configure("pictomania"))
        room.session.say(Start())
        wait_until(lambda: window_group.host.is_on("reading"))
        room.session.say(MoveOn(room.snapshot.scene.step))
        phone.wait_for(".race .tools [aria-pressed=true]")
        return phone

    return racing
