"""The files that Circline ships: words, translations, the browser's page, icons, sounds, the typeface and the model."""

from pathlib import Path

# Every way of installing leaves them as plain files, and `importlib.resources` would slow each launch.
RESOURCES = Path(__file__).parent
