"""A session passes through the states that `states.py` describes."""

from itertools import groupby

import pytest

from circline.room.session import states
from circline.room.session.states import Event, State


def follow(party, person, until):
    """The states of a session, looked at after each step of the clock."""
    seen = []
    party.until(lambda: seen.append(person.session.state) or seen[-1] is until)
    return [state for state, _ in groupby(seen)]


def test_every_state_can_be_reached_and_shown():
    reached = {State.NEW, State.ENDED, *(state for row in states.TRANSITIONS.values() for state in row.values())}
    assert reached == set(states.TRANSITIONS) == set(states.SHOWN_AS) == set(State)


def test_an_event_that_the_table_lacks_is_an_error():
    with pytest.raises(RuntimeError, match="WELCOMED cannot happen in the state SEARCHING"):
        states.after(State.SEARCHING, Event.WELCOMED)
    assert [state for state in State if not states.allows(state, Event.END)] == [State.ENDED]


def test_when_the_host_vanishes_one_guest_takes_over_and_the_other_follows(party):
    ann, bob, cy = party.gather(3)
    party.start()
    ann.kill()
    assert follow(party, bob, until=State.SEARCHING) == [State.CONNECTED, State.SEARCHING]
    party.until(lambda: bob.status.may_take_over)
    bob.session.take_over()
    assert follow(party, bob, until=State.HOSTING) == [State.OPENING, State.HOSTING]
    assert follow(party, cy, until=State.CONNECTED) == [State.SEARCHING, State.REENTERING, State.CONNECTED]


def test_of_two_hosts_the_one_with_fewer_laptops_steps_down(party):
    _, bob, *_ = party.gather(4)
    party.start()
    bob.cut_off()
    bob.take_over()
    party.wifi.mend()
    assert follow(party, bob, until=State.CONNECTED) == [State.HOSTING, State.STEPPING_DOWN, State.CONNECTED]
    assert bob.session.host is None
