"""A slow job is done in steps, between the window's events."""

from functools import partial

import shiboken6
from PySide6.QtCore import QObject, QTimer

from circline.ui.canvas.beat import Beat, Chores


def test_events_are_handled_between_the_steps(qtbot):
    done, owner = [], QObject()

    def job():
        QTimer.singleShot(0, lambda: done.append("event"))
        yield
        yield
        done.append("last step")

    Beat(owner, job, 1).ask()
    qtbot.waitUntil(lambda: len(done) == 2)
    assert done == ["event", "last step"]


def test_asking_during_the_job_brings_one_more(qtbot):
    runs, owner = [], QObject()

    def job():
        if not runs:
            beat.ask()
            beat.ask()
        yield
        runs.append("run")

    beat = Beat(owner, job, 1)
    beat.ask()
    qtbot.waitUntil(lambda: len(runs) >= 2 and not beat.findChild(QTimer).isActive())
    assert len(runs) == 2


def test_a_job_that_fails_can_be_asked_for_again(qtbot):
    def job():
        yield
        raise ValueError

    owner = QObject()
    beat = Beat(owner, job, 1)
    with qtbot.captureExceptions() as failures:
        for count in (1, 2):
            beat.ask()
            qtbot.waitUntil(lambda count=count: len(failures) == count)
    assert [kind for kind, *_ in failures] == [ValueError, ValueError]


def test_chores_wait_only_while_the_player_draws_and_are_then_done_once(qtbot):
    done, owner, gone = [], QObject(), QObject()
    chores = Chores(owner, 1)
    first, unwanted, last = (partial(done.append, name) for name in ("first", "unwanted", "last"))
    chores.do(owner, first)
    assert done == ["first"]

    chores.is_drawing = lambda: True
    for whose, chore in ((owner, first), (gone, unwanted), (owner, first), (owner, last)):
        chores.do(whose, chore)
    shiboken6.delete(gone)
    assert done == ["first"]
    qtbot.waitUntil(lambda: "last" in done)
    assert done == ["first", "first", "last"]
