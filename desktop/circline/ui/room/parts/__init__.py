"""A widget for each part of a page. None of them knows a game."""
