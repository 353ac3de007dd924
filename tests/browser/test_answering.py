"""A newcomer's first round of Kontour, in a real browser."""

from circline.games.kontour.values import Choose
from circline.room.protocol.commands import Configure, Start
from tests.rigs.browsers.phone import key
from tests.rigs.window_group import wait_until


def test_the_rules_are_read_once_and_the_host_knows_what_is_being_typed(window_group, url, new_phone):
    room, phone = window_group.host.room, new_phone()
    window_group.join_without_window("Bo")
    room.say(Configure("kontour"))
    phone.join(url, "Cy")
    phone.tap(key("go"))
    phone.tap(key("close"))
    wait_until(lambda: "kontour" in phone.tab.run("JSON.stringify(localStorage)"))

    room.say(Start())
    wait_until(lambda: window_group.host.is_on("choosing"))
    room.submit(room.snapshot.scene.stage.round, Choose(hard=False))
    phone.type("sail", ".entry input")
    wait_until(lambda: room.session.inner.host.ledger.round.unsent == {2: "sail"})
