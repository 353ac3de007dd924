"""Pictomania: everyone draws and guesses at once."""
