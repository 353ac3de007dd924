"""Colours, text, icons and boards, painted the same way everywhere. Nothing here is a widget."""
