"""The state and behaviour of one player's screen, whichever renderer draws it.

The controller is given each snapshot and each tap. It keeps the player's selection, builds a page whenever that would
differ, and tells the renderer what to show and say. A tap changes the selection or goes to the room.
"""

from collections.abc import Callable
from typing import Protocol, assert_never

from msgspec.structs import replace

from circline.games.moves import typed
from circline.games.rules import Action
from circline.i18n import Language
from circline.present.corrections import can_correct
from circline.present.first_game import is_wanted_in_play, occasion_to_explain
from circline.present.news import minor_news, needs_attention, news, note_text, turned_away_text
from circline.present.parts.controls import (
    Ask,
    ChooseBoard,
    Dialog,
    FlipSecret,
    Intent,
    Intents,
    Leave,
    Open,
    Place,
    Play,
    Send,
    SetName,
    ShowDialog,
    TakeOver,
    Tell,
)
from circline.present.parts.page import Cue, Page, Reaction
from circline.present.presenter import present
from circline.present.reactions import reaction
from circline.present.refusals import refusal_text
from circline.present.viewer import Device, Selection, Viewer
from circline.present.waiting import joining
from circline.room.client.snapshot import ConnectionState, Snapshot, Status
from circline.room.model.players import is_name
from circline.room.protocol.commands import Command, SetCorrecting
from circline.room.protocol.messages import Ack, AddWord, Note, NotLetIn, Rename, Request, Typing
from circline.words.spelling import tidy


class RoomLink(Protocol):
    """The way to the room."""

    def submit(self, round_id: str, move: Action, /) -> None: ...

    def say(self, message: Command | Request, /) -> None: ...

    def take_over(self) -> None: ...


class Renderer(Protocol):
    def show_page(self, page: Page) -> None: ...

    def notify(self, text: str, *, minor: bool = False) -> None:
        """Show a short note that leaves by itself. A minor one does not push away one that is not."""

    def note_refusal(self, text: str) -> None:
        """The same, but by the pen if the player is drawing."""

    def play(self, cue: Cue) -> None: ...

    def show_reaction(self, reaction: Reaction) -> None: ...

    def ask(self, question: Ask) -> None: ...

    def open_place(self, place: Place) -> None: ...

    def come_to_front(self) -> None:
        """Close whatever the renderer has opened over the page."""

    def remember_name(self, name: str) -> None: ...

    def remember_explained(self, game: str) -> None:
        """From now on, leave it out of the device's `unexplained_games`."""

    def walk_out(self) -> None:
        """Leave the room."""


