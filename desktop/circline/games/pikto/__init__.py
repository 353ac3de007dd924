"""Pikto: one guesses, and the drawing of the fewest objects is shown first."""
