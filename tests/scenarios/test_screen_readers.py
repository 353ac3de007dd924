"""The tree that Qt hands to a screen reader, and what it is asked to say."""

import pytest
from PySide6.QtGui import QAccessible

from circline.ui.kit import accessibility
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button

Role = QAccessible.Role


def roles(window):
    """By name, of all that is shown."""

    def walk(node):
        if not node.state().invisible:
            yield node.text(QAccessible.Text.Name), node.role()
            for number in range(node.childCount()):
                yield from walk(node.child(number))

    window.grab()
    return {name: role for name, role in walk(QAccessible.queryAccessibleInterface(window)) if name}


@pytest.fixture
def said(monkeypatch):
    """Stands where a screen reader would listen."""
    said = []

    class Listening:
        installFactory = QAccessible.installFactory  # noqa: N815
        isActive = staticmethod(lambda: True)  # noqa: N815
        updateAccessibility = staticmethod(lambda event: said.append(event.message()))  # noqa: N815

    monkeypatch.setattr(accessibility, "QAccessible", Listening)
    return said


def test_a_whole_game_can_be_read_and_each_new_prompt_is_said_once(window_group, said):
    window_group.open_room("Ann", "Bo", "Cy")
    host, seen = window_group.host, {}
    tap(button(host.window, "Menu"))
    assert QAccessible.queryAccessibleInterface(host.window.sheet).role() is Role.Dialog
    host.window.uncover()
    window_group.start("pictomania")

    def scored():
        seen.update(roles(host.window))
        assert host.page.bar.prompt.text in ["", *said]
        return host.room.snapshot.room_state.match.rounds

    window_group.play(until=scored)
    said.clear()
    host.room.changed.emit()
    assert said == []
    tap(button(host.window, "Menu"))
    tap(button(host.window, "End the game"))
    tap(button(host.window, "End the game"))
    wait_until(lambda: host.is_on("podium"))
    podium = wait_until(lambda: [name for name in roles(host.window) if all(n in name for n in ("Ann", "Bo", "Cy"))])

    assert seen["Round 1 of 5"] is roles(host.window)[podium[-1]] is Role.StaticText
    assert seen["Bo’s board"] is Role.Button
    assert seen["Your board"] is not Role.Client
    assert [name for name, role in seen.items() if role is Role.Client] == [host.window.windowTitle()]
