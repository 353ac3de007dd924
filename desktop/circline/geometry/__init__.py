"""Shapes, the board and its count, snapping and stroke recognition."""
