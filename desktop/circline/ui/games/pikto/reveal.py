"""The end of a Pikto round: the word, and every board."""

from circline.games.pikto.values import PiktoOutcome
from circline.room.model.scoresheet import FinishedRound
from circline.ui.games.pikto.table import face_up, fewest_first
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, tr
from circline.ui.room.boards import BoardTile, Tiles
from circline.ui.room.handle import RoomHandle
from circline.ui.room.page import RevealPage


class Reveal(RevealPage[PiktoOutcome]):
    def __init__(self, room: RoomHandle, round_: FinishedRound) -> None:
        super().__init__(room, round_)
        attempts = {attempt.board: attempt for attempt in self.outcome.attempts}
        self.tiles = {}
        for tally in fewest_first(self.outcome.tallies):
            attempt = attempts.get(tally.seat)
            tile = self.tiles[tally.seat] = BoardTile(room, tally.seat)
            tile.board = round_.board(tally.seat)
            tile.show_face(face_up(tally.count, attempt, lit=bool(attempt and attempt.right)))
            if attempt is None:
                tile.replay(round_.boards.get(tally.seat, ()), 2)
        self.word = Label(self.outcome.word.text, 40, theme.ACCENT, bold=True, align=CENTRE).fixed(height=56)
        self.add(self.word, (Tiles(self.tiles.values()), 1))

    def prompt(self) -> str:
        outcome, guesser = self.outcome, self.room.name(self.outcome.guesser)
        if not outcome.solved:
            return tr("{guesser} didn’t get it. Nobody scores.", guesser=guesser)
        drawer = outcome.attempts[-1].board
        points = {"theirs": outcome.points[outcome.guesser], "drawers": outcome.points[drawer]}
        text = "{guesser} got it: +{theirs}. {drawer} drew it: +{drawers}."
        return tr(text, guesser=guesser, drawer=self.room.name(drawer), **points)
