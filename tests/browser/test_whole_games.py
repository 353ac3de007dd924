"""Real browsers, on a LAN address, play every game to its end beside a desktop window."""

from contextlib import ExitStack, closing

import pytest

from circline.games.boards import drawer_of
from circline.games.registry import GAMES
from circline.i18n.numbers import plain
from circline.present.parts.controls import Secret
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, Configure
from tests.rigs.browsers.firefox import firefox
from tests.rigs.browsers.phone import PHONE, TABLET, Phone, key
from tests.rigs.browsers.phone_player import PhonePlayer
from tests.rigs.browsers.webkit import webkit
from tests.rigs.page_player import parts_in
from tests.rigs.window_group import wait_until


@pytest.fixture
def pace():
    return 0.2


def play_to_the_end(window_group, url, phones, game):
    window, players, glimpsed = window_group.host, [], []

    def secrets():
        """The last that were on show, as a screen hides its word while the guesser is looking."""
        on_window = [secret.word for secret in parts_in(window.screen.controller.page, Secret)]
        glimpsed[:] = list(filter(None, [*on_window, *(player.secret() for player in players)])) or glimpsed
        return glimpsed

    for phone, name in zip(phones, ("Bo", "Cy"), strict=True):
        phone.join(url, name)
        phone.tap(key("go"))
        players.append(PhonePlayer(phone, secrets))
    assert phones[0].tab.run("isSecureContext") is False
    window.peek = lambda _: next(iter(secrets()), None)
    wait_until(lambda: len(window.room.snapshot.scene.stage.ready) == len(phones))
    if computers := GAMES[game].fewest_players > 3:
        window.room.say(AddComputer(Strength.SHARP))
        window.room.say(Configure(round_limit=2))
        glimpsed.append("a house")
    window_group.start(game)

    def is_over():
        secrets()
        for player in players:
            player.move()
        return window_group.is_over()

    window_group.play(until=is_over)

    scoresheet = window.room.snapshot.scoresheet
    on_window = {scoresheet.player(seat).name: plain(total) for seat, total in window.page.totals.items()}
    for phone in phones:
        names = phone.wait_for(".standings .name")
        assert dict(zip(names, phone.texts(".standings .points"), strict=True)) == on_window
    assert set(on_window) == {"Ann", "Bo", "Cy", *["Compass"] * computers}
    assert max(scoresheet.totals().values()) > 0
    assert all(round_.outcome for round_ in scoresheet.finished_rounds)
    assert {drawer_of(board) for round_ in scoresheet.finished_rounds for board in round_.boards} >= {0, 1, 2}


@pytest.mark.parametrize("game", GAMES)
def test_a_finger_and_a_pen_play_a_game_of_three_rounds_in_chromium(window_group, url, new_phone, game):
    window_group.host.room.session.say(Configure(round_limit=3))
    play_to_the_end(window_group, url, (new_phone("touch", PHONE), new_phone("pen", TABLET)), game)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_firefox_and_webkit_play_a_whole_game(window_group, url, tmp_path_factory, game):
    with ExitStack() as stack:
        phones = []
        for engine, device, size in ((firefox, "touch", PHONE), (webkit, "pen", (450, 800))):
            browser = stack.enter_context(engine(tmp_path_factory.mktemp("browser")))
            phones.append(Phone(stack.enter_context(closing(browser.new_tab(device))), size))
        play_to_the_end(window_group, url, phones, game)
        assert [error for phone in phones for error in phone.tab.errors] == []
