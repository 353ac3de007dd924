"""Drawing one's avatar, which takes the lobby's place until the player is done or the game starts."""

from collections.abc import Iterator

from circline.geometry.board import Curves
from circline.present.game import Content
from circline.present.parts.boards import MyBoard, ObjectCount, Portrait
from circline.present.parts.controls import BoardRef, Button, Dialog, FinalButton, Role, ShowDialog, Text, Tone, Weight
from circline.present.parts.page import Beside
from circline.present.viewer import Viewer
from circline.room.model.avatar import AVATAR_ALLOWANCE, AVATAR_ROUND


def avatar_button(viewer: Viewer, *, icon_only: bool) -> Iterator[Button]:
    if viewer.me is not None:
        weight = Weight.MINOR if viewer.is_host or viewer.player(viewer.me).avatar else Weight.SUGGESTED
        yield Button(
            "avatar",
            viewer.tr("Draw yourself"),
            (ShowDialog(Dialog.AVATAR),),
            icon="pen",
            weight=weight,
            icon_only=icon_only,
        )


def avatar_editor(viewer: Viewer) -> Content | None:
    tr = viewer.tr
    if viewer.me is None or viewer.selection.dialog is not Dialog.AVATAR:
        return None
    board = MyBoard(BoardRef(AVATAR_ROUND, viewer.me), AVATAR_ALLOWANCE, Curves.STRAIGHTENED, locked=False)
    side = (
        Portrait(viewer.player(viewer.me)),
        ObjectCount(),
        Text(tr("A face, a cat or a hat: a few big shapes read best when it is small."), Role.HINT, Tone.MUTED),
        FinalButton(Button("done", tr("That’s me"), (ShowDialog(),), weight=Weight.MAIN, shortcut="Ctrl+Return")),
    )
    return Content("avatar", Beside(board, side), tr("Draw yourself. Everyone will see it beside your name."))
