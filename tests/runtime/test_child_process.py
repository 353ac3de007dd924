"""Links to a real child process."""

import os
import queue

import pytest

from circline.runtime.child_process import ChildProcess
from circline.runtime.network_thread import NetworkThread


class Echo:
    def opened(self, link):
        self.link = link

    def received(self, frame):
        if frame == b"die":
            os._exit(1)
        self.link.send(frame)

    def closed(self):
        pass


def serve_echoes(clock, dial):
    return lambda purpose: Echo() if purpose == "echo" else None


class End:
    def __init__(self):
        self.heard = queue.Queue()

    def opened(self, link):
        self.link = link

    def received(self, frame):
        self.heard.put(frame)

    def closed(self):
        self.heard.put("closed")


@pytest.fixture
def talk(tmp_path):
    """Dials the child, sends the frames at once, and returns a function that waits for what comes next."""
    thread = NetworkThread()
    child = ChildProcess(thread.loop, tmp_path, serve_echoes)

    def talk(purpose, *frames):
        end = End()
        thread.call(lambda: child.dial(purpose, end))
        for frame in frames:
            thread.call(lambda frame=frame: end.link.send(frame))
        return lambda: end.heard.get(timeout=60)

    yield talk
    thread.call(child.close)
    thread.stop()


def test_frames_far_larger_than_the_pipe_arrive_whole_and_in_order(talk):
    frames = [os.urandom(size) for size in (3, 5_000_000, 0, 70_000, 1)]
    heard = talk("echo", *frames)
    assert [heard() for _ in frames] == frames
    assert talk("something else", b"hello")() == "closed"


def test_a_child_that_dies_closes_its_links_and_is_started_again(talk):
    bystander = talk("echo", b"one")
    assert bystander() == b"one"
    assert (talk("echo", b"die")(), bystander()) == ("closed", "closed")
    assert talk("echo", b"two")() == b"two"
