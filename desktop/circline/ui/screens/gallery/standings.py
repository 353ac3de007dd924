"""Players in a list: who stands where, who guessed, who scored."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from circline.games.rules import SeatId
from circline.room.record import Player
from circline.ui import theme
from circline.ui.export.album import Standing, signed
from circline.ui.kit.box import SPRING, Column, Row, Scroller
from circline.ui.kit.label import Label, Mark
from circline.ui.text import RIGHT


def player_row(player: Player, *after: QWidget, size: float = 16) -> Row:
    return Row(Mark(player.mark, size * 1.5), (Label(player.name, size), 1), *after)


def points_label(points: int) -> Label:
    colour = theme.GOOD if points > 0 else theme.BAD
    return Label(signed(points) if points else "", 14, colour, bold=True, align=RIGHT).fixed(32)


def scrolling(content: QWidget) -> Scroller:
    """Takes the keyboard's focus only while there is something to scroll."""
    scroller = Scroller(content)
    scroller.verticalScrollBar().rangeChanged.connect(
        lambda _, most: scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)
    )
    return scroller


class Standings(Column):
    def __init__(self) -> None:
        self.heading, self.rows = Label(size=18, bold=True), Column(gap=0)
        super().__init__(self.heading, (scrolling(self.rows), 1), pad=14, fill=theme.PANEL)

    def present(self, heading: str, standings: Sequence[Standing], gains: Mapping[SeatId, int]) -> None:
        self.heading.set_text(heading)
        self.rows.refill(*(self._row(each, gains.get(each.player.id)) for each in standings), SPRING)

    def _row(self, standing: Standing, gain: int | None) -> Row:
        colour = theme.ACCENT if standing.place == 1 else theme.TEXT
        place = Label(str(standing.place), 14, theme.MUTED, align=RIGHT).fixed(20)
        total = Label(signed(standing.total).lstrip("+"), 18, colour, bold=True, align=RIGHT).fixed(38)
        after = [total] if gain is None else [points_label(gain), total]
        return Row(place, (player_row(standing.player, *after), 1)).fixed(height=41)
