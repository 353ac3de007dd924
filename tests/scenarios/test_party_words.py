"""The party's words in real windows."""

from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer
from circline.room.protocol.messages import AddWord
from tests.rigs.deck_maker import DeckMaker
from tests.rigs.window_group import wait_until

LONGEST = "Wolfgang’s wobbly homemade Schwarzwälder Kirschtorte of 1999"


def test_guests_add_words_and_the_host_removes_one(window_group):
    window_group.open_room("Ann", "Bo")
    ann, bo = (DeckMaker(hand.window) for hand in window_group.hands)
    bo.taps("Add secret words")
    window_group.inspect(bo.window, "Empty")
    for left, word in zip((5, 4, 3), (LONGEST, "Uncle Otto", "kite"), strict=True):
        bo.types(f"Your word ({left} more)", word, enter=True)
        wait_until(lambda word=word: word in bo.reads())
    window_group.inspect(bo.window, "Mine")
    wait_until(lambda: window_group.hands[1].screen.context.guard.is_armed)
    bo.taps("kite")
    wait_until(lambda: "kite" not in bo.reads())

    for name in ("Cy", "Di", "Ed"):
        guest = window_group.join_without_window(name)
        for number in range(5):
            guest.session.say(AddWord(f"{name}’s word {number}"))
    window_group.host.room.say(AddComputer(Strength.KEEN))
    wait_until(lambda: ann.button("Add secret words").detail == "not with computers")
    window_group.inspect(ann.window, "Lobby")
    ann.taps("Add secret words")
    wait_until(lambda: "17 words" in ann.reads())
    assert "Uncle Otto" not in ann.reads()
    ann.taps("Look at everyone’s")
    window_group.inspect(ann.window, "Everyones")
    ann.taps("Uncle Otto")
    wait_until(lambda: "Uncle Otto" not in bo.reads())
    ann.taps("Remove all", "Keep them", "Stop looking", "Done")
    assert ann.window.sheet is None
