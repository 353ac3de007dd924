"""The end of a Pikto round: the word, and every board."""

from circline.games.pikto.pieces import Played
from circline.room.scoresheet import Chapter
from circline.ui import theme
from circline.ui.games.pikto.table import face_up, fewest_first
from circline.ui.kit.label import Label
from circline.ui.room.boards import BoardTile, Tiles
from circline.ui.room.handle import Room
from circline.ui.room.page import RevealPage
from circline.ui.text import CENTRE, tr


class Reveal(RevealPage[Played]):
    def __init__(self, room: Room, chapter: Chapter) -> None:
        super().__init__(room, chapter)
        attempts = {attempt.board: attempt for attempt in self.outcome.attempts}
        self.tiles = {}
        for tally in fewest_first(self.outcome.tallies):
            attempt = attempts.get(tally.seat)
            tile = self.tiles[tally.seat] = BoardTile(room, tally.seat)
            tile.board = chapter.board(tally.seat)
            tile.show_face(face_up(tally.count, attempt, lit=bool(attempt and attempt.right)))
            if attempt is None:
                tile.replay(chapter.boards.get(tally.seat, ()), 2)
        self.word = Label(self.outcome.word, 40, theme.ACCENT, bold=True, align=CENTRE).fixed(height=56)
        self.add(self.word, (Tiles(self.tiles.values()), 1))

    def prompt(self) -> str:
        outcome, guesser = self.outcome, self.room.name(self.outcome.guesser)
        if not outcome.solved:
            return tr("{guesser} didn’t get it. Nobody scores.", guesser=guesser)
        drawer = outcome.attempts[-1].board
        points = {"theirs": outcome.points[outcome.guesser], "drawers": outcome.points[drawer]}
        text = "{guesser} got it: +{theirs}. {drawer} drew it: +{drawers}."
        return tr(text, guesser=guesser, drawer=self.room.name(drawer), **points)
