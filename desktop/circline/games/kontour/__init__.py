"""Kontour: one draws against the clock, in fifteen straight lines."""
