"""Saving a deck as a file for other people and programs."""

from functools import partial
from pathlib import Path

from circline.errors import CirclineError
from circline.storage.files import write_atomically
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button
from circline.ui.kit.file_dialogs import ask_where_to_save
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Screen
from circline.ui.paint.text import tr
from circline.words.deck import Deck
from circline.words.export import exported


def ask_to_export(screen: Screen, deck: Deck) -> None:
    forms = {
        ".json": (tr("JSON"), tr("For another Circline, with the deck’s name and language")),
        ".csv": (tr("CSV"), tr("For a spreadsheet")),
        ".txt": (tr("Text"), tr("For a chat or a text editor")),
    }
    buttons = Column()
    for suffix, (name, purpose) in forms.items():
        button = Button(name, partial(_choose_file, screen, deck, suffix), size=20)
        button.set_caption(name, purpose)
        buttons.add(button)
    screen.shell.cover(Sheet(tr("Export the deck"), buttons))


def _choose_file(screen: Screen, deck: Deck, suffix: str) -> None:
    screen.shell.uncover()
    ask_where_to_save(screen, tr("Export the deck"), deck.name, suffix, partial(_write, screen, deck, suffix))


def _write(screen: Screen, deck: Deck, suffix: str, path: Path) -> None:
    try:
        write_atomically(path, exported(deck, suffix))
    except CirclineError as error:
        screen.shell.tell(tr("Could not export"), error.translated(tr))
    else:
        screen.shell.notify(tr("Saved {name}", name=path.name))
