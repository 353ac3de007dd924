"""Decks, sounds, pictograms and the guessing model, read through `importlib.resources`."""
