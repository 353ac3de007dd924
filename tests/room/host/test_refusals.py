"""An illegal move is refused, a malformed one closes its link, and neither changes anything."""

import json
import math

import pytest

from circline.games.kontour.values import LINES
from circline.games.moves import Done
from circline.games.pictomania.values import Guess
from circline.games.rules import Refusal
from circline.geometry.board import Edit, Item
from circline.geometry.preview import MAX_SHAPES, Preview, RefusalMark
from circline.geometry.shapes import MAX_OBJECTS, Circle, Flaw, Segment
from circline.room.model import limits
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import PROTOCOL, Ack, Act, Draw, Hover, Knock, RejectReason, SetReady, Welcome
from circline.room.protocol.previews import pack
from circline.room.protocol.scene import Scene
from tests.rigs.party import line

CLIPPED = Circle((100, 1500), 300)


class Table:
    """A client with no scruples sits first, so it draws in Pictomania and Kontour."""

    def __init__(self, party, game):
        self.party, self.host = party, party.open_room(game=game, watching=True)
        self.wire, self.number = party.wire().enter(), 0
        self.others = [party.join(name) for name in "BCD"]
        party.start_drawing()
        self.round = self.host.stage.round

    def do(self, move):
        self.number += 1
        self.wire.say((Draw if isinstance(move, Edit) else Act)(self.round, self.number, move))
        return self.wire.last(Ack).refusal

    def refusal_of(self, move):
        before = self.everything()
        refusal = self.do(move)
        assert self.everything() == before
        assert not self.wire.is_closed
        return refusal

    def everything(self):
        return list(self.host.store.entries), [len(person.adapter.heard) for person in self.others]


def adding(*shapes, first_id=0):
    return Edit(added=tuple(Item(id_, shape) for id_, shape in enumerate(shapes, first_id)))


@pytest.fixture
def table(party):
    return Table(party, "pictomania")


@pytest.mark.parametrize(
    ("edit", "flaw"),
    [
        (adding(CLIPPED), Flaw.OFF_BOARD),
        (adding(line(0), CLIPPED), Flaw.OFF_BOARD),
        (adding(Segment((100, 100), (10**30, 100))), Flaw.OFF_BOARD),
        (adding(Segment((100, 100), (110, 100))), Flaw.TOO_SHORT),
        (adding(Circle((500, 500), -300)), Flaw.TOO_SMALL),
        (Edit(removed=(7,)), Flaw.OUT_OF_STEP),
    ],
)
def test_an_illegal_drawing_is_refused(table, edit, flaw):
    assert table.refusal_of(edit) == flaw
    assert table.do(adding(line(0))) == ""


@pytest.mark.parametrize(
    "shape",
    [
        {"type": "arc", "center": [900, 900], "radius": 300, "from": 0, "to": 90},
        {"type": "circle", "center": [900, 900], "radius": 300.5},
        {"type": "segment", "a": [100, 100], "b": [900, 100, 500]},
    ],
)
def test_an_arc_is_no_message(table, shape):
    journal = list(table.host.store.entries)
    table.wire.say(
        json.dumps({"type": "draw", "round": table.round, "number": 1, "edit": {"added": [[0, shape]]}}).encode()
    )
    assert (table.wire.reason, table.wire.is_closed) == (RejectReason.MALFORMED, True)
    assert table.host.store.entries == journal
    assert not table.others[0].snapshot.boards


@pytest.mark.parametrize(("board", "is_same_number"), [(1, False), (2, True), (0, False), (99, False)])
def test_a_second_guess_is_refused(table, board, is_same_number):
    own = table.wire.last(Scene).stage.view.secret.number
    first, other, *_ = (number for number in range(1, 8) if number != own)
    assert table.do(Guess(1, first)) == ""
    assert table.refusal_of(Guess(board, first if is_same_number else other))


@pytest.mark.parametrize("move", [Guess(1, 3), adding(line(0)), Done()])
def test_a_move_after_done_is_refused(table, move):
    assert table.do(Done()) == ""
    assert table.refusal_of(move)


def test_kontour_has_no_sixteenth_line_and_no_circle(party):
    table = Table(party, "kontour")
    assert table.refusal_of(adding(Circle((900, 900), 300))) == Flaw.NO_CIRCLES
    assert table.do(adding(*map(line, range(LINES)))) == ""
    assert table.refusal_of(adding(line(LINES), first_id=LINES)) == Flaw.FULL


def test_a_preview_is_no_way_around_the_rules(party):
    table = Table(party, "kontour")
    guesser = table.others[0]
    table.do(adding(*map(line, range(LINES - 1))))
    guesser.hover(line(20))
    for shapes in ([Circle((900, 900), 300)], [Segment((100, 100), (110, 100))]):
        table.wire.say(Hover(table.round, pack(shapes)))
    assert not table.host.snapshot.previews
    table.wire.say(Hover(table.round, pack([line(20), line(21)])))
    assert guesser.snapshot.previews == {0: Preview((line(20),))}


