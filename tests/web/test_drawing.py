"""A browser's pointer events go through the desktop's tools."""

import pytest

from circline.games.moves import Done
from circline.geometry.preview import Preview
from circline.geometry.shapes import Circle, Segment
from circline.present.parts.boards import MyBoard, Tile
from circline.present.parts.controls import BoardRef
from circline.present.pen_feedback import PREVIEW_MS, Ghost
from circline.web import board, messages
from circline.web.messages import Change, Hovering, Settled
from tests.rigs.party import line
from tests.rigs.pen import around
from tests.rigs.phone import VirtualPhone, along, level

ARC = around((2000, 1500), 800, degrees=170, steps=60)


def on_host(phone):
    return phone.party.host.session.host.ledger.round.boards[phone.seat]


@pytest.fixture
def counting(party):
    """A drawer in Pikto, where every line costs and curves are offered."""
    party.gather(2, "pikto", browsers=True, first_seat=0)
    phone = VirtualPhone(party, "Pia").join()
    party.start_drawing()
    return phone


@pytest.mark.parametrize("device", ["touch", "pen", "mouse"])
def test_the_pen_settles_a_line_and_a_circle_and_counts_them(racing, device):
    racing.draw(level(0), device=device)
    racing.draw(around((2000, 1800), 600, steps=60), device=device)
    assert [type(shape) for shape in racing.board.shapes] == [Segment, Circle]
    assert racing.board == on_host(racing)
    assert racing.tools.count_text == "1 line + 1 circle = 2"
    assert racing.last(Settled) == Settled(racing.number)
    assert racing.untaken == []


def test_every_tool_and_command(racing):
    def counts_after(*steps):
        for step in steps:
            racing.use(step) if isinstance(step, str) else racing.draw(step)
        assert racing.board == on_host(racing)
        return racing.board.segments, racing.board.circles

    assert counts_after("line", along((500, 500), (900, 1400))) == (1, 0)
    assert counts_after("circle", along((3000, 1500), (3300, 1500))) == (1, 1)
    assert counts_after("move", along((700, 950), (1200, 950))) == (1, 1)
    assert any(isinstance(shape, Segment) and shape.a[0] == 1000 for shape in racing.board.shapes)
    assert counts_after(along((800, 300), (1800, 300), (1800, 1600), (800, 1600), (800, 320))) == (1, 1)
    assert [each.key for each in racing.tools.selection] == ["mirror", "duplicate", "delete"]
    assert racing.drafting.frame
    assert counts_after("mirror", "duplicate") == (2, 1)
    assert counts_after("delete") == (1, 1)
    assert counts_after("eraser", along((2000, 1500), (3900, 1500))) == (1, 0)
    assert [each.key for each in racing.tools.tools if each.checked] == ["eraser"]
    assert [counts_after(key) for key in ("undo", "clear", "undo", "redo")] == [(1, 1), (0, 0), (1, 1), (0, 0)]


def test_an_end_snaps_unless_the_browser_has_that_off(racing):
    racing.draw(level(0))
    racing.draw(along((2530, 230), (3100, 1500)))
    racing.draw(along((470, 240), (900, 1500)), free=True)
    _, snapped, free = racing.board.shapes
    assert snapped.a == (2500, 200)
    assert free.a != (500, 200)


def test_a_pencils_other_end_erases_and_a_palm_beside_it_draws_nothing(racing):
    racing.draw(level(0), device="pen")
    racing.press(level(5))
    racing.lift(level(5)[-1])
    racing.wait()
    assert racing.board.count == 1
    racing.draw(along((1000, 100), (1000, 400)), device="pen", buttons=32)
    assert racing.board.count == 0


def test_a_cancelled_stroke_is_dropped_and_one_that_leaves_is_kept(racing):
    for number, change in enumerate((Change.CANCEL, Change.LEAVE)):
        racing.press(level(number))
        racing.point([change], [(0, 0)])
        racing.wait()
        assert racing.board.count == number
        assert racing.last(Settled).number == racing.number


def test_a_stroke_that_never_ends_is_ended(racing, monkeypatch):
    monkeypatch.setattr(board, "MAX_STROKE_REPORTS", 10)
    racing.press(level(0))
    racing.wait()
    assert racing.board.count == 1


def test_a_refusal_is_told_by_the_pen(racing):
    racing.draw(level(0))
    racing.draw(level(0))
    assert racing.last(messages.Notify) == messages.Notify("Already there", by_pen=True)
    assert racing.last(Settled).refused


