from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from circline.ui.kit.inputs import Field
from tests.rigs.window_player import enter_text


def test_a_syllable_that_is_still_being_composed_is_part_of_the_text(qapp):
    field, seen = Field("Guess"), []
    field.typed.connect(lambda: seen.append(field.whole_text()))
    enter_text(field, "🐈고양!")
    QTest.keyClick(field, Qt.Key.Key_Left)
    QApplication.sendEvent(field, QInputMethodEvent("이", []))
    assert (field.take_text(), field.whole_text()) == ("🐈고양이!", "")
    assert seen == ["🐈고양!", "🐈고양!", "🐈고양이!"]
