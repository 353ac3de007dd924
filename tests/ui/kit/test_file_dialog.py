"""The file dialog on Linux, with a real X server and a session bus of the test's own."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.rigs.probed_app import launch
from tests.rigs.virtual_pen import obstacle, virtual_desk

pytestmark = [
    pytest.mark.skipif(bool(obstacle()), reason=obstacle()),
    pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs the package dbus-daemon"),
]

# With no folder of services, the bus cannot start this machine's own portal.
_BUS = """<busconfig><listen>unix:dir={folder}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
_REQUEST = "/org/freedesktop/portal/desktop/request/1/dialog"


@pytest.fixture
def bus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bus")
    (folder / "bus.conf").write_text(_BUS.format(folder=folder))
    command = ["dbus-daemon", "--config-file", folder / "bus.conf", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        yield daemon.stdout.readline().strip()
        daemon.kill()


@pytest.fixture
def desk(bus):
    with virtual_desk() as desk:
        yield replace(desk, env=desk.env | {"DBUS_SESSION_BUS_ADDRESS": bus})


def be_the_portal(connection, chosen):
    """Answers until the app has asked where to save, and then chooses the file."""
    from jeepney import DBusAddress, HeaderFields, MessageType, new_error, new_method_return, new_signal

    while True:
        call = connection.receive(timeout=60)
        if call.header.message_type is not MessageType.method_call:
            continue
        match call.header.fields[HeaderFields.member]:
            case "SaveFile":
                connection.send(new_method_return(call, "o", (_REQUEST,)))
                request = DBusAddress(_REQUEST, interface="org.freedesktop.portal.Request")
                return new_signal(request, "Response", "ua{sv}", (0, {"uris": ("as", [chosen.as_uri()])}))
            case "Get":
                connection.send(new_method_return(call, "v", (("u", 3),)))
            case _:
                connection.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))


def test_saving_goes_through_the_desktops_own_dialog(desk, bus, home, tmp_path):
    from jeepney import message_bus
    from jeepney.io.blocking import open_dbus_connection

    with open_dbus_connection(bus) as portal, ThreadPoolExecutor() as pool:
        portal.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        answer = pool.submit(be_the_portal, portal, tmp_path / "my cat")
        with launch(desk, home) as app:
            app.ask("press", "Save as")
            # The app listens for the choice only once it has read the portal's reply.
            app.until(lambda _: portal.send(answer.result()) or (tmp_path / "my cat.circline").exists())
            assert not app.ask("state")["own dialog"]


def test_without_a_portal_qt_shows_its_own(desk, home):
    with launch(desk, home) as app:
        app.ask("press", "Save as")
        app.until(lambda state: state["own dialog"])
