"""The way in, the keyboard, and what belongs to the browser itself."""

from PIL import Image

from circline.i18n import catalogues
from circline.room.protocol.commands import EndGame, MoveOn, SetAccess
from tests.rigs.browsers.phone import SIZES, TABLET, key
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import HOUSE

MARKUP = "<img src=x> &amp;"
_COUNT_SOUNDS = """(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };
})()"""


def names(room):
    return [seat.name for seat in room.snapshot.room_state.seated]


def test_a_guest_gives_a_name_and_the_pin_renames_themself_and_leaves(new_phone, room, url):
    room.session.say(SetAccess(locked=False, pin="cake"))
    phone = new_phone()
    phone.tab.visit(url)
    phone.type(MARKUP, "[name=name]")
    assert phone.count("[name=pin]:not([inputmode])") == 1
    phone.type("4321\n", "[name=pin]")
    assert phone.wait_for("[role=alert]") == ["That PIN is wrong."]
    for size in reversed(SIZES):
        phone.tab.resize(*size)
        assert phone.layout_faults("join") == []
    phone.type("cake", "[name=pin]")
    phone.tap(key("join"))
    assert phone.wait_for(".seat .name") == ["Ann", MARKUP]
    assert phone.count("img") == 0

    phone.type("Bo", ".naming input")
    phone.tap(key("go"))
    wait_until(lambda: names(room) == ["Ann", "Bo"] and room.snapshot.scene.stage.ready == (1,))
    phone.tap(key("close"))
    phone.tap(key("leave"))
    phone.wait_for(".join")
    wait_until(lambda: names(room) == ["Ann"])


def test_the_page_is_not_blank_while_its_scripts_load(new_phone, url):
    phone, placeholder = new_phone(), "document.body && getComputedStyle(document.body, '::before').content"
    phone.tab.call("Fetch.enable", patterns=[{"urlPattern": "*/session.js"}])
    phone.tab.visit(url)
    phone.until(lambda: "Circline" in (phone.tab.run(placeholder) or ""))
    phone.tab.call("Fetch.disable")
    phone.wait_for(".join")
    assert phone.tab.run(placeholder) == "none"


def test_a_browser_is_the_big_screen_or_watches_and_then_takes_a_seat(new_phone, room, url):
    screen, watcher = new_phone("mouse", TABLET), new_phone()
    for phone, button in ((screen, "big-screen"), (watcher, "watcher")):
        phone.tab.visit(url)
        phone.tap(key(button))
        phone.wait_for(".qr")
    wait_until(lambda: room.snapshot.scene.watchers == 2)
    assert screen.count(key("take-seat")) == 0
    watcher.tap(key("take-seat"))
    wait_until(lambda: len(names(room)) == 2)


def test_the_enter_that_ends_a_composition_does_not_submit(new_phone, room, url):
    phone = new_phone()
    phone.tab.visit(url)
    phone.type("明", "[name=name]")
    phone.tab.run("addEventListener('submit', () => { window.submitted = true; })")
    phone.tab.call("Input.imeSetComposition", text="こ", selectionStart=1, selectionEnd=1)
    phone.tab.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r", windowsVirtualKeyCode=229)
    assert phone.tab.run("window.submitted") is None
    phone.tab.type("子\n")
    wait_until(lambda: names(room) == ["Ann", "明子"])


def test_the_menu_changes_the_language_and_mutes_the_sound(racing, room):
    phone = racing()
    phone.tab.run(_COUNT_SOUNDS)
    play = "import('/kit/sound.js').then(({ play }) => play('right')).then(() => window.sounds)"
    phone.tap(key("menu"))
    heard = wait_until(lambda: phone.tab.run(play))
    phone.tap(key("sound"))
    phone.wait_for(f"{key('sound')}[aria-pressed=false]")
    assert phone.tab.run(play) == heard

    phone.each("select", "(each.value = 'de', each.dispatchEvent(new Event('change')))")
    wait_until(lambda: phone.tab.run("document.documentElement.lang") == "de")
    phone.tap(key("dismiss"))
    german = {
        catalogues.preferred_language(["de"]).word(word)
        for card in room.snapshot.scene.stage.view.cards
        for word in card
    }
    phone.tap(key("words"))
    wait_until(lambda: set(phone.texts(".card .fitted")) == german)


def test_the_pictures_can_be_saved_after_the_host_has_closed_the_room(racing, window_group, room, tmp_path):
    phone = racing()
    phone.draw(*HOUSE)
    wait_until(lambda: room.snapshot.board(1).count == len(HOUSE))
    room.session.say(MoveOn(room.snapshot.scene.step))
    wait_until(lambda: window_group.host.rounds_scored)
    room.session.say(EndGame())
    wait_until(lambda: phone.page == "podium")
    assert phone.count(".reactions")
    room.session.close()
    wait_until(lambda: not phone.count(key("menu")))
    assert not phone.count(".reactions")

    phone.tab.save_downloads_in(folder := tmp_path / "downloads")
    phone.tap(key("drawings"))
    for count, button in enumerate(("save", "save-all"), 1):
        phone.tap(key(button))
        wait_until(lambda count=count: len(list(folder.glob("*.png"))) == count)
    for path in folder.glob("*.png"):
        with Image.open(path) as picture:
            assert picture.size == (1296, 1176)
            paper, floor = (picture.getpixel((48 + 600, 48 + y))[:3] for y in (20, 750))
            assert min(paper) > 230
            assert max(floor) < 60
