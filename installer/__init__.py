"""Builds and checks Circline's installers. Nothing here ships, except `launcher.py`."""
