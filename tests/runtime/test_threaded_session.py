"""Real threads, sockets, files and computers, on loopback."""

import multiprocessing
import random
import signal
from contextlib import ExitStack, contextmanager

import pytest

from circline.games.moves import Done
from circline.games.pictomania.values import WatchingView
from circline.room.client.snapshot import ConnectionState
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import AddComputer, MoveOn, SkipRound, Start
from circline.room.protocol.messages import RejectReason
from circline.room.protocol.scene import Hold, Playing
from circline.storage.journal import read_journal, resumables
from circline.storage.tickets import unclaimed_tickets
from tests.rigs.party import line
from tests.rigs.sessions import SessionObserver


@pytest.fixture
def window_of(tmp_path):
    with ExitStack() as stack:

        def open_window(name, **join_request):
            window = SessionObserver(tmp_path / name, name, **join_request)
            stack.callback(window.session.close)
            return window

        yield open_window


@pytest.fixture
def ann(window_of):
    ann = window_of("Ann")
    ann.session.host(RoomState.create("Room", random.SystemRandom()), 0)
    ann.until_online()
    return ann


@pytest.fixture
def racing(ann, window_of):
    guests = [window_of(name) for name in ("Bob", "Cy")]
    for guest in guests:
        guest.session.join(ann.address)
        guest.until_online()
    start_racing(ann)
    for guest in guests:
        guest.until(lambda guest=guest: is_racing(guest))
    return ann, *guests


def is_racing(window):
    return isinstance(window.stage, Playing) and window.stage.phase == "racing"


def start_racing(host):
    host.until(lambda: len(host.snapshot.scene.present) == 3)
    host.session.say(Start())
    host.until(lambda: isinstance(host.stage, Playing))
    host.session.say(MoveOn(host.snapshot.scene.step))
    host.until(lambda: is_racing(host))


def draw(window, shape, seen_by):
    me = window.snapshot.me
    window.session.submit(window.stage.round, window.snapshot.board(me).draw([shape]))
    for each in (seen_by, window):
        each.until(lambda each=each: shape in each.snapshot.board(me).shapes)


@contextmanager
def no_file_larger_than(size):
    resource = pytest.importorskip("resource")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_guest_who_closes_the_app_comes_back_by_ticket(racing, window_of):
    ann, bob, _ = racing
    draw(bob, line(0), ann)
    bob.session.close(for_good=False)
    ann.until(lambda: ann.snapshot.scene.hold is Hold.TOO_FEW)
    (ticket,) = unclaimed_tickets(bob.home)
    (again := window_of("Bob")).session.come_back(ticket)
    again.until_online()
    assert (again.stage, again.snapshot.boards) == (bob.stage, bob.snapshot.boards)
    assert list(unclaimed_tickets(bob.home)) == []
    again.session.close()
    assert [(each.left, each.dormant) for each in unclaimed_tickets(bob.home)] == [(True, True)]


def test_a_host_who_closes_the_app_resumes_and_is_found_on_another_port(racing, window_of):
    ann, bob, cy = racing
    draw(bob, line(0), ann)
    ann.session.close()
    cy.until(lambda: cy.status.connection is ConnectionState.OFFLINE)
    (squatter := window_of("Di")).session.host(RoomState.create("Other", random.SystemRandom()), ann.address.port)
    (room,) = resumables(ann.home)
    (again := window_of("Ann")).session.resume(room)
    cy.until(lambda: cy.status.connection is ConnectionState.ONLINE and cy.snapshot.scene.hold is None)
    assert cy.status.address == again.address != squatter.address
    assert cy.snapshot.board(bob.snapshot.me).shapes == (line(0),)
    assert len(squatter.snapshot.room_state.seats) == 1


def test_closing_the_lobby_tells_its_guests_and_leaves_nothing_to_resume(ann, window_of):
    (bob := window_of("Bob")).session.join(ann.address)
    bob.until_online()
    ann.session.close()
    bob.until(lambda: bob.status.rejection)
    assert bob.status.rejection.reason is RejectReason.CLOSED
    assert list(resumables(ann.home)) == []


def test_the_big_screen_sees_boards_and_no_secret(racing):
    ann, bob, _ = racing
    seen = []
    ann.session.watch(seen.append)
    draw(bob, line(0), ann)
    ann.session.network_thread.call(bool)
    assert isinstance(seen[-1].scene.stage.view, WatchingView)
    assert seen[-1].board(bob.snapshot.me).shapes == (line(0),)


def test_a_full_disk_warns_once_and_the_game_goes_on_and_is_saved_again_later(racing):
    ann, bob, cy = racing
    (path,) = ann.home.glob("rooms/*.journal")
    with no_file_larger_than(path.stat().st_size + 20):
        draw(bob, line(0), cy)
        draw(bob, line(1), cy)
        assert read_journal(path).ledger.round.boards[bob.snapshot.me].count == 0
    assert ann.warnings == ["The game goes on, but is not being saved on this laptop: file too large."]
    for guest in (bob, cy):
        guest.session.submit(guest.stage.round, Done())
    cy.until(lambda: cy.snapshot.scoresheet.finished_rounds)
    assert read_journal(path).ledger.scoresheet.finished_rounds == cy.snapshot.scoresheet.finished_rounds


def test_a_home_that_cannot_be_written_does_not_stop_a_game(tmp_path, window_of):
    for name in ("Ann", "Bob", "Cy"):
        (tmp_path / name).write_text("a file, where a folder should be")
    ann, *guests = map(window_of, ("Ann", "Bob", "Cy"))
    ann.session.host(RoomState.create("Room", random.SystemRandom()), 0)
    ann.until_online()
    for guest in guests:
        guest.session.join(ann.address)
    start_racing(ann)
    ann.session.say(SkipRound(ann.stage.round))
    for window in (ann, *guests):
        window.until(
            lambda window=window: (
                window.warnings and window.snapshot.scoresheet and window.snapshot.scoresheet.finished_rounds
            )
        )
        assert len(window.warnings) == 1


def test_computers_whose_process_dies_come_back_and_play_on(ann, monkeypatch):
    monkeypatch.setattr("circline.room.host.computers._RESPAWN_SECONDS", 0.1)
    others = multiprocessing.active_children()
    for _ in range(2):
        ann.session.say(AddComputer(Strength.RANDOM))
    start_racing(ann)
    (process,) = set(multiprocessing.active_children()) - set(others)
    process.kill()
    ann.until(lambda: ann.snapshot.scene.hold is Hold.TOO_FEW)
    ann.until(lambda: ann.snapshot.scene.hold is None and ann.snapshot.boards)
    ann.session.close()
    assert multiprocessing.active_children() == others
