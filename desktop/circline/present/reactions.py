"""Quick reactions: the buttons that send them, and what the room then sees."""

from circline.i18n import translatable
from circline.present.parts.controls import Button, Send
from circline.present.parts.page import Reaction
from circline.present.viewer import Viewer
from circline.room.client.snapshot import ConnectionState
from circline.room.protocol.reactions import Feeling, React, Reacted

_LABELS = {
    Feeling.LAUGH: translatable("Ha ha!"),
    Feeling.LOVE: translatable("Love it!"),
    Feeling.WOW: translatable("Wow!"),
    Feeling.PUZZLED: translatable("What is that?"),
    Feeling.BRAVO: translatable("Bravo!"),
}


def reaction_buttons(viewer: Viewer) -> tuple[Button, ...]:
    if viewer.status.connection is ConnectionState.ENDED:
        return ()
    return tuple(
        Button(feeling.value, viewer.tr(label), (Send(React(feeling)),), icon=_icon(feeling), icon_only=True)
        for feeling, label in _LABELS.items()
    )


def reaction(viewer: Viewer, heard: Reacted) -> Reaction:
    player = None if heard.seat is None else viewer.player(heard.seat)
    return Reaction(_icon(heard.feeling), player.name if player else heard.watcher, player)


def _icon(feeling: Feeling) -> str:
    return f"feeling-{feeling.value}"
