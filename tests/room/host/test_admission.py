"""Who gets in, and who can pass for whom."""

import pytest
from msgspec.structs import replace

from circline.games.pictomania.values import Guess
from circline.room.model import limits
from circline.room.model.players import Strength
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import AddComputer, Configure, EndGame, Pause, Remove, SetAccess, SkipRound
from circline.room.protocol.messages import (
    PROTOCOL,
    Act,
    Greeting,
    Hello,
    Knock,
    MissingRound,
    RejectReason,
    TurnedAway,
    Welcome,
)
from tests.rigs.wifi import Adapter, Process


def test_a_locked_room_lets_in_only_those_who_were_in(party):
    ann, bob = party.gather(2)
    screen = party.join("Screen", watching=True)
    ann.say(SetAccess(True, ""))
    assert party.join("Cy").reason is party.join("Cy", watching=True).reason is RejectReason.LOCKED
    ann.adapter.drop_links()
    party.wait(2)
    assert bob.is_online
    assert screen.is_online


@pytest.mark.parametrize(
    ("pin", "reason"),
    [
        ("", RejectReason.NEEDS_PIN),
        ("1235", RejectReason.WRONG_PIN),
        ("é" * 500, RejectReason.WRONG_PIN),
        (" 1234 ", None),
    ],
    ids=["none", "wrong", "endless", "right"],
)
def test_a_pin_is_asked_for(party, pin, reason):
    party.open_room(pin="1234")
    assert party.join("Bob", pin=pin).reason is reason


def test_wrong_pins_are_limited_for_each_address_for_a_minute(party):
    party.open_room(pin="1234")
    for _ in range(limits.PIN_TRIES_PER_ADDRESS):
        assert party.wire("10.9.9.9").enter(pin="0000").reason is RejectReason.WRONG_PIN
    assert party.wire("10.9.9.9").enter(pin="1234").reason is RejectReason.TOO_MANY_TRIES
    assert party.join("Bob", pin="1234").is_online
    party.wait(limits.PIN_WINDOW_SECONDS)
    assert party.wire("10.9.9.9").enter(pin="1234").last(Welcome)


def test_wrong_pins_are_limited_in_all_but_that_keeps_nobody_from_their_seat(party):
    party.open_room(pin="1234")
    bob = party.join("Bob", pin="1234")
    for _ in range(limits.PIN_TRIES_IN_ALL):
        assert party.wire().enter(pin="0000").reason is RejectReason.WRONG_PIN
    assert party.wire().enter(pin="1234").reason is RejectReason.TOO_MANY_TRIES
    bob.adapter.drop_links()
    party.wait(2)
    assert bob.is_online


def test_a_removed_players_token_is_dead_also_at_the_next_host(party):
    ann, bob, cy = party.gather(3)
    token = bob.store.ticket.token
    ann.say(Remove(bob.seat))
    assert party.wire().enter(token).reason is party.wire().enter(token, watching=True).reason is RejectReason.REMOVED
    ann.kill()
    cy.take_over()
    assert party.wire().enter(token).reason is RejectReason.REMOVED


@pytest.mark.parametrize("whose", [0, 1])
def test_nothing_public_opens_a_seat(party, whose):
    ann, bob = party.gather(2)
    bob.kill()
    seat, room_state = ann.room_state.seats[whose], ann.room_state
    for token in (seat.token_hash, room_state.id, room_state.key):
        assert party.wire().enter(token, seat.name, seat=seat.id).last(Welcome).seat > 1


def test_the_hosts_own_token_opens_nothing_from_outside(party):
    ann = party.open_room()
    before = ann.room_state
    assert party.wire().enter(ann.store.token).reason is RejectReason.REPLACED
    assert (ann.is_online, ann.room_state) == (True, before)


def test_a_guest_cannot_give_the_hosts_commands(party):
    ann, bob, cy = party.gather(3)
    party.start()
    before = ann.snapshot
    commands = SetAccess(True, ""), Remove(cy.seat), AddComputer(Strength.KEEN), Configure("pikto", {}), Pause(True)
    for command in (*commands, SkipRound(ann.stage.round), EndGame()):
        bob.say(command)
    assert ann.snapshot is before


def test_a_watcher_cannot_play(party):
    ann, *_ = party.gather(3)
    party.start_drawing()
    wire, before = party.wire().enter(watching=True), ann.snapshot
    wire.say(Act(ann.stage.round, 1, Guess(ann.seat, 1)))
    assert ann.snapshot is before


def test_a_round_cannot_be_made_up_in_a_room_that_has_had_one_host(party):
    ann, bob, _ = party.gather(3)
    party.start()
    party.score_round()
    forgery = MissingRound(ann.scoresheet.match.id, replace(ann.scoresheet.finished_rounds[0], id="f00d"))
    bob.adapter.drop_links()
    party.wait(2)
    bob.say(forgery)
    assert len(ann.rounds) == 1


@pytest.mark.parametrize("first", [[], [Knock(PROTOCOL), Knock(PROTOCOL)]])
def test_the_handshake_has_one_order(party, first):
    ann = party.open_room()
    assert party.wire().say(*first, Hello("ab", "Bob")).reason is RejectReason.MALFORMED
    assert ann.names == ["Ann"]


class Impostor:
    """It repeats the room's public card, with the highest of ranks."""

    def __init__(self, party, info, answer, ip=None):
        self.info, self.answer, self.frames = replace(info, rank=(99,)), answer, []
        Adapter(party.wifi, ip or party.new_ip(), Process(party.clock)).listen(
            lambda address: self, lambda: encode(self.info), None
        )

    def opened(self, link):
        self.link = link

    def received(self, frame):
        self.frames.append(frame)
        self.link.send(encode([self.answer or Greeting(self.info, Greeting.prove(self.info.id, "", self.info))]))

    def closed(self):
        pass


@pytest.mark.parametrize("answer", [None, TurnedAway(RejectReason.CLOSED)])
def test_an_impostor_gets_no_token_and_sends_nobody_away(party, answer):
    ann, bob, _, _ = party.gather(4)
    party.start()
    impostor = Impostor(party, ann.session.host.info, answer)
    ann.adapter.accept, accept = None, ann.adapter.accept
    bob.adapter.drop_links()
    party.wait(25)
    ann.adapter.accept = accept
    party.until(lambda: bob.is_online, 3)
    assert party.host is ann
    assert impostor.frames
    assert all(b"token" not in frame for frame in impostor.frames)


def test_joining_an_impostor_does_not_cost_the_ticket(party):
    ann, bob, _ = party.gather(3)
    party.start()
    bob.session.leave(for_good=False)
    Impostor(party, ann.session.host.info, None, "10.6.6.6")
    ann.cut_off()
    bob.launch()
    bob.session.join(ann.address._replace(host="10.6.6.6"))
    party.until(lambda: bob.reason, 15)
    party.wifi.mend()
    bob.restart()
    party.wait(2)
    assert bob.seat == 1


def test_a_locked_room_lets_back_someone_whose_seat_was_cleared_at_the_start(party):
    ann, bob, *_ = party.gather(4)
    ann.say(SetAccess(True, "1234"))
    bob.kill()
    party.wait(limits.TAKEOVER_SECONDS)
    party.start()
    assert "Bob" not in ann.names
    bob.restart()
    party.wait(2)
    assert "Bob" in ann.names
