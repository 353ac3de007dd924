"""Where Circline keeps things."""

import os
from pathlib import Path


def home() -> Path:
    """The one folder that holds settings, games, drawings, decks and logs. It may not exist yet."""
    if chosen := os.environ.get("CIRCLINE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("Circline", appauthor=False)
