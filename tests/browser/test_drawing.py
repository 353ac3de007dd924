"""Drawing in a real browser, with the host's tools."""

from circline.games.pikto.values import Drawing
from circline.geometry.shapes import Circle, Segment
from circline.room.protocol.commands import MoveOn
from tests.rigs.browsers.phone import TABLET, arc, key, through
from tests.rigs.window_group import wait_until

FLOOR = Segment((800, 2400), (3200, 2400))


def shapes_once(room, phone, count):
    """The phone's board as the window beside it has it, once both have this many objects."""
    wait_until(lambda: room.snapshot.board(1).count == phone.objects == count)
    return room.snapshot.board(1).shapes


def is_drawing_in_pikto(scene):
    view = getattr(scene.stage, "view", None)
    return view is not None and isinstance(view.phase, Drawing) and 1 in view.drawers


def choose(phone, tool):
    phone.tap(key(tool))
    phone.wait_for(f"{key(tool)}[aria-pressed=true]")


def test_a_finger_uses_every_tool(racing, room):
    phone = racing()
    phone.stroke(through(FLOOR.a, FLOOR.b), lift=False)
    assert phone.count(".trails line") > 1
    assert phone.wait_for(".count .cost") == ["+1"]
    phone.lift()
    phone.draw(Circle((2000, 1200), 600))
    floor, ball = shapes_once(room, phone, 2)
    assert isinstance(ball, Circle)
    assert phone.texts(".count .total") == ["1 line + 1 circle = 2"]
    wait_until(lambda: not phone.count(".trails line"))

    choose(phone, "line")
    near_the_end = floor.b[0] + 60, floor.b[1] - 40
    phone.stroke(through((3400, 400), near_the_end), lift=False)
    phone.wait_for(".marks path")
    phone.wait_for(".ghost line")
    phone.lift()
    assert floor.b in {(snapped := shapes_once(room, phone, 3)[-1]).a, snapped.b}
    phone.tap(key("snap"))
    phone.stroke(through((300, 400), (floor.a[0] - 60, floor.a[1] - 40)))
    assert floor.a not in {(free := shapes_once(room, phone, 4)[-1]).a, free.b}

    choose(phone, "circle")
    phone.stroke(through((1000, 500), (1200, 500)))
    assert isinstance(shapes_once(room, phone, 5)[-1], Circle)
    choose(phone, "eraser")
    phone.stroke(through((2000, 2250), (2000, 2550)))
    assert floor not in shapes_once(room, phone, 4)
    phone.tap(key("undo"))
    assert floor in shapes_once(room, phone, 5)
    phone.tap(key("redo"))
    shapes_once(room, phone, 4)

    choose(phone, "move")
    phone.stroke(through((1700, 250), (2900, 2000)))
    phone.wait_for(".sheet .selection")
    assert phone.layout_faults("selection") == []
    phone.tap(key("delete"))
    shapes_once(room, phone, 3)
    phone.tap(key("clear"))
    shapes_once(room, phone, 0)


def test_a_curve_is_offered_as_lines_and_a_refusal_is_explained(new_phone, window_group, room, url):
    phone = new_phone()
    phone.join(url, "Bo")
    window_group.join_without_window("Cy")
    window_group.start("pikto")
    while not is_drawing_in_pikto(scene := room.snapshot.scene):
        room.session.say(MoveOn(scene.step))
        wait_until(lambda step=scene.step: room.snapshot.scene.step != step)
    phone.wait_for(".tools [aria-pressed=true]")
    phone.stroke(arc((2000, 1000), 900, turns=0.5))
    (offer,) = phone.wait_for(".bubble.offer")
    assert phone.objects == 0
    assert phone.layout_faults("offer") == []
    phone.tap(".bubble.offer")
    phone.until(lambda: phone.objects == int(offer.split()[1]))

    phone.tap(key("clear"))
    phone.until(lambda: phone.objects == 0)
    for _ in range(2):
        phone.draw(FLOOR)
    assert phone.wait_for(".bubble.note") == ["Already there"]


def test_a_pencil_draws_with_pressure_beside_a_resting_palm(racing, room):
    phone = racing("pen", TABLET)
    phone.stroke(through((3000, 500), (3600, 1200)), device="touch", lift=False)
    widths = []
    for y, force in ((1000, 0.2), (2000, 0.9)):
        phone.stroke(through((500, y), (2500, y)), force=force, lift=False)
        widths.append(float(phone.each(".trails g:last-child line", "each.getAttribute('stroke-width')")[-1]))
        phone.lift()
    phone.tab.pointer([("up", 0, 0)], device="touch")

    assert widths[1] > 1.5 * widths[0]
    assert [round(shape.a[1], -2) for shape in shapes_once(room, phone, 2)] == [1000, 2000]
    wait_until(lambda: not phone.count(".trails line"))


def test_drawing_moves_nothing_but_the_words_scroll(racing, room):
    phone = racing()
    board = phone.box(".surface")
    phone.stroke(through((2000, 100), (2000, 2900)))
    x, y = phone.on_screen([(1000, 1500)])[0]
    phone.tab.call("Input.synthesizePinchGesture", x=x, y=y, scaleFactor=2, gestureSourceType="touch")
    phone.tab.call("Input.synthesizeTapGesture", x=x, y=y, tapCount=2, gestureSourceType="touch")
    assert phone.tab.run("[visualViewport.scale, scrollX, scrollY, String(getSelection())]") == [1, 0, 0, ""]
    assert phone.box(".surface") == board

    phone.tap(key("words"))
    assert len(phone.wait_for("button.word")) == 42
    phone.tab.pointer([("down", 180, 500), *(("move", 180, y) for y in range(480, 250, -20)), ("up", 180, 260)])
    wait_until(lambda: phone.each(".cards", "each.scrollTop")[0] > 100)


def test_a_guess_is_two_taps_and_comes_back_to_my_board(racing, room):
    phone = racing()
    phone.tap(".rivals button.tile")
    phone.tap(key("not-yet"))
    phone.wait_for(".pane-draw")
    for pane in ("boards", "draw"):
        phone.tap(key(pane))
        phone.wait_for(f".pane-{pane}")
    phone.tap(".rivals button.tile")
    word = phone.wait_for(".choosing .word:not(.spent, .lit) .fitted")[0]
    phone.until(lambda: not phone.tap_if_there(".choosing .word:not(.spent, .lit)") and phone.count(".pane-draw"))

    assert phone.texts(".rivals .said") == [word]
    assert phone.count(".surface") == 1
