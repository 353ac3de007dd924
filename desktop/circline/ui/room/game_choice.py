"""The lobby's choice of game, options and words. The host changes it, and everyone sees it."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from circline.games.registry import GAMES
from circline.games.rules import Option
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import Configure, UseDeck
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Choice
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.controls import in_rows
from circline.ui.room.game_button import GameButton
from circline.ui.room.handle import RoomHandle
from circline.words.deck import Deck

_LENGTH = Option("length", "Length", {0: "Whole game", 3: "Three rounds", 1: "One round"})
_SHORT = "“{deck}” needs {n} more words for {game}."


class GameChoice(Column):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(gap=8)
        self._room, self._game = room, ""
        room_state = room.snapshot.room_state
        # The snapshot lags a tap behind, and would undo the first of two quick ones.
        self._wanted = Configure(room_state.game, room_state.options, room_state.round_limit)
        self.cards = {
            name: GameButton(rules, partial(self._configure, game=name) if room.is_host else None, 230)
            for name, rules in GAMES.items()
        }
        self.options: dict[str, Choice[int] | Label] = {}
        self._option_rows = Column(gap=4)
        self.words = Label(size=15)
        self.own_words = Button(tr("Own words"), self.choose_words, icon="cards", size=14)
        self.add(*in_rows(list(self.cards.values()), len(GAMES), gap=8), self._option_rows)
        self.add(_line(tr("Words"), Row((self.words, 1), self.own_words)), SPRING)
        self.own_words.setVisible(room.is_host)

    def refresh(self) -> None:
        room_state = self._room.snapshot.room_state
        options = (*GAMES[room_state.game].options, _LENGTH)
        if room_state.game != self._game:
            self._game = room_state.game
            self.options = {option.key: self._control_for(option) for option in options}
            self._option_rows.refill(*(_line(tr(option.label), self.options[option.key]) for option in options))
        for name, card in self.cards.items():
            card.set_chosen(name == room_state.game)
        for option in options:
            value = room_state.round_limit if option is _LENGTH else option.value_in(room_state.options)
            if isinstance(control := self.options[option.key], Choice):
                control.show_chosen(value)
            else:
                control.set_text(tr(option.captions.get(value, "{n} rounds"), n=value))
        troubled = room_state.words_short or (room_state.deck and not room_state.plays_own_deck)
        self.words.set_text(_about_words(room_state), theme.BAD if troubled else theme.TEXT)

    def choose_words(self, file: Path | None = None) -> None:
        from circline.ui.screens.decks.screen import Decks

        room, note = self._room, self._room.snapshot.room_state.deck

        def use(deck: Deck | None, mixed: bool) -> None:
            room.session.say(UseDeck(deck, mixed))

        decks = Decks(room.shell, chosen=note.name if note else "", mixed=bool(note and note.mixed), on_choose=use)
        room.shell.open(decks)
        if file is not None:
            decks.import_file(file)

    def _control_for(self, option: Option) -> Choice[int] | Label:
        if not self._room.is_host:
            return Label(size=15)
        return Choice({value: tr(text) for value, text in option.captions.items()}, partial(self._choose, option))

    def _choose(self, option: Option, value: int) -> None:
        if option is _LENGTH:
            self._configure(round_limit=value)
        else:
            self._configure(options=self._wanted.options | {option.key: value})

    def _configure(self, **changes: object) -> None:
        self._wanted = replace(self._wanted, **changes)
        self._room.session.say(self._wanted)
        self._room.shell.settings.change(last_game={**self._wanted.options, "game": self._wanted.game})


def _line(caption: str, control: QWidget) -> Row:
    return Row(Label(caption, 15, theme.MUTED).fixed(112), (control, 1)).fixed(height=44)


def _about_words(room_state: RoomState) -> str:
    deck = room_state.deck
    if deck and not room_state.plays_own_deck:
        return tr("Computers can’t play “{deck}”, so the game will deal words that they know.", deck=deck.name)
    if deck and room_state.words_short:
        text = "“{deck}” needs one more word for {game}." if room_state.words_short == 1 else _SHORT
        return tr(text, deck=deck.name, n=room_state.words_short, game=GAMES[room_state.game].title)
    if deck:
        text = "“{deck}”, {n} words, mixed with the built-in ones" if deck.mixed else "“{deck}”, {n} words"
        return tr(text, deck=deck.name, n=deck.words)
    if room_state.has_computers:
        return tr("Only words that the computers know. They can’t play your own.")
    return tr("The built-in deck")