@pytest.mark.parametrize("accept", ["tap", "button"])
def test_a_curve_is_offered_at_its_price(counting, accept):
    counting.draw(ARC)
    offer = counting.drafting
    assert (offer.look, offer.offer, counting.board.count) == (Ghost.OFFERED, f"Use {len(offer.ghost)} lines", 0)
    counting.draw([(100, 100)]) if accept == "tap" else counting.use("take-offer")
    assert on_host(counting).shapes == offer.ghost


def test_holding_still_accepts_a_curve(counting):
    counting.press(ARC)
    counting.wait(0.2)
    assert counting.drafting.tag.startswith("Hold still")
    counting.wait(0.6)
    assert counting.drafting.tag == counting.tools.cost != ""
    counting.seconds += 0.8
    counting.lift(ARC[-1])
    counting.wait()
    assert on_host(counting).count > 1


def test_previews_and_ink_pass_between_a_phone_and_a_laptop(party, racing):
    bob = party.people[1]
    racing.press(level(0))
    racing.wait(0.3)
    assert len(bob.snapshot.previews[racing.seat].shapes) == 1
    racing.lift(level(0)[-1])
    bob.hover(line(3))
    ref = BoardRef(bob.stage.round, bob.seat)
    assert racing.last(Hovering) == Hovering(ref, (line(3),))
    bob.draw(line(3))
    assert (racing.last(Hovering), racing.boards[ref]) == (Hovering(ref), bob.board)
    assert bob.snapshot.board(racing.seat) == racing.board


def test_each_preview_of_one_pen_reaches_a_phone_before_the_next(party, racing):
    bob = party.people[1]
    racing.wait(1)
    for number in range(6):
        bob.session.guest.hover(Preview((line(number),)))
        racing.wait(PREVIEW_MS / 1000)
        assert racing.last(Hovering).shapes == (line(number),)


def test_short_of_time_previews_are_dropped_and_lifts_are_not(party, racing):
    party.host.browsers.shared.previews.sessions_with_input += 1
    for number in range(5):
        racing.press(level(number))
        racing.wait(0.3)
        assert not party.people[1].snapshot.previews
        racing.lift(level(number)[-1])
    racing.wait()
    assert on_host(racing).count == 5


def test_a_long_backlog_does_not_hold_up_another_phone(party):
    party.gather(2, browsers=True)
    busy, other = (VirtualPhone(party, name).join() for name in ("Pia", "Quin"))
    party.start_drawing()
    for phone, strokes in ((busy, 15), (other, 1)):
        for number in range(strokes):
            phone.press(level(number))
            phone.lift(level(number)[-1])
    party.until(lambda: other.board.count)
    assert busy.board.count < 5


def test_a_stroke_made_as_the_round_ends_is_in_its_reveal(party, racing):
    bob = party.people[1]
    ref = BoardRef(bob.stage.round, bob.seat)
    bob.session.submit(ref.round, bob.board.draw([line(1)]))
    party.until(lambda: party.host.snapshot.board(bob.seat).count)
    assert racing.boards[ref].count == 0
    party.score_round()
    party.until(lambda: ref in racing.parts(BoardRef))
    assert racing.boards[ref].shapes == (line(1),)


def test_a_board_that_lies_face_down_has_no_ink(party, counting):
    ann, bob = party.people
    bob.draw(line(0))
    counting.draw(level(0))
    counting.draw(level(1))
    bob.do(Done())
    party.move_on()
    party.until(lambda: ann.phase == "guessing 1")
    watcher = VirtualPhone(party, "TV", seating=messages.Seating.BIG_SCREEN).join()
    assert {tile.board.seat: tile.back for tile in watcher.parts(Tile)} == {bob.seat: None, counting.seat: "2"}
    assert [ref.seat for ref in watcher.boards] == [bob.seat]
    assert watcher.parts(MyBoard) == []


def test_a_phone_draws_its_avatar_in_the_lobby_and_is_told_to_keep_it(party):
    party.gather(2, "pikto", browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    phone.tap("avatar")
    phone.draw(level(0))
    (drawn,) = phone.board.shapes
    avatar = party.host.session.host.ledger.room_state.seat(phone.seat).avatar
    assert avatar == phone.last(messages.Remember).avatar == ((*drawn.a, *drawn.b),)
    assert phone.untaken == []
