"""The files that Circline ships its words in. Nothing else in `words` reads them."""

from pathlib import Path

from circline.words.lexicon import Lexicon
from circline_resources import RESOURCES


class PackagedWords:
    def languages(self) -> list[str]:
        names = (file.name for file in self.path("words/languages").iterdir())
        return sorted(name.removesuffix(".txt") for name in names if name.endswith(".txt"))

    def read(self, name: str) -> str:
        return file.read_text("utf-8-sig") if (file := self.path(name)).is_file() else ""

    def path(self, name: str) -> Path:
        return RESOURCES.joinpath(*name.split("/"))


def packaged_lexicon() -> Lexicon:
    """It reads nothing until it is asked something."""
    return Lexicon(PackagedWords())
