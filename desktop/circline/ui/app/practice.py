"""Choosing a game to play against computers. One tap starts it."""

from collections.abc import Callable
from functools import partial

from circline.games.registry import GAMES
from circline.present.game_choice import game_card
from circline.present.parts.controls import Send
from circline.present.seats import STRENGTHS
from circline.room.model.players import Strength
from circline.room.protocol.commands import Start
from circline.ui.kit.box import Column, Row, in_rows
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Choice
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.text import current_language, tr
from circline.ui.room.parts.game_button import GameButton


class PracticeSheet(Sheet):
    def __init__(self, start: Callable[[str, Strength, int], object]) -> None:
        self._start, self._strength = start, Strength.GENTLE
        strength = Choice({each: tr(name) for each, name in STRENGTHS.items()}, self._set_strength)
        strength.show_chosen(self._strength)
        self.whole_game, self.one_round = (
            {name: Button(caption, partial(self._play, name, limit), look=look) for name in GAMES}
            for caption, limit, look in ((tr("Whole game"), 0, Look.PRIMARY), (tr("One round"), 1, Look.PLAIN))
        )
        games = [Column(self._picture(name), self.whole_game[name], self.one_round[name]) for name in GAMES]
        opponents = Row(
            (Label(tr("Three computers play with you. How good should they be?"), 15, theme.MUTED), 1), strength
        )
        super().__init__(tr("Practice"), *in_rows(games, len(games), gap=12), opponents, width=1000)

    def _picture(self, game: str) -> GameButton:
        info = game_card(current_language(), GAMES[game], action=(Send(Start()),))
        return GameButton(info, 220, lambda _: self._play(game, 0))

    def _set_strength(self, strength: Strength) -> None:
        self._strength = strength

    def _play(self, game: str, round_limit: int) -> None:
        self._start(game, self._strength, round_limit)
