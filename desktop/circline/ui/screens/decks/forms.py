"""The editor's side panel: a form for a word, one for a card, and one for several entries at once."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Choice, Field
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import ntr, tr
from circline.ui.screens.decks.wording import level_name
from circline.words.deck import CARD_SIZE, LEVELS, MAX_WORD_LENGTH, Card, Word
from circline.words.editing import Entry
from circline.words.reading.collector import answers_in
from circline.words.reading.report import MAX_ANSWERS

_Callback = Callable[[], object]

_BETWEEN_ANSWERS = "; "


class LevelChoice(Choice[int]):
    def __init__(self, on_choose: Callable[[int], object]) -> None:
        super().__init__({level: level_name(level) for level in LEVELS}, on_choose)

    @property
    def level(self) -> int:
        return next((level for level, button in self.buttons.items() if button.isChecked()), LEVELS[0])


class WordForm(Column):
    """For a new word, or for one that is being changed."""

    def __init__(self, *, on_submit: _Callback, on_level: _Callback, on_remove: _Callback) -> None:
        super().__init__(gap=6)
        self._shown = Word("")
        self.word = Field(tr("Word"), on_submit, size=22, longest=MAX_WORD_LENGTH)
        self.also = Field(tr("Other answers"), on_submit, size=16, longest=(MAX_WORD_LENGTH + 2) * MAX_ANSWERS)
        self._level = LevelChoice(lambda _: on_level())
        self._title = Label("", 22, bold=True)
        self._remove = Button(tr("Remove"), on_remove, icon="bin")
        self._submit = Button("", on_submit, look=Look.PRIMARY, size=18)
        self.add(self._title, self.word)
        self.add(_caption(tr("Also right, with commas between")), self.also)
        self.add(_caption(tr("How hard is it to draw?")), self._level)
        self.add(Row(self._remove, (self._submit, 1)).fixed(height=60), SPRING)

    def show_word(self, word: Word | None) -> None:
        """A new word starts at the level of the last one."""
        self._shown = word or Word("", level=self._level.level)
        self._title.set_text(tr("Change the word") if word else tr("Add a word"))
        self._submit.set_caption(tr("Done") if word else tr("Add"), icon="tick" if word else "plus")
        self._remove.setVisible(word is not None)
        self.word.setText(self._shown.word)
        self.also.setText(_BETWEEN_ANSWERS.join(self._shown.also))
        self._level.show_chosen(self._shown.level)

    def typed(self) -> Word:
        # An answer that came from a file may have a comma in it, and stays whole.
        whole = self.also.text().split(_BETWEEN_ANSWERS)
        also = (answer for text in whole for answer in ([text] if text in self._shown.also else answers_in(text)))
        is_untouched = self.also.text() == _BETWEEN_ANSWERS.join(self._shown.also)
        return Word(self.word.text(), self._shown.also if is_untouched else tuple(also), self._level.level)

    @property
    def is_blank(self) -> bool:
        return not (self.word.text().strip() or self.also.text().strip())


class CardForm(Column):
    def __init__(
        self, *, on_submit: _Callback, on_level: _Callback, on_remove: _Callback, on_ungroup: _Callback
    ) -> None:
        super().__init__(gap=6)
        self.fields = [
            Field(tr("Word {number}", number=number + 1), on_submit, size=16, longest=MAX_WORD_LENGTH)
            for number in range(CARD_SIZE)
        ]
        self._level = LevelChoice(lambda _: on_level())
        cells: list[QWidget] = [*self.fields, Button(tr("Split up"), on_ungroup, icon="cards")]
        self.add(Label(tr("Change the card"), 22, bold=True))
        self.add(*(Row((left, 1), (right, 1), gap=6) for left, right in zip(cells[::2], cells[1::2], strict=True)))
        done = Button(tr("Done"), on_submit, icon="tick", look=Look.PRIMARY, size=18)
        self.add(self._level, Row(Button(tr("Remove"), on_remove, icon="bin"), (done, 1)).fixed(height=60), SPRING)

    def show_card(self, card: Card) -> None:
        for field, text in zip(self.fields, card.words, strict=True):
            field.setText(text)
            field.setCursorPosition(0)
        self._level.show_chosen(card.level)

    def typed(self) -> Card:
        return Card(self._level.level, tuple(field.text() for field in self.fields))


class SeveralForm(Column):
    def __init__(
        self, *, on_level: Callable[[int], object], on_group: _Callback, on_remove: _Callback, on_all: _Callback
    ) -> None:
        super().__init__(gap=8)
        self._title = Label("", 22, bold=True)
        self._hint = Label("", 16, theme.MUTED, wrap=True).fixed(height=48)
        self._group = Button(tr("Make a card"), on_group, icon="cards", look=Look.PRIMARY, size=18)
        self._level = LevelChoice(on_level)
        self._remove = Button(tr("Remove"), on_remove, icon="bin")
        select_all = Button(tr("Select all"), on_all, icon="tick")
        self.add(self._title, self._hint, self._group, _caption(tr("How hard are they to draw?")), self._level)
        self.add(Row((self._remove, 1), (select_all, 1)), SPRING)

    def show_selected(self, selected: Collection[Entry]) -> None:
        self._title.set_text(ntr("{n:,} selected", "{n:,} selected", len(selected)))
        missing = CARD_SIZE - len(selected)
        can_be_a_card = missing >= 0 and all(isinstance(entry, Word) for entry in selected)
        if not can_be_a_card:
            hint = tr("A card takes {count} single words.", count=CARD_SIZE)
        elif missing:
            hint = ntr("Tap {n} more word to make a card.", "Tap {n} more words to make a card.", missing)
        else:
            hint = tr("In Pictomania, these will be dealt together.")
        self._hint.set_text(hint)
        self._group.setEnabled(can_be_a_card and not missing)
        levels = {entry.level for entry in selected}
        self._level.show_chosen(levels.pop() if len(levels) == 1 else 0)
        for control in (self._level, self._remove):
            control.setEnabled(bool(selected))


def _caption(text: str) -> Label:
    return Label(text, 14, theme.MUTED, align=Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom).fixed(
        height=28
    )
