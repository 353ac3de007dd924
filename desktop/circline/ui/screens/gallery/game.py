"""A saved game: its result and awards on the first page, then its rounds."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from circline.errors import cause_of
from circline.games.rules import SeatId
from circline.steps import finished
from circline.storage.games import game_path, is_large, read_header
from circline.ui.export.game_summary import ChainSummary, DrawingSummary, GameSummary, RoundSummary, date_of
from circline.ui.export.html import game_page
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen, Window
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, tr
from circline.ui.screens.gallery.chain_screen import ChainScreen
from circline.ui.screens.gallery.drawing_screen import DrawingScreen
from circline.ui.screens.gallery.exporting import export
from circline.ui.screens.gallery.opening import OpeningGame, summary_in_steps, verdict_banner
from circline.ui.screens.gallery.paging import PagedGrid
from circline.ui.screens.gallery.standings import StandingsPanel
from circline.ui.screens.gallery.tiles import AwardTile, ChainTile, DrawingTile

_SHARING_A_PAGE = 8
"""Rounds, where each has only one drawing."""
_MOST_DRAWINGS = 8
"""On a page. A round with more takes several."""


class SavedGame(Screen):
    def __init__(self, app_window: Window, path: Path, *, at_drawings: bool = False) -> None:
        """Raises `FileError`, except for damage that is found only while a large game is being read."""
        header = read_header(path)
        game_summary = None if is_large(path) else finished(summary_in_steps(path, header))
        super().__init__(app_window)
        self._path, self._at_drawings = path, at_drawings
        self._export_button = Button(tr("Export as a web page"), self._export, icon="export", key="Ctrl+E")
        self._hint = Label(size=15, colour=theme.MUTED)
        actions = [self._export_button]
        # A file that was opened from anywhere else is not the gallery's to delete.
        if path.resolve().parent == game_path(app_window.home, header.match).resolve().parent:
            actions.insert(0, Button(tr("Delete"), self._ask_to_delete, icon="bin", key="Del"))
        game = tr(header.match.rules.title)
        title = self.title_bar(f"{game} · {date_of(header.saved)}", self._hint, *actions)
        self._body = Row(gap=10)
        self.add(title, (self._body, 1))
        if game_summary is None:
            self._export_button.setEnabled(False)
            self._body.add(OpeningGame(path, header, self._show_game))
        else:
            self._show_game(game_summary)

    def _show_game(self, game_summary: GameSummary) -> None:
        self.game_summary = game_summary
        self._awards = game_summary.awards_given()
        self._spreads = list(_spreads(game_summary.rounds))
        self.standings, self.pages = StandingsPanel(game_summary).fixed(320), PagedGrid(self._show_page)
        self._body.refill(self.standings, (self.pages, 1))
        self.standings.setVisible(game_summary.scoresheet.match.is_scored)
        self.pages.set_count(1 + len(self._spreads), page=1 if self._at_drawings else 0)
        self._export_button.setEnabled(True)

    def _show_page(self, page: int) -> None:
        self.pages.next.set_caption(tr("Next") if page else tr("Rounds"))
        self.pages.next.set_look(Look.PLAIN if page else Look.PRIMARY)
        has_drawings = page or any(award.drawing for award in self._awards)
        self._hint.set_text(tr("Tap a drawing to replay it.") if has_drawings else "")
        if page:
            self._show_rounds(self._spreads[page - 1])
        else:
            self._show_result()

    def _show_result(self) -> None:
        game_summary = self.game_summary
        self.standings.present(
            tr("Final standings") if game_summary.winners else tr("Standings"), len(game_summary.rounds), {}
        )
        extent = Label(game_summary.extent, 16, theme.MUTED)
        banner = verdict_banner(game_summary.scoresheet.match, game_summary.winners, extent)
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
