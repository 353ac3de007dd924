"""A person who plays any game at random, offline too, and in a way that scores points."""

from circline.games.kontour import values as kontour
from circline.games.moves import Done, Ready
from circline.games.pictomania import values as pictomania
from circline.games.pikto import values as pikto
from circline.games.whispers import values as whispers
from circline.geometry.shapes import Segment
from circline.room.protocol.scene import Playing


class RandomPlayer:
    def __init__(self, person, rng):
        self._person, self._rng, self._asleep_in = person, rng, None

    def wake(self):
        person = self._person
        if self._asleep_in is not person.process and self._is_in_play():
            self._asleep_in = person.process
            person.process.call_later(self._rng.uniform(1, 6), self._move)

    def _is_in_play(self):
        snapshot = self._person.snapshot
        stage = snapshot and snapshot.scene.stage
        return isinstance(stage, Playing) and snapshot.me in stage.players and snapshot.in_flight < 4

    def _move(self):
        self._asleep_in, person = None, self._person
        if self._is_in_play() and (move := self._choose(person.stage, person.seat)) is not None:
            person.session.submit(person.stage.round, move)
        self.wake()

    def _choose(self, stage, me):
        rng, board = self._rng, self._person.board
        if stage.may_draw and board.count < 4 and rng.random() < (0.25 if board.count else 0.9):
            start = rng.randint(100, 1900), rng.randint(100, 2900)
            return board.draw([Segment(start, (rng.randint(2000, 3900), rng.randint(100, 2900)))])
        match view := stage.view:
            case pictomania.RacingView() if stage.may_draw:
                return rng.choice([Done(), *[pictomania.Guess(rng.choice(view.table.seats), rng.randint(1, 7))] * 2])
            case pikto.DrawerView(phase=pikto.Guessing(shown=shown, standing=None)):
                return pikto.Verdict(shown[-1], right=rng.random() < 0.6)
            case pikto.OutsideView(phase=pikto.Guessing(shown=shown, standing=None)):
                return pikto.Answer(shown[-1], "a hunch")
            case kontour.ChoosingView():
                return kontour.Choose(hard=rng.random() < 0.7)
            case kontour.ArtistView(credited=None):
                return kontour.Credit(rng.choice(view.guessers))
            case kontour.GuesserView():
                return kontour.Answer("a hunch") if rng.random() < 0.2 else None
            case whispers.StartingView():
                return rng.choice([whispers.Pick(rng.randrange(3)), whispers.Write(0, "a hunch")])
            case whispers.DescribingView(progress):
                return whispers.Write(progress.step, rng.choice(["a hunch", "a wild guess"]))
            case whispers.ShowingView(is_voting=True, has_voted=False):
                return whispers.Vote(view.chain, rng.choice([None, *range(len(view.steps))]))
            case whispers.ShowingView():
                return view.next if me in stage.awaited else None
        if me in stage.awaited:
            return Done(stage.board_number) if stage.may_draw else Ready()
        return None
