"""The gallery: every game kept on this laptop, the latest first, and the player's personal bests."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from circline.errors import CirclineError
from circline.storage.games import game_paths, read_header
from circline.storage.memory import load_memory
from circline.ui.export.game_summary import DrawingSummary
from circline.ui.kit.box import SPRING, Column
from circline.ui.kit.inputs import Choice
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen, Window
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, current_language, tr
from circline.ui.screens.gallery.drawing_screen import DrawingScreen
from circline.ui.screens.gallery.game import SavedGame, ask_to_delete
from circline.ui.screens.gallery.paging import PagedGrid
from circline.ui.screens.gallery.tiles import DamagedTile, DrawingTile, GameTile

_COLUMNS, _ROWS = 5, 2
_PER_PAGE = _COLUMNS * _ROWS


class GalleryTab(Enum):
    GAMES = auto()
    BESTS = auto()


class Gallery(Screen):
    def __init__(self, app_window: Window) -> None:
        super().__init__(app_window)
        self._tab = GalleryTab.GAMES
        self._paths: list[Path] = []
        # Damage past a file's first line comes to light only when it is opened.
        self._damage: dict[Path, str] = {}
        self.pages = PagedGrid(self._show_page)
        self.tabs = Choice(
            {GalleryTab.GAMES: tr("Games"), GalleryTab.BESTS: tr("Personal bests")}, self._choose, size=16
        )
        self.tabs.show_chosen(self._tab)
        self.add(self.title_bar(tr("Gallery"), self.tabs), (self.pages, 1))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._list_again()

    @cached_property
    def _bests(self) -> list[DrawingSummary]:
        bests = sorted(
            load_memory(self.app_window.home).bests,
            key=lambda best: (len(best.shapes), current_language().word(best.word).casefold()),
        )
        return list(map(DrawingSummary.of_best, bests))

    def _choose(self, tab: GalleryTab) -> None:
        self._tab = tab
        self._list_again(page=0)

    def _list_again(self, page: int | None = None) -> None:
        self._paths = game_paths(self.app_window.home)
        self.pages.set_count(math.ceil(self._count() / _PER_PAGE), page)

    def _count(self) -> int:
        return len(self._paths if self._tab == GalleryTab.GAMES else self._bests)

    def _show_page(self, page: int) -> None:
        if not (shown := range(self._count())[page * _PER_PAGE :][:_PER_PAGE]):
            self.pages.lay_out("", [_when_empty(self._tab)], 1, 1)
            return
        tile: Callable[[int], QWidget] = self._game_tile if self._tab == GalleryTab.GAMES else self._best_tile
        caption = tr("{first}–{last} of {count}", first=shown[0] + 1, last=shown[-1] + 1, count=self._count())
        self.pages.lay_out(caption, list(map(tile, shown)), _COLUMNS, _ROWS)

    def _game_tile(self, index: int) -> QWidget:
        path = self._paths[index]
        on_tap = partial(self._open, path)
        if path in self._damage:
            return DamagedTile(self._damage[path], on_tap)
        try:
            return GameTile(read_header(path), on_tap)
        except CirclineError as error:
            return DamagedTile(error.translated(tr), on_tap)

    def _best_tile(self, index: int) -> QWidget:
        def follow(last: int) -> None:
            self.pages.scrubber.setValue(last // _PER_PAGE)

        return DrawingTile(
            self._bests[index], lambda: self.app_window.open(DrawingScreen(self.app_window, self._bests, index, follow))
        )

    def _open(self, path: Path) -> None:
        self._damage.pop(path, None)
        try:
            self.app_window.open(SavedGame(self.app_window, path))
        except CirclineError as error:
            self._damage[path] = error.translated(tr)
            self._list_again()
            ask_to_delete(
                self.app_window, path, tr("This game cannot be opened"), error.translated(tr), self._list_again
            )


def _when_empty(tab: GalleryTab) -> Column:
    if tab == GalleryTab.GAMES:
        title, text = tr("Your wall is waiting"), tr("Finish a game, and every drawing from it will hang here.")
    else:
        title = tr("No personal bests yet")
        text = tr("When a drawing of yours is guessed, it is kept here until you do that word with fewer objects.")
    words = Label(title, 30, bold=True, align=CENTRE), Label(text, 18, theme.MUTED, align=CENTRE)
    return Column(SPRING, _Frames().fixed(height=220), *words, SPRING)


class _Frames(Widget):
    """Three pictures pinned up askew."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for icon, x, y, tilt in (("star", -200, 10, -8), ("crown", 200, 10, 7), ("logo", 0, -8, -1)):
                painter.resetTransform()
                painter.translate(self.width() / 2 + self.px(x), self.height() / 2 + self.px(y))
                painter.rotate(tilt)
                painter.scale(self.zoom, self.zoom)
                fill_rounded(painter, QRectF(-88, -66, 176, 132), theme.PAPER, 8)
                fill_rounded(painter, QRectF(-8, -73, 16, 16), theme.ACCENT, 8)
                paint_icon(painter, QRectF(-50, -46, 100, 100), icon, theme.INK, 0.8)
