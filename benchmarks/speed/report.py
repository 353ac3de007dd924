"""The rows that the benchmarks measure, and the table of several runs."""

from typing import NamedTuple

HEADING = "| What | Figure | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |"


class Row(NamedTuple):
    what: str
    figure: float
    unit: str
    baseline: float | None = None
    target: str = ""
    is_met: bool = True


def beside(what, figure, baseline, unit, at_most=None):
    target = (f"{at_most}×", figure / baseline <= at_most) if at_most else ()
    return Row(what, figure, unit, baseline, *target)


def alone(what, figure, unit, under, baseline=None):
    """A row whose target is a figure, not a ratio."""
    return Row(what, figure, unit, baseline, f"under {under} {unit}", figure < under)


def noted(what, figure, unit="ms"):
    return Row(what, figure, unit)


def none_of(what, count, total):
    return Row(what, count, f"of {total:,}", None, "0", count == 0)


def line_of(rows):
    """One row as each run measured it. A target is met only if it holds in every run."""
    what, _, unit, baseline, target, _ = rows[0]
    cells = [what, f"{_range([row.figure for row in rows])} {unit}", "", "", target, ""]
    if baseline:
        cells[2] = f"{_range([row.baseline for row in rows])} {unit}"
        cells[3] = f"{_range([row.figure / row.baseline for row in rows])}×"
    if target:
        cells[5] = "yes" if all(row.is_met for row in rows) else "**no**"
    return f"| {' | '.join(cells)} |"


def _range(values):
    return "–".join(dict.fromkeys(map(_number, (min(values), max(values)))))


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
