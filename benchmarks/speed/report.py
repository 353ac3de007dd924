"""The rows that the benchmarks print."""

HEADING = "| What | Figure | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |"


def beside(what, figure, baseline, unit, at_most=None):
    ratio = figure / baseline
    verdict = (f"{at_most}×", _yes(ratio <= at_most)) if at_most else ("", "")
    return _row(what, f"{_number(figure)} {unit}", f"{_number(baseline)} {unit}", f"{ratio:.2f}×", *verdict)


def alone(what, figure, unit, under):
    return _row(what, f"{_number(figure)} {unit}", "", "", f"under {under} {unit}", _yes(figure < under))


def noted(what, milliseconds):
    return _row(what, f"{_number(milliseconds)} ms", "", "", "", "")


def none_of(what, count, total):
    return _row(what, f"{count} of {total:,}", "", "", "0", _yes(count == 0))


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _yes(met):
    return "yes" if met else "**no**"


def _row(*cells):
    return f"| {' | '.join(cells)} |"