def test_watchers_are_told_of_a_refusal_only_if_its_mark_is_on_the_board(table):
    table.wire.say(Hover(table.round, refusal=RefusalMark("wiggle", (-5, 900))))
    assert not table.others[0].snapshot.previews
    table.wire.say(Hover(table.round, refusal=(mark := RefusalMark("wiggle", (900, 900)))))
    assert list(table.others[0].snapshot.previews.values()) == [Preview(refusal=mark)]


def test_the_last_of_a_bunch_of_previews_is_shown(table):
    table.wire.say(*[Hover(table.round, pack([line(n)])) for n in range(20)])
    assert list(table.others[0].snapshot.previews.values()) == [Preview((line(19),))]


def test_a_flood_of_previews_is_thinned(table):
    heard = table.others[0].adapter.heard
    before = len(heard)
    table.wire.say(*[Hover(table.round, pack(shapes)) for shapes in ([line(0)], []) * 300])
    assert len(heard) == before + 2 * math.ceil(limits.PREVIEW_BUNCH_SECONDS / limits.PREVIEW_INTERVAL)


@pytest.mark.parametrize(
    "packed", [pack([line(0)] * (MAX_SHAPES + 1)), pack([Circle((900, 900), 300)] * (MAX_SHAPES + 1)), b"\x01"]
)
def test_a_preview_that_is_too_long_or_cut_short_is_malformed(table, packed):
    table.wire.say(Hover(table.round, packed))
    assert table.wire.reason is RejectReason.MALFORMED


def test_actions_of_another_round_or_out_of_turn_are_ignored(table):
    before = table.everything()
    table.wire.say(Act("0123", 1, Done()), Act(table.round, 2, Done()), Act(table.round, 0, Done()))
    assert table.everything() == before


def test_a_board_holds_so_many_objects_and_takes_so_many_changes(table):
    dots = [Circle((100 + 30 * (n % 100), 100 + 30 * (n // 100)), 12) for n in range(MAX_OBJECTS + 1)]
    fill, clear = adding(*dots[:-1]), Edit(removed=tuple(range(MAX_OBJECTS)))
    for change in range(limits.MAX_CHANGES_PER_BOARD // MAX_OBJECTS):
        assert table.do(clear if change % 2 else fill) == ""
        table.party.wait(2)
    assert table.refusal_of(adding(dots[-1], first_id=MAX_OBJECTS)) == Flaw.FULL
    assert table.refusal_of(clear) == Refusal.TOO_MANY_CHANGES


@pytest.mark.parametrize(
    ("depth", "reason"), [(limits.MAX_NESTING - 1, None), (limits.MAX_NESTING, RejectReason.MALFORMED)]
)
def test_nesting_is_limited_and_brackets_in_text_do_not_count(table, depth, reason):
    table.wire.say(b'{"type":"set-ready","ready":true,"a":"%s","b":%s}' % (b'[{\\"' * 50, b"[" * depth + b"]" * depth))
    assert table.wire.reason is reason


def test_a_flood_costs_its_sender_the_link_and_the_others_nothing(table):
    heard = table.others[0].adapter.heard
    before = len(heard)
    table.wire.say(*[SetReady(True)] * (limits.MESSAGE_BURST + 1))
    assert (table.wire.reason, table.wire.is_closed) == (RejectReason.TOO_FAST, True)
    assert len(heard) == before + 1


def test_long_messages_count_for_more(table):
    table.wire.say(*[encode(SetReady(True)).ljust(limits.MAX_GUEST_MESSAGE)] * 2)
    assert table.wire.reason is RejectReason.TOO_FAST


def test_each_object_drawn_counts_as_a_message(table):
    dots = adding(*(Circle((100 + 30 * n, 100), 12) for n in range(100)))
    table.wire.say(*(Draw(table.round, 1 + number, dots) for number in range(limits.MESSAGE_BURST // 100)))
    assert table.wire.reason is RejectReason.TOO_FAST


def test_the_stated_rate_can_be_kept_up(table):
    for _ in range(12):
        table.wire.say(*[Hover(table.round)] * limits.MESSAGES_PER_SECOND)
        table.party.wait(0.9)
    assert not table.wire.is_closed


def test_a_handshake_must_be_finished_in_time(party):
    party.open_room()
    silent, slow, welcome = party.wire(), party.wire().say(Knock(PROTOCOL)), party.wire().enter()
    party.wait(limits.HANDSHAKE_SECONDS)
    assert (silent.is_closed, slow.is_closed, welcome.is_closed) == (True, True, False)


def test_strangers_are_limited_for_each_address_and_in_all(party):
    party.open_room()
    for _ in range(limits.MAX_STRANGERS_PER_ADDRESS):
        assert not party.wire("10.9.9.9").is_closed
    assert party.wire("10.9.9.9").reason is RejectReason.BUSY
    guest = party.wire().enter()
    assert guest.last(Welcome)
    for _ in range(limits.MAX_STRANGERS - limits.MAX_STRANGERS_PER_ADDRESS):
        assert not party.wire().is_closed
    assert party.wire().reason is RejectReason.BUSY
    assert guest.say(SetReady(True)).last(Scene).stage.ready
    bob = party.join("Bob")
    party.until(lambda: bob.is_online, limits.HANDSHAKE_SECONDS)
