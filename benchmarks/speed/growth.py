"""Whether a host's memory keeps growing through an evening of games in one room."""

from benchmarks.speed.footprint import footprint
from benchmarks.speed.guests import five_guests
from benchmarks.speed.launch import empty_window
from benchmarks.speed.lone_host import lone_host
from benchmarks.speed.memory import at_rest
from benchmarks.speed.report import alone, beside


def measure(folder):
    empty = at_rest(empty_window)
    with lone_host(folder / "host") as host, five_guests(folder, host.port, 40) as set_going:
        host.round_id()
        set_going(True)
        host.play(5)
        early = footprint(host.pid).total
        host.play(45)
        late = footprint(host.pid).total
    return [
        beside("Memory hosting six people, after 50 games", late, empty, "MB"),
        alone("Its growth since the fifth game", 100 * (late / early - 1), "%", 10),
    ]
