"""Reading a saved game, and what its header alone can show while a large one is being read."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from circline.geometry.shapes import Shape
from circline.room.model.players import Player
from circline.room.model.room_state import Match
from circline.steps import CountedSteps
from circline.storage.files import FileError
from circline.storage.games import GameHeader, game_in_steps
from circline.ui.export.game_summary import GameSummary, verdict
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.label import Icon, Label, Mark
from circline.ui.kit.progress import ProgressBar
from circline.ui.kit.slices import SlicedWork
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import board_rect, paint_paper, paint_shapes
from circline.ui.paint.text import tr
from circline.ui.screens.gallery.tiles import DamagedTile, verdict_icon, winners_in

_MOST_MARKS = 3


def summary_in_steps(path: Path, header: GameHeader) -> CountedSteps[GameSummary]:
    """Raises `FileError`."""
    scoresheet = yield from game_in_steps(path)
    # A round remembers its finished boards, and the summary needs all of them at once.
    for round_ in scoresheet.finished_rounds:
        for board in round_.boards:
            round_.board(board)
            yield 1
    return GameSummary(scoresheet, header.saved)


def verdict_banner(match: Match, winners: list[Player], detail: Widget) -> Row:
    return Row(
        Icon(verdict_icon(match), 56, theme.ACCENT, 1.6),
        (Column(Label(verdict(match, winners), 34, bold=True), detail, gap=0), 1),
        *(Mark(winner, 64) for winner in winners[:_MOST_MARKS]),
        gap=18,
        pad=20,
        fill=theme.PANEL,
    )


class OpeningGame(Column):
    """Who won, and one of the drawings. If the rest of the file is damaged, it says so instead."""

    def __init__(self, path: Path, header: GameHeader, on_read: Callable[[GameSummary], object]) -> None:
        bar = ProgressBar().fixed(height=14)
        banner = verdict_banner(header.match, winners_in(header), Column(bar, pad=3))
        super().__init__(banner, (_Cover(header.cover), 1), gap=10)
        self._on_read = on_read
        SlicedWork(self, _summary_or_error(path, header), bar.show_share, self._finish).start()

    def _finish(self, result: GameSummary | FileError) -> None:
        if isinstance(result, FileError):
            self.refill(Row(SPRING, DamagedTile(result.translated(tr), None).fixed(360, 360), SPRING))
        else:
            self._on_read(result)


def _summary_or_error(path: Path, header: GameHeader) -> CountedSteps[GameSummary | FileError]:
    try:
        return (yield from summary_in_steps(path, header))
    except FileError as error:
        return error


class _Cover(Widget):
    def __init__(self, shapes: Sequence[Shape]) -> None:
        super().__init__()
        self._shapes = shapes

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_paper(painter, paper := board_rect(QRectF(self.rect())))
            paint_shapes(painter, paper, self._shapes)
