"""Playing Whispers step by step, in a `VirtualGame`."""

from circline.games.moves import Done
from circline.games.whispers.values import DescribingView, DrawingView, Passing, StartingView, Write


def answer(person, text):
    """Whatever they were handed: with the text, or with one line more than their seat's number."""
    match person.view:
        case StartingView(progress) | DescribingView(progress):
            assert not person.do(Write(progress.step, text))
        case DrawingView(progress):
            assert not person.draw_lines(person.seat + 1)
            assert not person.do(Done(progress.step))


def play_step(game, text=None, skipping=()):
    """The host moves on without those who are skipped."""
    step = game.state.step
    for person in game.people:
        if person not in skipping and getattr(game.state, "step", None) == step:
            answer(person, text or f"by {person.seat} in {step}")
    if getattr(game.state, "step", None) == step:
        game.move_on()


def play_to_the_reveal(game, text=None, skipping=()):
    while isinstance(game.state, Passing):
        play_step(game, text, skipping)


def show_to_the_end(game):
    """Of the chain that is on show."""
    while not game.state.has_ended:
        game.move_on()


def authors(game):
    """Of the chain that is on show."""
    return [game.people[step.seat] for step in game.state.chains[game.state.chain]]
