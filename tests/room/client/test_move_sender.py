"""Who is right about my board, when the editor and a snapshot differ."""

import pytest

from circline.geometry.board import Board
from circline.geometry.shapes import Circle
from circline.room.client.move_sender import MoveSender
from tests.rigs.party import line


class Artist:
    """An editor whose moves wait in a queue, as they do between two threads."""

    def __init__(self, person):
        self.person, self.board, self.queue = person, Board(), []
        self.moves = MoveSender(lambda *move: self.queue.append(move))

    def load(self, board):
        self.board = board

    def draw(self, shape):
        edit = self.board.draw([shape])
        self.board = self.board.apply(edit)
        self.moves.submit(self.person.stage.round, edit)

    def deliver_one(self):
        self.person.session.submit(*self.queue.pop(0))
        self.person.party.wait()
        self.moves.correct(self, self.person.snapshot)


@pytest.fixture
def artist(party):
    ann, *_ = party.gather(3, "kontour")
    party.start_drawing()
    return Artist(ann)


def test_a_snapshot_from_before_my_latest_stroke_does_not_take_it_back(artist):
    artist.draw(line(0))
    artist.draw(line(1))
    artist.deliver_one()
    assert (artist.person.board.shapes, artist.board.shapes) == ((line(0),), (line(0), line(1)))


def test_a_stroke_that_the_host_refuses_leaves_the_editor(artist):
    artist.draw(line(0))
    artist.draw(Circle((900, 900), 300))
    artist.deliver_one()
    artist.deliver_one()
    assert artist.board.shapes == (line(0),)


def test_the_same_refusal_twice_is_new_both_times(artist):
    for _ in range(2):
        before = artist.person.snapshot
        artist.draw(Circle((900, 900), 300))
        artist.deliver_one()
        now = artist.person.snapshot
        assert now.new_note(before).refusal
        assert now.new_note(now) is None
