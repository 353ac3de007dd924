"""One drawing at a time: its replay, how it fared, and the ways to take it along."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from circline.ui.export.game_summary import DrawingSummary, RoundSummary, with_commas
from circline.ui.export.postcard import Export, postcard_gif, postcard_png, postcard_svg
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen, Window
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, tr
from circline.ui.screens.gallery.exporting import export
from circline.ui.screens.gallery.paging import Arrow
from circline.ui.screens.gallery.replay_player import ReplayPlayer
from circline.ui.screens.gallery.standings import player_row, points_label, scrolling

_FORMATS = {"PNG": postcard_png, "SVG": postcard_svg, "GIF": postcard_gif}
_BOTTOM_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignAbsolute


class DrawingScreen(Screen):
    def __init__(
        self,
        app_window: Window,
        drawings: Sequence[DrawingSummary],
        index: int,
        on_leave: Callable[[int], object],
        rounds: Sequence[RoundSummary] = (),
    ) -> None:
        """`on_leave` is told which drawing was showing last."""
        super().__init__(app_window)
        self._drawings, self._index, self._on_leave, self._rounds = drawings, index, on_leave, rounds
        self.replay_player = ReplayPlayer()
        self._round = Label(size=24, bold=True)
        self.word = Label(size=32, bold=True).fixed(height=64)
        self.facts = Column(gap=6)
        self._place = Label(size=16, colour=theme.MUTED, align=CENTRE)
        self._previous, self._next = Arrow(-1, self._step), Arrow(1, self._step)
        exports = (Button(name, partial(self._export, name, make), icon="export") for name, make in _FORMATS.items())
        panel = Column(
            self.word,
            (scrolling(self.facts), 1),
            Row(*((button, 1) for button in exports)),
            Button(tr("Open in the Sketchpad"), self._open_in_sketchpad, icon="pen"),
            pad=16,
            fill=theme.PANEL,
        )
        back = Button(tr("Back"), app_window.back, icon="back", key="Esc")
        stage = Column(Row(back, (self._round, 1), gap=12), (self.replay_player, 1), gap=10)
        side = Column(Row(self._previous, (self._place, 1), self._next), (panel, 1), gap=10).fixed(500)
        self.add((Row((stage, 1), side, gap=16), 1))
        self._step(0)

    @property
    def drawing(self) -> DrawingSummary:
        return self._drawings[self._index]

    def leave(self) -> None:
        self._on_leave(self._index)

    def _step(self, by: int) -> None:
        self._index += by
        self._previous.setEnabled(self._index > 0)
        self._next.setEnabled(self._index < len(self._drawings) - 1)
        self._place.set_text(tr("{n} of {count}", n=self._index + 1, count=len(self._drawings)))
        number = self.drawing.round
        self._round.set_text(tr("Round {n}", n=number) if number else tr("Personal best"))
        self.word.set_text(self.drawing.word)
        self.facts.refill(*self._facts(self.drawing), SPRING)
        self.replay_player.load(self.drawing)
        if self.drawing.history and not self.app_window.settings.current.reduced_motion:
            self.replay_player.toggle()

    def _facts(self, drawing: DrawingSummary) -> Iterator[QWidget]:
        if drawing.artist is None or drawing.round is None:
            yield Label(drawing.credit, 18, theme.ACCENT, bold=True)
            yield Label(tr("Your best for this word. Could you do it with fewer?"), 16, theme.MUTED, wrap=True)
            return
        yield player_row(drawing.artist, Label(drawing.objects, 16, theme.MUTED), size=18)
        if drawing.guessed_by:
            yield _heading(tr("Guessed by"), theme.GOOD)
            yield from _in_pairs([player_row(player, size=15) for player in drawing.guessed_by])
        else:
            yield _heading(tr("Not guessed"))
        if drawing.mistaken_for:
            yield _heading(tr("Mistaken for"), theme.BAD)
            yield Label(with_commas(drawing.mistaken_for), 18, wrap=True)
        points = self._rounds[drawing.round - 1].points
        n = drawing.round
        yield _heading(tr("Points in round {n}", n=n) if points else tr("Nobody scored in round {n}", n=n))
        yield from _in_pairs([player_row(player, points_label(won), size=15) for player, won in points])

    def _export(self, name: str, make: Callable[[DrawingSummary], Export]) -> None:
        export(self, self.drawing.word, f".{name.lower()}", partial(make, self.drawing))

    def _open_in_sketchpad(self) -> None:
        from circline.ui.screens.sketchpad import Sketchpad

        self.app_window.open(Sketchpad(self.app_window, board=self.drawing.board))


def _heading(text: str, colour: QColor = theme.MUTED) -> Label:
    return Label(text, 14, colour, bold=True, align=_BOTTOM_LEFT).fixed(height=28)


def _in_pairs(rows: Sequence[Row]) -> Iterator[Row]:
    for first in range(0, len(rows), 2):
        yield Row(*(row.fixed(208) for row in rows[first : first + 2]), SPRING, gap=24)
