"""The ink of the boards that a page names. Renderers fetch it from the snapshot, without building a page."""

from msgspec import Struct

from circline.geometry.board import Board
from circline.geometry.preview import Preview
from circline.present.parts.controls import BoardRef
from circline.room.client.snapshot import Snapshot
from circline.room.model.scoresheet import BoardHistory
from circline.room.protocol.scene import Playing


class Ink(Struct, frozen=True):
    board: Board
    history: BoardHistory
    preview: Preview


def ink_of(snapshot: Snapshot, ref: BoardRef) -> Ink:
    """A board that this player may not see, or has yet to be sent, is empty."""
    stage = snapshot.scene.stage
    if isinstance(stage, Playing) and stage.round == ref.round:
        history, preview = snapshot.histories.get(ref.id, ()), snapshot.previews.get(ref.id, Preview())
        return Ink(snapshot.board(ref.id), history, preview)
    finished_rounds = snapshot.scoresheet.finished_rounds if snapshot.scoresheet else ()
    history = next((round_.boards.get(ref.id, ()) for round_ in finished_rounds if round_.id == ref.round), ())
    return Ink(Board.after(history), history, Preview())
