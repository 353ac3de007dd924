"""A saved game: its result and awards on the first page, then its rounds."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from circline.errors import cause_of
from circline.games.rules import SeatId
from circline.storage.games import game_path, load_game, read_header
from circline.ui.export.game_summary import ChainSummary, DrawingSummary, GameSummary, RoundSummary
from circline.ui.export.html import game_page
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Icon, Label, Mark
from circline.ui.kit.window import Screen, Window
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, tr
from circline.ui.screens.gallery.chain_screen import ChainScreen
from circline.ui.screens.gallery.drawing_screen import DrawingScreen
from circline.ui.screens.gallery.exporting import export
from circline.ui.screens.gallery.paging import PagedGrid
from circline.ui.screens.gallery.standings import StandingsPanel
from circline.ui.screens.gallery.tiles import AwardTile, ChainTile, DrawingTile, verdict_icon

_SHARING_A_PAGE = 8
"""Rounds, where each has only one drawing."""
_MOST_DRAWINGS = 8
"""On a page. A round with more takes several."""
_MOST_MARKS = 3


class SavedGame(Screen):
    def __init__(self, app_window: Window, path: Path) -> None:
        """Raises `FileError`."""
        game_summary = GameSummary(load_game(path), read_header(path).saved)
        super().__init__(app_window)
        self.game_summary, self._path = game_summary, path
        self._awards = game_summary.awards_given()
        self._spreads = list(_spreads(game_summary.rounds))
        self.standings, self.pages = StandingsPanel(game_summary).fixed(320), PagedGrid(self._show_page)
        actions = [Button(tr("Export as a web page"), self._export, icon="export", key="Ctrl+E")]
        # A file that was opened from anywhere else is not the gallery's to delete.
        if path.resolve().parent == game_path(app_window.home, game_summary.scoresheet.match).resolve().parent:
            actions.insert(0, Button(tr("Delete"), self._ask_to_delete, icon="bin", key="Del"))
        hint = Label(tr("Tap a drawing to replay it."), 15, theme.MUTED)
        title = self.title_bar(f"{game_summary.title} · {game_summary.date}", hint, *actions)
        self.add(title, (Row(self.standings, (self.pages, 1), gap=10), 1))
        self.standings.setVisible(game_summary.scoresheet.match.is_scored)
        self.pages.set_count(1 + len(self._spreads))

    def _show_page(self, page: int) -> None:
        self.pages.next.set_caption(tr("Next") if page else tr("Rounds"))
        self.pages.next.set_look(Look.PLAIN if page else Look.PRIMARY)
        if page:
            self._show_rounds(self._spreads[page - 1])
        else:
            self._show_result()

    def _show_result(self) -> None:
        game_summary = self.game_summary
        self.standings.present(
            tr("Final standings") if game_summary.winners else tr("Standings"), len(game_summary.rounds), {}
        )
        words = Label(game_summary.verdict, 34, bold=True), Label(game_summary.extent, 16, theme.MUTED)
        banner = Row(
            Icon(verdict_icon(game_summary.scoresheet.match), 56, theme.ACCENT, 1.6),
            (Column(*words, gap=0), 1),
            *(Mark(winner, 64) for winner in game_summary.winners[:_MOST_MARKS]),
            gap=18,
            pad=20,
            fill=theme.PANEL,
        )
        tiles = [
            AwardTile(award, partial(self._view, award.drawing, stay=True) if award.drawing else None)
            for award in self._awards
        ]
        self.pages.lay_out(tr("Result"), tiles, max(len(tiles), 3), 1, banner)

    def _show_rounds(self, rounds: Sequence[RoundSummary]) -> None:
        first, last = rounds[0].number, rounds[-1].number
        gains: Counter[SeatId] = Counter({player.id: 0 for player in self.game_summary.scoresheet.players})
        for each in rounds:
            gains.update({player.id: points for player, points in each.points})
        self.standings.present(tr("After round {n}", n=last), last, gains)
        shared = len(self._spreads[0]) > 1
        tiles: list[ChainTile | DrawingTile | Label] = []
        for each in rounds:
            if each.chains:
                tiles += (ChainTile(one, partial(self._view_chain, one)) for one in each.chains)
            elif each.drawings:
                tiles += (DrawingTile(one, partial(self._view, one), numbered=shared) for one in each.drawings)
            else:
                tiles.append(Label(tr("Round {n} was skipped", n=each.number), 18, theme.MUTED, align=CENTRE))
        cells = len(self._spreads[0]) if shared else len(tiles)
        rows = 1 if cells <= 4 else 2
        count = len(self.game_summary.rounds)
        caption = tr("Rounds {first}–{last} of {count}", first=first, last=last, count=count)
        if first == last:
            caption = tr("Round {n} of {length}", n=first, length=count)
        self.pages.lay_out(caption, tiles, math.ceil(cells / rows), rows)

    def _view(self, drawing: DrawingSummary, *, stay: bool = False) -> None:
        drawings = self.game_summary.drawings
        opened = drawings.index(drawing)

        def follow(index: int) -> None:
            if index != opened and not stay:
                shows_it = [any(drawings[index] in each.drawings for each in spread) for spread in self._spreads]
                self.pages.scrubber.setValue(1 + shows_it.index(True))

        self.app_window.open(DrawingScreen(self.app_window, drawings, opened, follow, self.game_summary.rounds))

    def _view_chain(self, chain: ChainSummary) -> None:
        chains = [one for each in self.game_summary.rounds for one in each.chains]
        self.app_window.open(ChainScreen(self.app_window, chains, chains.index(chain), partial(self._view, stay=True)))

    def _export(self) -> None:
        export(
            self, f"{self.game_summary.title} {self.game_summary.date}", ".html", partial(game_page, self.game_summary)
        )

    def _ask_to_delete(self) -> None:
        text = tr("Its drawings and scores will be gone from this laptop for good. Your personal bests stay.")
        ask_to_delete(self.app_window, self._path, tr("Delete this game?"), text, self.app_window.back)


def _spreads(rounds: Sequence[RoundSummary]) -> Iterator[Sequence[RoundSummary]]:
    """What each page shows: several rounds, one, or a part of one."""
    if all(len(each.drawings) <= 1 and not each.chains for each in rounds):
        yield from (rounds[n : n + _SHARING_A_PAGE] for n in range(0, len(rounds), _SHARING_A_PAGE))
        return
    for each in rounds:
        if each.chains:
            starts = range(0, len(each.chains), _MOST_DRAWINGS)
            yield from ([each._replace(chains=each.chains[n : n + _MOST_DRAWINGS])] for n in starts)
            continue
        count = max(len(each.drawings), 1)
        share = math.ceil(count / math.ceil(count / _MOST_DRAWINGS))
        yield from ([each._replace(drawings=each.drawings[n : n + share])] for n in range(0, count, share))


def ask_to_delete(app_window: Window, path: Path, title: str, text: str, then: Callable[[], object]) -> None:
    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            reason = tr("{name} could not be deleted: {cause}.", name=path.name, cause=cause_of(error))
            app_window.tell(tr("Could not delete the game"), reason)
        else:
            then()

    app_window.ask(title, text, {tr("Delete"): delete, tr("Keep"): None})
