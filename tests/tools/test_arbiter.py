"""The faults that turn on time. tests/ui/canvas/test_pen_faults.py has the rest."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from circline.tools.arbiter import Arbiter
from circline.tools.events import Change, Device, Phase, Report


def phases(arbiter, device, change, seconds, *, tip=False):
    report = Report(device, change, (0, 0), seconds, tip=tip, pressure=0.5 * tip)
    return [phase for phase, _ in arbiter.read(report)]


def press(arbiter, device, seconds):
    return phases(arbiter, device, Change.TIP_PRESS, seconds, tip=True)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.FINGER])
def test_presses_are_dropped_for_half_a_second_after_the_pen(device):
    arbiter = Arbiter()
    press(arbiter, Device.PEN, 0)
    phases(arbiter, Device.PEN, Change.TIP_RELEASE, 1)
    assert press(arbiter, device, 1.49) == []
    assert press(arbiter, device, 1.51) == [Phase.DOWN]


def test_a_hovering_pen_bars_a_palm_but_not_a_mouse():
    arbiter = Arbiter()
    phases(arbiter, Device.PEN, Change.MOVE, 0)
    assert press(arbiter, Device.FINGER, 0.1) == []
    assert press(arbiter, Device.MOUSE, 0.1) == [Phase.DOWN]
    assert phases(arbiter, Device.PEN, Change.MOVE, 0.2) == []


def test_a_mouse_takes_over_from_a_pen_that_fell_silent_but_a_palm_does_not():
    arbiter = Arbiter()
    press(arbiter, Device.PEN, 0)
    assert press(arbiter, Device.FINGER, 3) == []
    assert press(arbiter, Device.MOUSE, 3) == [Phase.UP, Phase.DOWN]


def test_a_mouse_that_moves_with_no_button_has_been_released():
    arbiter = Arbiter()
    press(arbiter, Device.MOUSE, 0)
    assert phases(arbiter, Device.MOUSE, Change.MOVE, 1) == [Phase.UP, Phase.HOVER]


reports = st.builds(
    Report,
    st.sampled_from(Device),
    st.sampled_from(Change),
    position=st.just((0, 0)),
    seconds=st.sampled_from([0.01, 0.6]),
    pressure=st.sampled_from([0, 0.5]),
    tip=st.booleans(),
    barrel=st.booleans(),
    eraser=st.booleans(),
)


@given(st.lists(reports, min_size=10, max_size=40))
def test_any_reports_at_all_make_whole_strokes(noise):
    letters = {Phase.HOVER: "h", Phase.DOWN: "(", Phase.DRAG: "-", Phase.UP: ")", Phase.CANCEL: ")"}
    arbiter, events, now = Arbiter(), [], 0
    for report in noise:
        now += report.seconds
        events += arbiter.read(replace(report, seconds=now))
    events += arbiter.interrupt()
    assert re.fullmatch(r"(h|\(-*\))*", "".join(letters[phase] for phase, _ in events))
