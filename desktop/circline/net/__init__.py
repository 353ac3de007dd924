"""Sockets and discovery. This package moves bytes and knows no game."""
