"""Whispers: drawing telephone. A phrase is drawn, the drawing is described, and so on down a chain."""
