"""Choosing a theme of the built-in words."""

from collections.abc import Callable, Sequence
from functools import partial

from circline.i18n.names import theme_name
from circline.ui.kit.box import Column, Row
from circline.ui.paint import theme
from circline.ui.paint.icons import player_colour
from circline.ui.paint.text import current_language, tr
from circline.ui.screens.decks.tiles import ThemeTile

_IN_A_ROW = 3
_FIRST = "children"


class ThemeChoice(Column):
    def __init__(self, themes: Sequence[str], chosen: str, on_choose: Callable[[str], object]) -> None:
        """The empty theme is the whole deck."""
        super().__init__()
        tiles = {"": ThemeTile(tr("All the words"), "cards", theme.ACCENT, partial(on_choose, ""))}
        for place, code in enumerate(sorted(themes, key=lambda code: code != _FIRST)):
            name = theme_name(code, current_language())
            tiles[code] = ThemeTile(name, f"theme-{code}", player_colour(place), partial(on_choose, code))
        for code, tile in tiles.items():
            tile.setChecked(code == chosen)
        shares = [(tile, 1) for tile in tiles.values()]
        self.add(*((Row(*shares[start : start + _IN_A_ROW]), 1) for start in range(0, len(shares), _IN_A_ROW)))
