"""Every screen fits in every language, and the language can change in mid-round."""

from functools import cache
from gettext import NullTranslations
from pathlib import Path

import pytest
from PySide6.QtGui import QFontDatabase

from circline.games.registry import GAMES
from circline.i18n.catalogues import preferred_language
from circline.i18n.names import LANGUAGE_NAMES
from circline.storage.settings import SettingsFile
from circline.ui.kit import window as window_module
from circline.ui.paint.text import transcript
from circline.ui.screens.intro import Intro
from tests.rigs.pen import draw, tap
from tests.rigs.saved_games import keep, played
from tests.rigs.staged_room import GUEST, HOST, moments, stage
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import HOUSE, button

HAN_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
TRANSLATED = [code for code in LANGUAGE_NAMES if code != "en"]
moments = cache(moments)


class Untranslated(NullTranslations):
    """Is asked for whatever a catalogue lacks, which includes any message that the extractor missed."""

    def __init__(self):
        super().__init__()
        self.messages = set()

    def gettext(self, message):
        self.messages.add(message)
        return message

    def ngettext(self, singular, plural, n):
        return self.gettext(plural)


@pytest.fixture
def app(window_group, code, monkeypatch):
    if code in ("ja", "zh") and not HAN_FONT.exists():
        pytest.skip("needs a Chinese font to measure with: fonts-wqy-microhei")
    font = QFontDatabase.addApplicationFont(str(HAN_FONT)) if code in ("ja", "zh") else -1
    monkeypatch.setattr(preferred_language([code]).catalogue, "_fallback", untranslated := Untranslated())
    app = window_group.laptop("Ann")
    app.window.choose_language(code)
    yield app
    QFontDatabase.removeApplicationFont(font)
    assert untranslated.messages == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_page_fits(window_group, app):
    for game in GAMES:
        for name, snapshot in moments(game).items():
            page = stage(app, snapshot, HOST if "player" in name else GUEST)
            window_group.inspect(app.window, name)
            for key in ("help", "menu") if "player-lobby" in name else ():
                tap(getattr(page, key))
                window_group.inspect(app.window, f"{name}-{key}")
                app.window.uncover()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_other_screen_fits(window_group, app):
    window, tr = app.window, app.window.language.tr
    game = keep(window.home, played("pictomania", 3, 2), 0)
    window_group.inspect(window, "home")
    names = ["Practice", "Settings", "Can’t see the room?", "Sketchpad", "Gallery", "Words", "Pen test"]
    ways = {name: lambda name=name: tap(button(window, tr(name))) for name in names}
    ways["language"] = lambda: tap(button(window, LANGUAGE_NAMES[window.language.code]))
    ways |= {"game": lambda: app.open_file(game), "intro": lambda: window.open(Intro(window))}
    for name, way_in in ways.items():
        way_in()
        window_group.inspect(window, name.rstrip("?"))
        window.uncover() if window.sheet else window.back()


def test_the_language_changes_in_mid_round_and_nothing_drawn_is_lost(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    ann, bo, _ = window_group.hands
    tap(ann.page.onward)
    wait_until(lambda: bo.is_on("race"))
    draw(bo.page.my_board.canvas, *HOUSE)
    term, german = bo.page.view.secret.word(bo.page.view.cards), preferred_language(["de"])

    bo.choose_in_menu("English")
    tap(button(bo.window, "Deutsch"))
    assert bo.page.secret.part.word == german.word(term)
    assert (bo.page.done.caption, bo.page.my_board.strip.undo.caption) == ("Fertig", german.tr("Undo"))
    tap(bo.page.my_board.strip.undo)
    assert bo.page.my_board.board.count == len(HOUSE) - 1
    wait_until(lambda: "de" in ann.room.snapshot.room_state.languages)
    assert ann.page.done.caption == "Done"
    assert SettingsFile(bo.window.home).current.language == "de"
    assert window_group.apps[1].home.host.caption == german.tr("Host a room") != "Host a room"


def test_the_systems_language_is_used_until_another_is_chosen(window_group, monkeypatch):
    monkeypatch.setattr(window_module, "system_languages", lambda: ["nl-NL", "fr-BE", "en"])
    app = window_group.laptop("Ann")
    assert app.window.language.code == "fr"
    app.home.code.setText("ABC")
    tap(button(app.window, "Français"))
    tap(button(app.window, "Polski"))
    assert app.home.code.text() == "ABC"
    assert window_group.restart(app).window.language.code == "pl"


def test_a_file_of_another_kind_is_refused_wholly_in_the_readers_language(window_group, tmp_path):
    app = window_group.laptop("Ann")
    app.window.choose_language("de")
    (path := tmp_path / "x.json").write_text("{}", "utf-8")
    app.open_file(path)
    wait_until(lambda: app.window.sheet)
    with transcript() as texts:
        app.window.grab()
    assert "x.json ist beschädigt oder keine Circline-Datei vom Typ „Zeichnung“." in texts
