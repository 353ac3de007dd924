"""A computer at Whispers draws a text that names a word it knows, hands any other on, and describes what it sees."""

from circline.games.moves import Done
from circline.games.strategy import Move, Observation, Strategy
from circline.games.whispers.values import DescribingView, DrawingView, Pick, ShowingView, StartingView, Vote, Write


class WhispersStrategy(Strategy):
    def move(self, observation: Observation) -> Move:
        skills = self.skills
        match view := observation.view:
            case StartingView(offers=offers):
                known = [n for n, offer in enumerate(offers) if skills.word_named_in(offer)]
                return Pick(skills.rng.choice(known or [0]))
            case DrawingView(progress, text):
                word = skills.word_named_in(text)
                return (word and self.next_stroke(word, observation)) or Done(progress.step)
            case DescribingView(progress, board) if self.has_reacted(observation, sure=True):
                return Write(progress.step, self.likeliest(skills.beliefs(observation.board(board)), ())[0])
            case ShowingView(is_voting=True, has_voted=False):
                others = [n for n, step in enumerate(view.steps) if step.seat != observation.me]
                return Vote(view.chain, skills.rng.choice(others) if others else None)
        return None
