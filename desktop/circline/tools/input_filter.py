"""Filtering drivers' reports so that one gesture makes exactly one stroke.

`docs/developers/canvas.md` lists their faults.
"""

import math

from circline.tools.events import Device, DeviceReport, PenEvent, PenEventKind, ReportKind

SHADOW_SECONDS = 0.5
"""For this long after a pen event, a click is taken for the driver's copy of it, and a touch for a palm."""

# For its first reports a pen may be wrong about its pressure, and about which end is down.
_SETTLING_REPORTS = 2


class InputFilter:
    def __init__(self) -> None:
        self._last: DeviceReport | None = None
        self._reports = 0
        self._pressed = False
        self._senses_pressure = False
        self._spent = False
        self._pen_seen = self._pen_touched = -math.inf

    @property
    def drawing(self) -> Device | None:
        return self._last.device if self._last else None

    def read(self, report: DeviceReport) -> list[PenEvent]:
        return self._read_pen(report) if report.device is Device.PEN else self._read_pointer(report)

    def interrupt(self, *, await_lift: bool = True) -> list[PenEvent]:
        """End the stroke where it is. With `await_lift`, the rest of the same gesture draws nothing."""
        self._spent = await_lift and (self._spent or self.drawing is Device.PEN)
        return self._end()

    def _read_pen(self, report: DeviceReport) -> list[PenEvent]:
        if report.seconds - self._pen_seen > SHADOW_SECONDS:
            self._spent = False
        self._pen_seen = report.seconds
        self._senses_pressure |= report.pressure > 0
        last = self._last
        if last is not None and last.device is Device.PEN:
            self._pen_touched = report.seconds
            return self._continue_pen(last, report)
        # The palm came down before the pen was in range.
        events = self._end(PenEventKind.CANCEL) if self.drawing is Device.FINGER else []
        if not self._touches(report):
            self._spent = False
            return events if self._last else [*events, (PenEventKind.HOVER, report)]
        if self._spent and report.change is not ReportKind.TIP_PRESS:
            return events
        self._pen_touched = report.seconds
        # A mouse stroke that is still open is the driver's copy of this one, which arrived before the pen's press.
        return [*events, *self._end(PenEventKind.CANCEL), *self._begin(report)]

    def _touches(self, report: DeviceReport) -> bool:
        if report.change is ReportKind.TIP_PRESS:
            return True
        # Windows reports the tip as the barrel while both are down, and a lost release leaves the tip stuck on.
        return (report.tip or report.barrel) if report.pressure > 0 else (report.tip and not self._senses_pressure)

    def _continue_pen(self, last: DeviceReport, report: DeviceReport) -> list[PenEvent]:
        settled = self._reports > _SETTLING_REPORTS
        if report.change is ReportKind.TIP_PRESS:
            return [*self._end(), *self._begin(report)]
        if report.eraser != last.eraser:
            return self.interrupt() if settled else [*self._end(PenEventKind.CANCEL), *self._read_pen(report)]
        if report.change is ReportKind.TIP_RELEASE:
            # With the side button still held, the last of the pressure would pass for a new stroke, and erase.
            self._spent = report.barrel
            return [*self._drag(report), *self._end()]
        weightless = report.change is ReportKind.MOVE and self._pressed and settled and report.pressure == 0
        if weightless or not (report.tip or report.barrel):
            return [*self._end(), (PenEventKind.HOVER, report)]
        return self._drag(report)

    def _read_pointer(self, report: DeviceReport) -> list[PenEvent]:
        pen = self._pen_seen if report.device is Device.FINGER else self._pen_touched
        if report.device is not self.drawing and report.seconds - pen < SHADOW_SECONDS:
            return []
        if report.device is Device.FINGER and self.drawing not in (None, Device.FINGER):
            return []
        if report.change is ReportKind.TIP_PRESS:
            return [*self._end(), *self._begin(report)]
        if report.device is not self.drawing:
            return [] if self._last else [(PenEventKind.HOVER, report)]
        if report.change is ReportKind.TIP_RELEASE:
            return [*self._drag(report), *self._end()]
        return self._drag(report) if report.tip else [*self._end(), (PenEventKind.HOVER, report)]

    def _begin(self, report: DeviceReport) -> list[PenEvent]:
        self._last, self._reports, self._pressed, self._spent = report, 1, report.pressure > 0, False
        return [(PenEventKind.DOWN, report)]

    def _drag(self, report: DeviceReport) -> list[PenEvent]:
        self._last = report
        self._reports += 1
        self._pressed |= report.pressure > 0
        return [(PenEventKind.DRAG, report)]

    def _end(self, kind: PenEventKind = PenEventKind.UP) -> list[PenEvent]:
        last, self._last = self._last, None
        return [(kind, last)] if last else []
