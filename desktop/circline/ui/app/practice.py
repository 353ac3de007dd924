"""Choosing a game to play against computers. One tap starts it."""

from collections.abc import Callable
from functools import partial

from circline.games.registry import GAMES
from circline.room.model.room_state import Strength
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Choice
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.controls import in_rows
from circline.ui.room.game_button import GameButton
from circline.ui.room.seats import STRENGTHS


class PracticeSheet(Sheet):
    def __init__(self, start: Callable[[str, Strength, int], object]) -> None:
        self._start, self._strength = start, Strength.GENTLE
        strength = Choice({each: tr(name) for each, name in STRENGTHS.items()}, self._set_strength)
        strength.show_chosen(self._strength)
        self.whole_game, self.one_round = (
            {name: Button(tr(caption), partial(self._play, name, limit), look=look) for name in GAMES}
            for caption, limit, look in (("Whole game", 0, Look.PRIMARY), ("One round", 1, Look.PLAIN))
        )
        games = [
            Column(GameButton(rules, partial(self._play, name, 0), 220), self.whole_game[name], self.one_round[name])
            for name, rules in GAMES.items()
        ]
        opponents = Row(
            (Label(tr("Three computers play with you. How good should they be?"), 15, theme.MUTED), 1), strength
        )
        super().__init__(tr("Practice"), *in_rows(games, len(games), gap=12), opponents, width=840)

    def _set_strength(self, strength: Strength) -> None:
        self._strength = strength

    def _play(self, game: str, round_limit: int) -> None:
        self._start(game, self._strength, round_limit)
