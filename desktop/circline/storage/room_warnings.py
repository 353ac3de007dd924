"""Trouble with a room's files that the player should know of, although the game goes on."""

from msgspec import Struct

from circline.message import Message


class NotSaving(Struct, frozen=True):
    cause: Message | str
    """A string is the operating system's own explanation."""


class FolderRestored(Struct, frozen=True):
    """The data folder was deleted, and the room's files have been written again."""


class JournalDamaged(Struct, frozen=True):
    rounds_recovered: int


StorageWarning = NotSaving | FolderRestored | JournalDamaged
