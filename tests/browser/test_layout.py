"""Every page at every size: nothing cut off or covered, no target under 44 pixels, and no text under 12."""

from contextlib import closing

import pytest

from circline.games.registry import GAMES
from circline.words.deck import Deck, Word
from tests.rigs.browsers.firefox import firefox
from tests.rigs.browsers.moments import moments
from tests.rigs.browsers.phone import PHONE, PHONE_ON_ITS_SIDE, SIZES, TABLET, TALL_PHONE, Phone, key
from tests.rigs.browsers.webkit import webkit
from tests.rigs.window_group import LONGEST_NAMES

ALIKE_IN_EVERY_GAME = "menu", "pause", "pictures", "standings", "lobby-watcher", "avatar", "evening"
LONG_WORDS = Deck("W" * 60, words=tuple(Word(f"the {n:03d} most wonderfully wide mammoths") for n in range(90)))


def show(phone, messages):
    phone.tab.run(f"import('/session.js').then((page) => page.heard([{{type: 'ComeToFront'}}, ...{messages}]))")


def faults_of(phone, url, pages, sizes, label):
    phone.tab.visit(url)
    phone.wait_for(".join")
    faults = []
    for size in sizes:
        phone.tab.resize(*size)
        for name, messages in pages.items():
            show(phone, messages)
            faults += phone.layout_faults(f"{label}-{name}")
            if name == "race":
                for pane in ("boards", "words", "draw"):
                    if phone.tap_if_there(key(pane)):
                        faults += phone.layout_faults(f"{label}-{name}-{pane}")
    return faults


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "sizes",
    [
        pytest.param((PHONE, PHONE_ON_ITS_SIDE), id="small"),
        pytest.param((TALL_PHONE, TABLET), id="large", marks=pytest.mark.slow),
    ],
)
def test_every_page_fits(new_phone, url, game, sizes):
    pages = moments(game, ["Ann", "Bartholomew", "<b>Cy</b>"], computers=3)
    assert {"lobby", "standings", "podium", "pictures", "menu", "how-to-play"} <= set(pages)
    if game != next(iter(GAMES)):
        pages = {name: messages for name, messages in pages.items() if not name.startswith(ALIKE_IN_EVERY_GAME)}
    assert faults_of(new_phone(), url, pages, sizes, game) == []


@pytest.mark.parametrize("game", ["kontour", "pikto"])
def test_a_keyboard_hides_neither_the_board_nor_the_field(new_phone, url, game):
    phone, pages = new_phone(), moments(game, ["Ann", "Bo", "Cy"])
    phone.tab.visit(url)
    phone.wait_for(".join")
    show(phone, [messages for name, messages in pages.items() if "typing" in name][-1])
    for (width, height), left, least in ((PHONE, 340, 180), (PHONE_ON_ITS_SIDE, 170, 110)):
        phone.tab.resize(width, height)
        phone.until(lambda height=height: phone.box(".app")[3] == height)
        phone.tap(".entry input")
        phone.wait_for(".entry input:focus")
        phone.tab.resize(width, left)
        phone.wait_for(".typing .entry input:focus")
        assert phone.layout_faults(f"{game}-keyboard") == []
        assert phone.box(".tile .paper")[3] >= least


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_a_full_room_with_long_names_and_words(new_phone, url, game):
    pages = moments(game, LONGEST_NAMES, deck=LONG_WORDS)
    assert faults_of(new_phone(), url, pages, (*SIZES, (640, 360), (768, 1024), (1920, 1080)), f"{game}-full") == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "teams"), [("kontour", 24, 4), ("pikto", 24, 2), ("kontour", 2, 1)])
def test_every_page_fits_in_teams(new_phone, url, game, players, teams):
    pages = moments(game, LONGEST_NAMES[:players], options=GAMES[game].in_teams(teams))
    assert faults_of(new_phone(), url, pages, SIZES, f"{game}-{teams}-teams") == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("engine", "device"), [(firefox, "touch"), (webkit, "pen")], ids=["firefox", "webkit"])
def test_every_page_fits_in_the_other_engines(url, tmp_path_factory, engine, device, game):
    pages = moments(game, ["Ann", "Bo", "Cy"], computers=3)
    with engine(tmp_path_factory.mktemp("browser")) as browser, closing(browser.new_tab(device)) as tab:
        sizes = (450, 700), PHONE_ON_ITS_SIDE
        assert faults_of(Phone(tab, sizes[0]), url, pages, sizes, f"{engine.__name__}-{game}") == []
