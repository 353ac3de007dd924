"""What this laptop's player has chosen."""

import logging
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from circline.room.model.avatar import Avatar
from circline.storage.files import FileError, Format
from circline.storage.updates import locked, update

log = logging.getLogger(__name__)


class Settings(Struct, frozen=True, rename={"last_game": "table"}):
    name: str = ""
    avatar: Avatar = ()
    language: str = ""
    """Empty to follow the system."""
    left_handed: bool = False
    snapping: bool = True
    large_board: bool = False
    """Whether my board takes the cards' place in a race."""
    muted: bool = False
    reduced_motion: bool = False
    intro_seen: bool = False
    explained_games: tuple[str, ...] = ()
    """Those whose How to play has been read."""
    window: str = ""
    """The window's size and place, in Qt's own encoding as hexadecimal."""
    last_game: dict[str, str | int] = {}
    """The game and options last chosen as a host."""
    browsers: bool = True
    """Whether a new room lets browsers join."""


_FORMAT = Format("settings", 1, Settings)


class SettingsFile:
    """The current settings. Changes are saved at once, and failing to save never stops a game."""

    def __init__(self, home: Path) -> None:
        self._path = home / "settings.json"
        self._listeners: list[Callable[[Settings], None]] = []
        self._unsaved: dict[str, object] = {}
        self.current = Settings()
        if self._path.exists():
            try:
                self.current = _FORMAT.load(self._path)
            except FileError as error:
                log.warning("%s", error)

    def watch(self, listener: Callable[[Settings], None]) -> None:
        self._listeners.append(listener)

    def change(self, **fields: object) -> None:
        changed = replace(self.current, **fields)
        if changed == self.current:
            return
        self.current = changed
        self._save(fields)
        for listener in self._listeners:
            listener(changed)

    def _save(self, fields: dict[str, object]) -> None:
        """Save only these fields, since another Circline may have changed the others."""
        self._unsaved |= fields
        try:
            with locked(self._path.parent, "settings"):
                update(self._path, _FORMAT, lambda stored: replace(stored or self.current, **self._unsaved))
        except FileError as error:
            log.warning("%s", error)
        else:
            self._unsaved = {}
