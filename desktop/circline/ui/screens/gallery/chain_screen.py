"""One chain at a time, and the ways to take it along."""

from collections.abc import Callable, Sequence
from functools import partial

from circline.present.parts.chain import Bubble
from circline.ui.export.chain import chain_gif, chain_png
from circline.ui.export.game_summary import ChainSummary, DrawingSummary
from circline.ui.export.postcard import Export
from circline.ui.kit.button import Button
from circline.ui.kit.conversation import ConversationView
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen, Window
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, tr
from circline.ui.screens.gallery.exporting import export
from circline.ui.screens.gallery.paging import Arrow

_FORMATS = {"PNG": chain_png, "GIF": chain_gif}


class ChainScreen(Screen):
    def __init__(
        self, app_window: Window, chains: Sequence[ChainSummary], index: int, view: Callable[[DrawingSummary], object]
    ) -> None:
        super().__init__(app_window)
        self._chains, self._index, self._view = chains, index, view
        self.conversation = ConversationView(lambda board: self.chain.drawings[board].history, self._tapped)
        self._place = Label(size=16, colour=theme.MUTED, align=CENTRE).fixed(110)
        self._previous, self._next = Arrow(-1, self._step), Arrow(1, self._step)
        exports = (Button(name, partial(self._export, name, make), icon="export") for name, make in _FORMATS.items())
        hint = Label(tr("Tap a drawing to replay it."), 15, theme.MUTED)
        self.add(self.title_bar("", hint, *exports, self._previous, self._place, self._next), (self.conversation, 1))
        self._step(0)

    @property
    def chain(self) -> ChainSummary:
        return self._chains[self._index]

    def _step(self, by: int) -> None:
        self._index += by
        self._previous.setEnabled(self._index > 0)
        self._next.setEnabled(self._index < len(self._chains) - 1)
        self._place.set_text(tr("{n} of {count}", n=self._index + 1, count=len(self._chains)))
        self.conversation.show_conversation(self.chain.conversation, tappable=True)

    def _tapped(self, bubble: Bubble) -> None:
        if bubble.board is not None:
            self._view(self.chain.drawings[bubble.board])

    def _export(self, name: str, make: Callable[[ChainSummary], Export]) -> None:
        export(self, self.chain.title, f".{name.lower()}", partial(make, self.chain))
