"""The party's words, in a real browser."""

from tests.rigs.browsers.phone import key
from tests.rigs.window_group import wait_until

WORDS = ["<b>Otto</b>", "Wolfgang’s wobbly homemade Schwarzwälder Kirschtorte of 1999", "kite"]


def test_a_phone_adds_words_and_takes_one_back(window_group, url, new_phone):
    room, phone = window_group.host.room, new_phone()
    phone.join(url, "Cy")
    faults = phone.layout_faults("party-words-lobby")
    phone.tap(key("party-words"))
    phone.wait_for(".word-list")
    field = phone.box(".word-list input")
    for word in (*WORDS, "KITE"):
        phone.type(f"{word}\n", ".word-list input")
    wait_until(lambda: "You have already added that word." in phone.texts("body")[0])
    assert (phone.texts(".words .label"), phone.box(".word-list input")) == (WORDS, field)
    assert faults + phone.layout_faults("party-words") == []
    phone.tap(key("word kite"))
    wait_until(lambda: room.snapshot.scene.stage.party_words.everyones == tuple(WORDS[:2]))
