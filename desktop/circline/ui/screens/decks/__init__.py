"""Choosing the words to play with, and making, importing and editing the party's own."""

from circline.ui.screens.decks.screen import DeckChoice, Decks

__all__ = ["DeckChoice", "Decks"]
