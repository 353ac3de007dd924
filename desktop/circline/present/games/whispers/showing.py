"""Whispers' reveal: a chain grows at its first player's pace, and then the room votes."""

from collections.abc import Iterator

from msgspec.structs import replace

from circline.games.whispers.values import ShowingView, Vote
from circline.present.chains import conversation
from circline.present.game import Content
from circline.present.parts.chain import Bubble
from circline.present.parts.controls import Button, Role, Tell, Text, Tone, Weight
from circline.present.parts.page import Cue, Sound, Stack, Toolbar
from circline.present.rounds import PlayViewer


def showing(viewer: PlayViewer, view: ShowingView) -> Content:
    tr = viewer.tr
    told = conversation(viewer.language, viewer.round, view.steps, viewer.player, has_ended=view.has_ended)
    if view.is_voting and viewer.is_playing:
        told = replace(told, bubbles=tuple(_votable(viewer, view, n, each) for n, each in enumerate(told.bubbles)))
    status = Text(tr("Chain {n} of {count}", n=view.chain + 1, count=view.chains), Role.STATUS, Tone.MUTED)
    footer = Toolbar((), status, tuple(_buttons(viewer, view)))
    cue = Cue.RIGHT if view.is_counted or view.steps[-1].matches else Cue.GUESSED
    sounds = (Sound(cue, f"{view.chain} {len(view.steps)} {view.is_counted:d}"),)
    return Content(
        f"chain {view.chain}",
        Stack((told,), footer=footer),
        _prompt(viewer, view),
        tr("Next"),
        sounds,
        invites_reactions=True,
    )


def _votable(viewer: PlayViewer, view: ShowingView, step: int, bubble: Bubble) -> Bubble:
    vote = Vote(view.chain, step)
    if viewer.refusal(vote):
        return replace(bubble, action=(Tell(viewer.tr("You can’t vote for your own step.")),))
    if step == view.my_vote:
        bubble = replace(bubble, remark=viewer.tr("Your vote"), lit=True)
    return replace(bubble, action=viewer.play(vote))


def _buttons(viewer: PlayViewer, view: ShowingView) -> Iterator[Button]:
    tr = viewer.tr
    if view.is_voting and viewer.is_playing:
        no_vote = viewer.button("no-vote", tr("No vote"), Vote(view.chain, None))
        yield replace(no_vote, checked=view.has_voted and view.my_vote is None)
    elif viewer.refusal(view.next) is None:
        label = (
            tr("Next chain") if view.has_ended else tr("How did it end?") if view.is_whole else tr("Show the next step")
        )
        if view.has_ended and view.chain + 1 == view.chains:
            label = tr("Finish")
        yield viewer.button("next", label, view.next, icon="next", weight=Weight.MAIN, shortcut="Space")


def _prompt(viewer: PlayViewer, view: ShowingView) -> str:
    tr, first = viewer.tr, view.steps[0].seat
    if view.is_counted:
        return tr("The votes are in.")
    if view.is_voting and viewer.is_playing and not view.has_voted:
        return tr("Tap the step that you liked best.")
    if view.is_voting:
        return viewer.waiting() or tr("The room is voting.")
    if first == viewer.me:
        return tr("This is your chain. Read it out, and show it at your own pace.")
    return tr("This is {name}’s chain.", name=viewer.name(first))
