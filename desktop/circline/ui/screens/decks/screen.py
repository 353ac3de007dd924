"""The decks on the left and the chosen one on the right. Opened from a room, it passes every change on at once."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from circline.errors import CirclineError
from circline.games.registry import GAMES
from circline.i18n.names import theme_name
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import UseDeck
from circline.storage.decks import DeckLibrary
from circline.ui.kit.box import SPRING, Column, Row, Scroller
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Label
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import current_language, tr
from circline.ui.screens.decks.cards import Fan, deck_colour
from circline.ui.screens.decks.editor import DeckEditorScreen
from circline.ui.screens.decks.importing import Import, ImportingScreen
from circline.ui.screens.decks.panel import DeckPanel
from circline.ui.screens.decks.report import ImportReport, ReportSheet, has_warnings
from circline.ui.screens.decks.sheets import RenameSheet
from circline.ui.screens.decks.themes import ThemeChoice
from circline.ui.screens.decks.tiles import DeckTile, DropZone
from circline.ui.screens.decks.warning import DeckWarning
from circline.ui.screens.decks.wording import size_text
from circline.words.deck import Deck
from circline.words.packaged import packaged_lexicon
from circline.words.reading import ColumnChoice, ImportProblem


class DeckChoice(Struct, frozen=True):
    """The room that words are being chosen for, and how to tell it the choice."""

    state: RoomState
    use: Callable[[UseDeck], object]


class Decks(ImportingScreen):
    asks_for_a_name = True

    def __init__(self, app_window: Window, room: DeckChoice | None = None) -> None:
        super().__init__(app_window)
        self._library, self._lexicon, self._room = DeckLibrary(app_window.home), packaged_lexicon(), room
        in_use = room.state.deck if room else None
        self._chosen = self._library.load(in_use.name) if in_use and in_use.name in self._library.names() else None
        self._theme = room.state.theme if room else ""
        self._tiles = Column(gap=6)
        self._scroller = Scroller(self._tiles)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_chosen)
        self._drop_zone = DropZone(self._make_new, self.ask_for_text, self.ask_for_file)
        self._mix = Switch(tr("Mix with the built-in words"), bool(in_use and in_use.mixed), self._set_mixed)
        self._warning = DeckWarning(partial(self._set_mixed, True) if room else None)
        self._panel = DeckPanel(
            Button(tr("Edit"), self._edit_chosen, icon="pen", size=14),
            Button(tr("Rename"), self._ask_name, size=14),
            Button(tr("Replace"), self._ask_source, size=14),
            Button(tr("Delete"), self._ask_to_delete, icon="bin", icon_only=True),
        )
        self._done = Button(tr("Play with these"), self.go_back, icon="tick", look=Look.PRIMARY, size=18)
        self._mixed_theme = Label("", 16, theme.MUTED)
        playing = Row(self._mix, (self._mixed_theme, 1), self._done)
        self._panel.add(self._warning, playing)
        playing.setVisible(room is not None)
        hint = (
            tr("Pick a deck, or add your own. Guests need no file.")
            if room
            else tr("Make a deck now, and pick it in the lobby when you host.")
        )
        decks = Column((self._scroller, 1), self._drop_zone, gap=10).fixed(390)
        self.add(self.title_bar(tr("Words"), Label(hint, 16, theme.MUTED)), (Row(decks, (self._panel, 1), gap=12), 1))
        self._list_decks()
        self._show_chosen()

    def prepare(self, done: Import) -> Deck:
        if done.source.replaces and self._chosen is not None:
            deck = self._library.replace(self._chosen.name, done.result.deck)
        else:
            deck = self._library.add(done.result.deck)
        # Counting the different words is slow, and the deck remembers them.
        _ = deck.vocabulary
        return deck

    def keep(self, done: Import, prepared: Deck) -> None:
        self._library_changed(prepared, done)
        if done.source.is_followed and has_warnings(done.result):
            self.app_window.cover(ReportSheet(prepared.name, done.result))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        super().dragEnterEvent(event)
        self._drop_zone.set_lit(event.isAccepted())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drop_zone.set_lit(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._drop_zone.set_lit(False)
        super().dropEvent(event)

    def _make_new(self) -> None:
        self._edit(Deck(self._library.free_name(tr("My words"))), is_new=True)

    def _edit_chosen(self) -> None:
        if self._chosen is not None:
            self._edit(self._chosen, is_new=False)

    def _edit(self, deck: Deck, *, is_new: bool) -> None:
        others = [name for name in self._library.names() if name != deck.name]
        self.app_window.open(
            DeckEditorScreen(
                self.app_window, deck, self._lexicon, is_new=is_new, other_names=others, on_close=self._library_changed
            )
        )

    def _ask_name(self) -> None:
        if (deck := self._chosen) is not None:
            rename = partial(self._library.rename, deck.name)
            self.app_window.cover(RenameSheet(deck.name, lambda name: self._library_changed(rename(name))))

    def _ask_source(self) -> None:
        text = tr("The deck keeps its name, and loses the words it has now.")
        self.ask_for_source(tr("Replace the words"), text, replacing=True)

    def _ask_to_delete(self) -> None:
        if (deck := self._chosen) is not None:
            text = tr("{name} will be gone from this laptop. Any file that it came from stays.", name=deck.name)
            self.app_window.ask(
                tr("Delete this deck?"), text, {tr("Delete"): partial(self._delete, deck), tr("Keep it"): None}
            )

    def _delete(self, deck: Deck) -> None:
        try:
            self._library.delete(deck.name)
        except CirclineError as error:
            self.app_window.tell(tr("Nothing was deleted"), error.translated(tr))
        else:
            self._library_changed(None)

    def _library_changed(self, chosen: Deck | None, imported: Import | None = None) -> None:
        self._list_decks()
        self._choose(chosen, imported)

    def _list_decks(self) -> None:
        built_in = self._lexicon.built_in()
        size = size_text(len(built_in.words), len(built_in.cards))
        self._tile_of = {"": DeckTile(tr("Built-in words"), size, theme.ACCENT, partial(self._choose, None))}
        for deck in map(self._library.load, self._library.names()):
            size = size_text(len(deck.words), len(deck.cards))
            self._tile_of[deck.name] = DeckTile(deck.name, size, deck_colour(deck), partial(self._choose, deck))
        problems = (Label(error.translated(tr), 13, theme.BAD, wrap=True) for error in self._library.problems())
        self._tiles.refill(*self._tile_of.values(), *problems, SPRING)

    def _choose(self, deck: Deck | None, imported: Import | None = None) -> None:
        self._chosen = deck
        self._show_chosen(imported)
        self._tell_the_room()

    def _choose_theme(self, code: str) -> None:
        self._theme = code
        self._choose(None)

    def _set_mixed(self, mixed: bool) -> None:
        self._mix.setChecked(mixed)
        self._warn()
        self._tell_the_room()

    def _show_chosen(self, imported: Import | None = None) -> None:
        for tile in self._tile_of.values():
            tile.setChecked(tile is self._chosen_tile())
        if (deck := self._chosen) is None:
            built_in = replace(self._lexicon.deck_in(current_language().code, self._theme), name=tr("Built-in words"))
            themes = ThemeChoice(self._lexicon.themes, self._theme, self._choose_theme)
            self._panel.show_deck(built_in, theme.ACCENT, themes, is_own=False)
        else:
            fan = Fan(deck_colour(deck))
            face_down = Row((fan, 2), (Scroller(self._report(imported)), 3), gap=16) if imported else fan
            self._panel.show_deck(deck, deck_colour(deck), face_down, is_own=True)
        self._mix.setVisible(deck is not None)
        self._mixed_theme.set_text(f"({theme_name(self._theme, current_language())})" if deck and self._theme else "")
        self._warn()
        self._scroll_to_chosen()

    def _report(self, imported: Import) -> QWidget:
        result, again = imported.result, replace(imported.source, replaces=True, is_pasted=False, is_followed=False)
        actions = []
        if result.has(ImportProblem.KEYS_ARE_TOPICS):
            actions.append(Button(tr("Take the keys instead"), partial(self.read, again, ColumnChoice((0,))), size=14))
        if result.preview is not None:
            actions.append(Button(tr("Choose columns"), partial(self.ask_for_columns, again, result.preview), size=14))
        size = size_text(len(result.deck.words), len(result.deck.cards))
        return ImportReport(tr("Read {size}.", size=size), result, *actions)

    def _warn(self) -> None:
        room, deck = self._room, self._chosen
        is_too_small = self._warning.check(
            len(deck.vocabulary) if deck else 0,
            [GAMES[room.state.game]] if room else GAMES.values(),
            mixed=deck is None or self._mix.isChecked(),
            only_computer_words=bool(room and room.state.needs_computer_words and (deck or self._theme)),
        )
        self._done.set_look(Look.PLAIN if is_too_small else Look.PRIMARY)

    def _chosen_tile(self) -> DeckTile | None:
        return self._tile_of.get(self._chosen.name if self._chosen else "")

    def _scroll_to_chosen(self) -> None:
        def scroll() -> None:
            if tile := self._chosen_tile():
                self._scroller.ensureWidgetVisible(tile, 0, 0)

        # New tiles have no place until the layout has run.
        QTimer.singleShot(0, self, scroll)

    def _tell_the_room(self) -> None:
        if self._room is not None:
            self._room.use(UseDeck(self._chosen, self._chosen is not None and self._mix.isChecked(), self._theme))
