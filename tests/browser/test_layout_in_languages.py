"""Every page on the smallest phone, in each language but English."""

import pytest

from circline.games.registry import GAMES
from circline.i18n.names import LANGUAGE_NAMES
from circline.words.deck import Deck, Word
from tests.browser.test_layout import ALIKE_IN_EVERY_GAME, faults_of
from tests.rigs.browsers.moments import moments
from tests.rigs.browsers.phone import PHONE, key


@pytest.mark.slow
@pytest.mark.parametrize("language", list(LANGUAGE_NAMES)[1:])
def test_every_page_fits(new_phone, url, language):
    phone = new_phone()
    phone.tab.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
    phone.tab.visit(url)
    phone.wait_for(f"[lang={language}] .join")
    faults = phone.layout_faults(f"{language}-join")
    for n, game in enumerate(GAMES):
        pages = moments(game, ["Ann", "Bartholomew", "Cy"], computers=2, language=language)
        pages = {name: each for name, each in pages.items() if not (n and name.startswith(ALIKE_IN_EVERY_GAME))}
        faults += faults_of(phone, url, pages, [PHONE], f"{language}-{game}")
    assert faults == []


@pytest.mark.parametrize("language", ["de", "fr", "ru"])
def test_done_still_fits_when_it_asks_for_a_second_tap(new_phone, url, language):
    phone, pages = new_phone(), moments("pictomania", ["Ann", "Bo", "Cy"], language=language)
    assert faults_of(phone, url, {"race": pages["race"]}, [PHONE], language) == []
    label = phone.texts(".final .label")
    phone.until(lambda: phone.texts(".final .label") != label or not phone.tap_if_there(key("done")))
    assert phone.layout_faults(f"{language}-second-tap") == []
    assert phone.texts(".final .label") != label


@pytest.mark.parametrize("word", ["Umweltverschmutzung", "благотворительность"])
def test_the_longest_words_stay_whole_on_a_card(new_phone, url, word):
    phone, deck = new_phone(), Deck("Long", words=tuple(Word(f"{n} {word}") for n in range(10, 52)))
    pages = moments("pictomania", ["Ann", "Bo", "Cy"], deck=deck)
    assert faults_of(phone, url, {"reading": pages["reading-asked"]}, [PHONE], word) == []
    assert phone.each(".card .fitted", "getComputedStyle(each).overflowWrap") == ["normal"] * 42
