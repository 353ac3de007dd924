"""The faults that turn on time. tests/ui/canvas/test_pen_faults.py has the rest."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from circline.tools.events import Device, DeviceReport, PenEventKind, ReportKind
from circline.tools.input_filter import InputFilter


def kinds(input_filter, device, change, seconds, *, tip=False):
    report = DeviceReport(device, change, (0, 0), seconds, tip=tip, pressure=0.5 * tip)
    return [kind for kind, _ in input_filter.read(report)]


def press(input_filter, device, seconds):
    return kinds(input_filter, device, ReportKind.TIP_PRESS, seconds, tip=True)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.FINGER])
def test_presses_are_dropped_for_half_a_second_after_the_pen(device):
    input_filter = InputFilter()
    press(input_filter, Device.PEN, 0)
    kinds(input_filter, Device.PEN, ReportKind.TIP_RELEASE, 1)
    assert press(input_filter, device, 1.49) == []
    assert press(input_filter, device, 1.51) == [PenEventKind.DOWN]


def test_a_hovering_pen_bars_a_palm_but_not_a_mouse():
    input_filter = InputFilter()
    kinds(input_filter, Device.PEN, ReportKind.MOVE, 0)
    assert press(input_filter, Device.FINGER, 0.1) == []
    assert press(input_filter, Device.MOUSE, 0.1) == [PenEventKind.DOWN]
    assert kinds(input_filter, Device.PEN, ReportKind.MOVE, 0.2) == []


def test_a_mouse_takes_over_from_a_pen_that_fell_silent_but_a_palm_does_not():
    input_filter = InputFilter()
    press(input_filter, Device.PEN, 0)
    assert press(input_filter, Device.FINGER, 3) == []
    assert press(input_filter, Device.MOUSE, 3) == [PenEventKind.UP, PenEventKind.DOWN]


def test_a_mouse_that_moves_with_no_button_has_been_released():
    input_filter = InputFilter()
    press(input_filter, Device.MOUSE, 0)
    assert kinds(input_filter, Device.MOUSE, ReportKind.MOVE, 1) == [PenEventKind.UP, PenEventKind.HOVER]


reports = st.builds(
    DeviceReport,
    st.sampled_from(Device),
    st.sampled_from(ReportKind),
    position=st.just((0, 0)),
    seconds=st.sampled_from([0.01, 0.6]),
    pressure=st.sampled_from([0, 0.5]),
    tip=st.booleans(),
    barrel=st.booleans(),
    eraser=st.booleans(),
)


@given(st.lists(reports, min_size=10, max_size=40))
def test_any_reports_at_all_make_whole_strokes(noise):
    letters = {
        PenEventKind.HOVER: "h",
        PenEventKind.DOWN: "(",
        PenEventKind.DRAG: "-",
        PenEventKind.UP: ")",
        PenEventKind.CANCEL: ")",
    }
    input_filter, events, now = InputFilter(), [], 0
    for report in noise:
        now += report.seconds
        events += input_filter.read(replace(report, seconds=now))
    events += input_filter.interrupt()
    assert re.fullmatch(r"(h|\(-*\))*", "".join(letters[kind] for kind, _ in events))
