"""The keys that differ from one system to another."""

import sys

from PySide6.QtGui import QKeySequence


def full_screen_key() -> QKeySequence:
    # macOS keeps F11 for showing the desktop. There, Qt's Ctrl is the Command key and its Meta is Control.
    return QKeySequence("Ctrl+Meta+F" if sys.platform == "darwin" else "F11")


def full_screen_key_name() -> str:
    return "Control-Command-F" if sys.platform == "darwin" else "F11"
