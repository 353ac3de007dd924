"""Choosing the words to play with, and importing the party's own."""

from circline.ui.screens.decks.screen import Decks

__all__ = ["Decks"]
