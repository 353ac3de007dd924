"""What a player did offline in one step of Whispers never lands in a later one."""

import pytest

from circline.games.moves import Done
from circline.games.whispers.values import DrawingView, Write
from circline.room.protocol.commands import MoveOn
from circline.room.protocol.messages import NoteCode
from tests.rigs.party import line
from tests.rigs.phone import VirtualPhone, level


def to_step(party, step):
    while party.host.phase != f"step {step}":
        for person in (each for each in party.people if each.is_online):
            now = person.stage.board_number
            if person.phase == f"step {step}" or person.seat not in person.stage.awaited:
                continue
            if isinstance(person.view, DrawingView):
                person.draw(line(0))
            person.do(Done(now) if isinstance(person.view, DrawingView) else Write(now, "a hunch"))
            waited = now
        if party.host.phase == f"step {waited}":
            party.host.say(MoveOn(party.host.scene.step))
        party.wait()


@pytest.mark.parametrize("steps_missed", [0, 2])
def test_a_laptops_offline_drawing_stays_with_its_step(party, steps_missed):
    _, bob, *_ = party.gather(7, "whispers")
    party.start()
    to_step(party, 1)
    party.wifi.cut_off(bob.ip)
    party.until(lambda: bob.is_offline)
    bob.draw(line(5), line(6))
    if steps_missed:
        bob.do(Done(1))
        to_step(party, 1 + steps_missed)
    party.wifi.mend(bob.ip)
    party.until(lambda: bob.is_online and not bob.snapshot.in_flight)
    party.wait()
    assert (bob.stage.may_draw, bob.board.count) == (True, 0 if steps_missed else 2)
    assert party.host.session.host.ledger.round.counts[bob.seat] == bob.board.count
    assert (bob.snapshot.note and bob.snapshot.note.code) == (NoteCode.DRAWING_TOO_LATE if steps_missed else None)


def test_a_phones_strokes_for_an_earlier_board_are_dropped(party):
    party.gather(6, "whispers", browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    party.start()
    to_step(party, 1)
    phone.draw(level(0))
    assert phone.board.count == 1
    phone.sleep()
    phone.draw(level(1))
    to_step(party, 3)
    phone.join()
    party.wait(1)
    assert (phone.mine.number, phone.board.count) == (3, 0)
