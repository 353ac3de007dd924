"""A player who has pages and no window: the real controller, with a renderer that only takes notes."""

from msgspec import Struct, json
from msgspec.structs import astuple

from circline.i18n import ENGLISH
from circline.present.controller import Controller
from circline.present.parts.controls import Button, Entry
from circline.present.presenter import present
from circline.present.viewer import Device, Selection, Viewer
from circline.room.client.snapshot import ConnectionState, Status

ONLINE = Status(ConnectionState.ONLINE)


def parts_in(value, kind):
    """Every part of that kind, however deep."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, Struct | tuple):
        for each in astuple(value) if isinstance(value, Struct) else value:
            yield from parts_in(each, kind)


def page_as_json(snapshot, status=ONLINE):
    return json.encode(present(Viewer(status, snapshot, ENGLISH, Selection(), Device()))).decode()


class PagePlayer:
    def __init__(self, virtual_game, guest, *, language=ENGLISH, is_host=False, unexplained=()):
        self._virtual_game, self._guest = virtual_game, guest
        self._status = Status(ConnectionState.ONLINE, hosting_port=0) if is_host else ONLINE
        self.notes, self.cues, self.question = [], [], None
        self.unexplained = frozenset(unexplained)
        self.reactions = []
        self.controller = Controller(guest, self, language, lambda: Device(unexplained_games=self.unexplained))

    @classmethod
    def all_of(cls, virtual_game):
        return [cls(virtual_game, person.guest) for person in virtual_game.people]

    @property
    def page(self):
        self.controller.update(self._status, self._guest.snapshot())
        return self.controller.page

    @property
    def snapshot(self):
        return self._guest.snapshot()

    @property
    def prompt(self):
        return self.page.bar.prompt

    @property
    def json(self):
        return json.encode(self.page).decode()

    def parts(self, kind):
        return list(parts_in(self.page, kind))

    def button(self, key):
        return next((each for each in self.parts(Button) if each.key == key), None)

    def do(self, action, text=None):
        self.controller.perform(action, text)
        self._virtual_game.wait(0)
        return self.page

    def tap(self, key):
        assert self.button(key).enabled
        return self.do(self.button(key).action)

    def type(self, text):
        (entry,) = self.parts(Entry)
        assert entry.enabled
        return self.do(entry.action, text)

    def press_key(self, text):
        """The field then shows this text."""
        (entry,) = self.parts(Entry)
        return self.do(entry.typing, text)

    def show_page(self, page):
        assert json.decode(json.encode(page), type=type(page)) == page

    def notify(self, text, *, minor=False):
        self.notes.append(text)

    note_refusal = notify

    def play(self, cue):
        self.cues.append(cue)

    def show_reaction(self, reaction):
        self.reactions.append(reaction)

    def ask(self, question):
        self.question = question

    def remember_explained(self, game):
        self.unexplained -= {game}

    def remember_name(self, name):
        self.name = name

    def come_to_front(self):
        self.question = None


class PartyPagePlayer(PagePlayer):
    """For a person of a `Party`, whose laptop can go offline or come to host."""

    def __init__(self, person):
        super().__init__(person.party, person.session.guest)
        self._person = person

    @property
    def page(self):
        self._person.party.wait()
        self.controller.update(self._person.status, self._person.snapshot)
        return self.controller.page

    def type(self, text):
        return self.do(self.page.dialog.entry.action, text)
