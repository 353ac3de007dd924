"""Boards as pictures for other programs."""
