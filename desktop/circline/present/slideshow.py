"""Something to watch while others draw in secret. It is made only of what was public before the round began."""

from circline.present.parts.boards import Slide, Slideshow
from circline.present.parts.controls import BoardRef
from circline.present.viewer import Viewer

_MOST_DRAWINGS = 12


def slideshow(viewer: Viewer) -> Slideshow:
    """The drawings of the latest rounds, and then everyone's avatar."""
    tr, scoresheet = viewer.tr, viewer.snapshot.scoresheet
    drawings = [
        Slide(
            viewer.player(result.seat),
            tr("Earlier: “{word}”", word=viewer.word(result.word)),
            BoardRef(round_.id, result.seat, result.board_number),
        )
        for round_ in (scoresheet.finished_rounds[-_MOST_DRAWINGS:][::-1] if scoresheet else ())
        for result in round_.board_results(viewer.room_state.rules)
        if result.board in round_.boards
    ]
    players = [viewer.player(seat.id) for seat in viewer.room_state.seated]
    portraits = [Slide(player, tr("A self-portrait")) for player in players if player.avatar]
    slides = (*drawings[:_MOST_DRAWINGS], *portraits)
    return Slideshow(slides or tuple(Slide(player, tr("At the table")) for player in players))
