"""Twenty-four guests, each with its own thread, socket and files."""

import random
from contextlib import ExitStack

import pytest

from circline.games.moves import Done
from circline.games.rules import MAX_PLAYERS
from circline.games.whispers.values import DescribingView, DrawingView, ShowingView, StartingView, Vote, Write
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import MoveOn, Start
from circline.room.protocol.scene import Playing, Podium
from circline.storage.games import game_paths, load_game
from tests.rigs.party import NAMES, line
from tests.rigs.score_auditor import audit
from tests.rigs.sessions import SessionObserver


def moves_of(snapshot):
    """A drawing has as many lines as its text says, and a description says how many it sees."""
    match view := snapshot.scene.stage.view:
        case StartingView():
            return [Write(0, f"{snapshot.me + 1} lines")]
        case DrawingView(progress, text):
            lines = map(line, range(int(text.text.split()[0])))
            return [snapshot.board(snapshot.my_board).draw(list(lines)), Done(progress.step)]
        case DescribingView(progress, board):
            return [Write(progress.step, f"{snapshot.board(board).count} lines")]
        case ShowingView(is_voting=True):
            return [Vote(view.chain, int(view.steps[0].seat == snapshot.me))]
    return [view.next]


@pytest.mark.slow
def test_twenty_four_play_whispers_over_sockets(tmp_path):
    with ExitStack() as stack:
        host, *guests = people = [SessionObserver(tmp_path / name, name) for name in NAMES]
        for person in people:
            stack.callback(person.session.close)
        host.session.host(RoomState.create("Room", random.Random(1), game="whispers"), 0)
        host.until_online()
        for guest in guests:
            guest.session.join(host.address)
            guest.until_online()
        host.session.say(Start())
        host.until(lambda: isinstance(host.stage, Playing))
        while isinstance(stage := (now := host.snapshot).scene.stage, Playing):
            for person in (each for each in people if each.snapshot.me in stage.awaited):
                person.until(lambda person=person: person.snapshot.scene.step == now.scene.step)
                for move in moves_of(person.snapshot):
                    person.session.submit(stage.round, move)
            if not stage.awaited:
                host.session.say(MoveOn(now.scene.step))
            host.until(lambda: host.snapshot.scene.step != now.scene.step)
        for person in people:
            person.until(lambda person=person: isinstance(person.stage, Podium))
        results = host.snapshot.scoresheet.results()

    audit(results)
    (facts,) = results["rounds"]
    counts = [[step.get("count") or int(step["text"].split()[0]) for step in chain] for chain in facts["chains"]]
    assert sorted(counts) == [[n] * 7 for n in range(1, MAX_PLAYERS + 1)]
    assert sum(facts["points"].values()) == MAX_PLAYERS * (MAX_PLAYERS + 6)
    assert [load_game(*game_paths(person.home)).results() for person in people] == [results] * MAX_PLAYERS
