"""What a player is told when this laptop has trouble with its files."""

from circline.i18n import Language
from circline.message import Message
from circline.storage.room_warnings import FolderRestored, JournalDamaged, NotSaving, StorageWarning


def warning_text(warning: StorageWarning, language: Language) -> str:
    match warning:
        case NotSaving(cause):
            shown = cause.translated(language.tr) if isinstance(cause, Message) else cause
            return language.tr("The game goes on, but is not being saved on this laptop: {cause}.", cause=shown)
        case FolderRestored():
            return language.tr(
                "Circline’s data folder was deleted during the game. This room and its games have been saved again."
            )
        case JournalDamaged(rounds):
            return language.ntr(
                "The room’s journal is damaged. {n} scored round was recovered, and the open round may have lost moves."
                " The damaged file is kept.",
                "The room’s journal is damaged. {n} scored rounds were recovered, and the open round may have lost"
                " moves. The damaged file is kept.",
                rounds,
            )
