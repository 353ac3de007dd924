"""German and Russian windows and a Japanese phone play together."""

import pytest

from circline.games.registry import GAMES
from circline.i18n.catalogues import preferred_language
from circline.i18n.numbers import plain
from circline.present.parts.controls import Secret
from circline.room.model.room_state import Strength
from circline.room.protocol.commands import AddComputer, Configure
from circline.words.term import Term
from tests.rigs.browsers.phone import key
from tests.rigs.browsers.phone_player import PhonePlayer
from tests.rigs.page_player import parts_in
from tests.rigs.window_group import wait_until


@pytest.fixture
def pace():
    return 0.2


@pytest.mark.parametrize("game", [pytest.param(game, marks=[pytest.mark.slow] * (game != "kontour")) for game in GAMES])
def test_three_languages_finish_a_game(window_group, url, new_phone, game):
    ann, bo, phone, glimpsed = window_group.host, window_group.join("Bo"), new_phone(), []

    def secrets():
        """The last that were on show. So a guesser types the word as the drawer read it, in another language."""
        on_windows = [each.word for hand in (ann, bo) for each in parts_in(hand.screen.controller.page, Secret)]
        glimpsed[:] = list(filter(None, [*on_windows, cy.secret()])) or glimpsed
        return glimpsed

    phone.tab.visit(url)
    phone.wait_for("select")
    phone.each("select", "(each.value = 'ja', each.dispatchEvent(new Event('change')))")
    phone.until(lambda: phone.tab.run("document.documentElement.lang") == "ja")
    phone.join(url, "Cy")
    assert phone.wait_for(key("go")) == [preferred_language(["ja"]).tr("I’m ready")]
    cy = PhonePlayer(phone, secrets)
    for hand, code in ((ann, "de"), (bo, "ru")):
        hand.window.choose_language(code)
        hand.peek = lambda _: next(map(Term.own, secrets()), None)
    wait_until(lambda: ann.room.snapshot.room_state.languages == ("de", "ru", "ja"))
    if GAMES[game].fewest_players > 3:
        ann.room.say(AddComputer(Strength.SHARP))
        glimpsed.append("家")
    ann.room.say(Configure(round_limit=1 if game in ("pictomania", "whispers") else 3))
    window_group.start(game)

    def is_over():
        secrets()
        cy.move()
        return window_group.is_over()

    window_group.play(until=is_over, seconds=120)

    scoresheet, on_phone = ann.room.snapshot.scoresheet, phone.wait_for(".standings .points")
    assert ann.page.totals == bo.page.totals == scoresheet.totals()
    assert on_phone == [plain(total) for total in ann.page.totals.values()]
    assert any(scoresheet.totals().values())
    assert [hand.page.leave.caption for hand in (ann, bo)] == [
        preferred_language([c]).tr("Leave") for c in ("de", "ru")
    ]
    assert phone.texts(key("leave")) == [preferred_language(["ja"]).tr("Leave")]