class Controller:
    def __init__(self, room: RoomLink, renderer: Renderer, language: Language, device: Callable[[], Device]) -> None:
        self._room, self._renderer, self._language, self._device = room, renderer, language, device
        self._status, self._selection = Status(ConnectionState.JOINING), Selection()
        self._snapshot: Snapshot | None = None
        self._last_occasion = ""
        self._is_explaining = False
        """Whether How to play is open without the player having asked for it."""
        self.page: Page | None = None

    @property
    def viewer(self) -> Viewer | None:
        """None until the room has answered."""
        return None if self._snapshot is None else self._viewer_of(self._status, self._snapshot)

    def update(self, status: Status, snapshot: Snapshot | None) -> None:
        """Cheap when only a preview has moved, which happens many times a second."""
        was = self._snapshot
        if self.page is None or status != self._status or _without_ink(snapshot) != _without_ink(was):
            if snapshot is not None and (before := self.viewer) is not None:
                self._announce(before, self._viewer_of(status, snapshot))
            self._status, self._snapshot = status, snapshot
            self._explain_if_due()
            self.refresh()
        self._snapshot = snapshot
        if snapshot is not None and (note := snapshot.new_note(was)):
            self._pass_on(note, snapshot.room_state.rules.name)
        if snapshot is not None:
            for heard in snapshot.new_reactions(was):
                self._renderer.show_reaction(reaction(self._viewer_of(status, snapshot), heard))

    def set_language(self, language: Language) -> None:
        self._language = language
        self.refresh()

    def refresh(self) -> None:
        """Build the page again, as the renderer must ask when its `Device` has changed."""
        viewer = self.viewer
        page = Page("joining", joining(self._language, self._status)) if viewer is None else present(viewer)
        before, self.page = self.page, page
        if page != before:
            self._renderer.show_page(page)
        for sound in page.sounds:
            if before is None or sound not in before.sounds:
                self._renderer.play(sound.cue)

    def perform(self, action: Intents, text: str | None = None) -> None:
        """`text` is what was typed, if the action is an entry's."""
        for intent in action:
            self._perform(intent, text)

    def _viewer_of(self, status: Status, snapshot: Snapshot) -> Viewer:
        return Viewer(status, snapshot, self._language, self._selection, self._device())

    def _perform(self, intent: Intent, text: str | None) -> None:
        match intent:
            case Play(round_id, move):
                self._room.submit(
                    round_id, replace(move, text=text) if text is not None and hasattr(move, "text") else move
                )
            case Send(Typing(round_id)):
                self._room.say(Typing(round_id, typed(text or "")))
            case Send(AddWord()):
                self._room.say(AddWord(tidy(text or "")))
            case Send(message):
                self._room.say(message)
            case SetName():
                self._rename((text or "").strip())
            case ChooseBoard(board):
                self._select(board=board)
            case FlipSecret(during):
                self._select(flipped_during=during)
            case ShowDialog(dialog):
                if self._selection.dialog is Dialog.HOW_TO_PLAY and dialog is None and self._snapshot is not None:
                    self._renderer.remember_explained(self._snapshot.room_state.rules.name)
                self._set_dialog(dialog)
                self.refresh()
            case Open(place):
                self._renderer.open_place(place)
            case Tell(note):
                self._renderer.notify(note)
            case Ask():
                self._renderer.ask(intent)
            case TakeOver():
                self._room.take_over()
            case Leave():
                self._renderer.walk_out()
            case _:
                assert_never(intent)

    def _select(self, **changes: object) -> None:
        self._selection = replace(self._selection, **changes)
        self.refresh()

    def _set_dialog(self, dialog: Dialog | None) -> None:
        before, self._selection = self._selection.dialog, replace(self._selection, dialog=dialog)
        self._is_explaining = False
        if before is not dialog and Dialog.CORRECTION in (before, dialog):
            self._room.say(SetCorrecting(dialog is Dialog.CORRECTION))

    def _explain_if_due(self) -> None:
        if (viewer := self.viewer) is None:
            return
        if self._is_explaining and is_wanted_in_play(viewer):
            self._set_dialog(None)
            self._renderer.notify(self._language.tr("Time to play! The ? button shows the rules again."), minor=True)
        elif self._selection.dialog is None:
            occasion = occasion_to_explain(viewer)
            if occasion and occasion != self._last_occasion:
                self._set_dialog(Dialog.HOW_TO_PLAY)
                self._last_occasion, self._is_explaining = occasion, True

    def _rename(self, name: str) -> None:
        if is_name(name):
            self._renderer.remember_name(name)
            self._room.say(Rename(name))
        else:
            self._renderer.notify(self._language.tr("A name needs at least one character that others can see."))

    def _announce(self, before: Viewer, now: Viewer) -> None:
        if before.scene.step != now.scene.step and self._selection.dialog is Dialog.STANDINGS:
            self._set_dialog(None)
        if self._selection.dialog is Dialog.CORRECTION and not can_correct(now):
            self._set_dialog(None)
        if needs_attention(before, now) and not self._is_explaining:
            self._set_dialog(None)
            self._renderer.come_to_front()
        if text := next(news(before, now), ""):
            self._renderer.notify(text)
        elif text := next(minor_news(before, now), ""):
            self._renderer.notify(text, minor=True)

    def _pass_on(self, note: Ack | NotLetIn | Note, game: str) -> None:
        if isinstance(note, Ack):
            self._renderer.note_refusal(refusal_text(self._language, game, note.refusal))
        elif isinstance(note, Note):
            self._renderer.notify(note_text(self._language, note))
        else:
            self._renderer.notify(turned_away_text(self._language, note))


def _without_ink(snapshot: Snapshot | None) -> object:
    """All of a snapshot that a page depends on. Of the ink, that is only how much there is."""
    if snapshot is None:
        return None
    counts = {seat: board.count for seat, board in snapshot.boards.items()}
    return snapshot.scene, snapshot.room_state, snapshot.pending, snapshot.me, counts
