"""A phone that plays any game from what its screen shows."""

import json

from tests.rigs.browsers.phone import key
from tests.rigs.window_player import HOUSE

_CHOICES = {
    "explained": key("close"),
    "ready": f"{key('hard')}, {key('ready')}, {key('offer 0')}, {key('next')}",
    "vote": ".conversation:not(:has(.lit)) .turn:enabled",
    "astray": (
        f".race:not(.choosing, .pane-draw):has(.my-board:not(.locked)) {key('draw')}, {key('pen')}[aria-pressed=false]"
    ),
    "board": ".my-board:not(.locked)",
    "drawn": ".my-board .ink > *, .trails > *",
    "words": ".race.choosing",
    "rival": ".race:not(.choosing) button.tile:not(:has(.said)):has(.ink > *)",
    "unguessed": ".race button.tile:not(:has(.said))",
    "done": ".final button:enabled",
    "answer": ".body:has(.tile .ink > *) .entry:has(button:enabled) input",
}
_LOOK = """Object.fromEntries(Object.entries({}).map(([name, selector]) =>
    [name, [...document.querySelectorAll(selector)].some((each) => each.getClientRects().length)]))"""


class PhonePlayer:
    """`words` lists the secrets on the other screens, which it knows as a very good guesser would."""

    def __init__(self, phone, words):
        self.phone, self._words, self._votes = phone, words, 0

    def secret(self):
        return "".join(self.phone.each(".room", "each.querySelector('.secret .word')?.textContent ?? ''"))

    def move(self):
        """Do the next thing, if there is one."""
        phone = self.phone
        shown = phone.tab.run(_LOOK.format(json.dumps(_CHOICES)))
        if shown["explained"]:
            phone.tap_if_there(_CHOICES["explained"])
        elif shown["ready"]:
            phone.tap_if_there(_CHOICES["ready"])
        elif shown["vote"]:
            self._votes += 1
            phone.tap_if_there(_CHOICES["vote"], self._votes % 2)
        elif shown["astray"]:
            # On a busy machine the page can change between a look and a tap.
            phone.tap_if_there(_CHOICES["astray"])
        elif shown["board"] and not shown["drawn"]:
            phone.draw(*HOUSE[:2])
        elif shown["words"]:
            self._pick_word()
        elif shown["board"] and shown["rival"]:
            phone.tap_if_there(_CHOICES["rival"])
        elif shown["done"] and not shown["unguessed"]:
            phone.tap_if_there(_CHOICES["done"])
        elif shown["answer"] and (words := self._words()) and phone.tap_if_there(_CHOICES["answer"]):
            phone.tab.type(f"{words[0]}\n")

    def _pick_word(self):
        """The first that somebody is drawing, so it is right about half the time."""
        usable = "button.word:not(.spent, .lit)"
        words = self.phone.texts(f"{usable} .fitted")
        self.phone.tap_if_there(usable, next((words.index(word) for word in self._words() if word in words), 0))
