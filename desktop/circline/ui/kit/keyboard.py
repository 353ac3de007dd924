"""Keys to tap, for typing with a pen. They type into whichever field has the focus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button
from circline.ui.paint import theme
from circline.ui.paint.text import tr

_PAGES = {
    "abc": ("qwertyuiop-'", "asdfghjkl,.?", "zxcvbnm&!:()"),
    "äéñ": ("áàâãäąæçćéèê", "ëęíìîïłñńóòô", "õöœßśúùûüÿźż"),
    "абв": ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбюії-"),
    "123": ("1234567890+=", '@#€$%*/"«»;_', "<>[]~^|°¿¡£¥"),
}


class PenKeyboard(Column):
    def __init__(self, default_field: Callable[[], QLineEdit]) -> None:
        """`default_field` gives the one to type into while none has the focus."""
        super().__init__(gap=4, pad=6, fill=theme.PANEL)
        self._default_field = default_field
        self._page = next(iter(_PAGES))
        self._letters = [[self._key("") for _ in row] for row in _PAGES[self._page]]
        for keys in self._letters:
            for key in keys:
                key.clicked.connect(self._type_letter)
            self.add(Row(*((key, 1) for key in keys), gap=4))
        self._shift = self._key(tr("Capital"), self._relabel)
        self._shift.setCheckable(True)
        pages = (self._key(name, partial(self._turn_to, name)) for name in _PAGES)
        space = self._key(tr("Space"), partial(self._press, Qt.Key.Key_Space, " "))
        rub_out = self._key(tr("Backspace"), partial(self._press, Qt.Key.Key_Backspace))
        rub_out.setAutoRepeat(True)
        enter = self._key(tr("Enter"), partial(self._press, Qt.Key.Key_Return))
        self.add(Row(self._shift, *pages, (space, 1), rub_out, enter, gap=4))
        self._relabel()

    def _key(self, caption: str, on_tap: Callable[[], object] | None = None) -> Button:
        key = Button(caption, on_tap, size=17)
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return key

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._relabel()

    def _relabel(self) -> None:
        for keys, letters in zip(self._letters, _PAGES[self._page], strict=True):
            for key, letter in zip(keys, letters, strict=True):
                key.set_caption(letter.upper() if self._shift.isChecked() and letter != "ß" else letter)

    def _type_letter(self) -> None:
        if isinstance(key := self.sender(), Button):
            self._press(Qt.Key.Key_unknown, key.caption)
            self._shift.setChecked(False)
            self._relabel()

    def _press(self, key: Qt.Key, text: str = "") -> None:
        focused = self.window().focusWidget()
        field = focused if isinstance(focused, QLineEdit) and focused.isVisible() else self._default_field()
        field.setFocus()
        QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text))
