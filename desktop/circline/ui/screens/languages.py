"""Choosing the language."""

from functools import partial

from circline.i18n.names import LANGUAGE_NAMES
from circline.ui.kit.box import in_rows
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import tr


class LanguageSheet(Sheet):
    def __init__(self, app_window: Window) -> None:
        buttons = [
            Button(
                name,
                partial(app_window.choose_language, code),
                look=Look.PRIMARY if code == app_window.language.code else Look.PLAIN,
            )
            for code, name in LANGUAGE_NAMES.items()
        ]
        note = tr("The translations are model-made, and have not yet been reviewed by native speakers.")
        super().__init__(
            tr("Language"), *in_rows(buttons, 2, gap=8), Label(note, 14, theme.MUTED, wrap=True), width=520
        )


def language_button(app_window: Window) -> Button:
    """It has a globe and the language's own name, so that someone who can read nothing else can find it."""
    name = LANGUAGE_NAMES[app_window.language.code]
    return Button(name, lambda: app_window.cover(LanguageSheet(app_window)), icon="globe", size=14)
