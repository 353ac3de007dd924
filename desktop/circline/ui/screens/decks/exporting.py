"""Saving a deck as a file for other people and programs."""

from functools import partial
from pathlib import Path
from threading import Thread

from circline.errors import CirclineError
from circline.storage.files import write_atomically
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button
from circline.ui.kit.file_dialogs import ask_where_to_save
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Screen, Window
from circline.ui.paint.text import tr
from circline.ui.system.threads import OnMainThread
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
    screen.app_window.cover(Sheet(tr("Export the deck"), buttons))


def _choose_file(screen: Screen, deck: Deck, suffix: str) -> None:
    screen.app_window.uncover()
    ask_where_to_save(
        screen, tr("Export the deck"), deck.name, suffix, partial(_export, screen.app_window, deck, suffix)
    )


def _export(app_window: Window, deck: Deck, suffix: str, path: Path) -> None:
    """On a thread, which finishes even if the editor or the app is closed."""
    notify, tell = OnMainThread(app_window.notify), OnMainThread(app_window.tell)

    def write() -> None:
        try:
            write_atomically(path, exported(deck, suffix))
        except CirclineError as error:
            tell(tr("Could not export"), error.translated(tr))
        else:
            notify(tr("Saved {name}", name=path.name))

    app_window.notify(tr("Saving {name}…", name=path.name))
    Thread(target=write, name="deck-export").start()
