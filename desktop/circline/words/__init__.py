"""Decks, reading word lists and matching answers."""
