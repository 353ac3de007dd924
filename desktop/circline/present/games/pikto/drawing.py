"""Pikto up to the last stroke: turning away, the card and its die, and drawing in private."""

from msgspec.structs import replace

from circline.games.moves import Ready, Swap
from circline.games.pikto.values import DrawerView, OutsideView, Reading, TurningAway
from circline.present.game import Content
from circline.present.games.pikto.guessing import guessing
from circline.present.parts.boards import ObjectCount, ReadyCheck, RolledCard
from circline.present.parts.controls import Role, Text, Tone, Weight
from circline.present.parts.page import Beside, Notice, Stack
from circline.present.rounds import PlayViewer
from circline.present.teams import team_name
from circline.present.viewer import sentences


def play(viewer: PlayViewer) -> Content:
    match view := viewer.view:
        case OutsideView(phase=TurningAway()):
            content = _turning_away(viewer, view)
        case DrawerView(phase=Reading()):
            content = _reading(viewer, view)
        case DrawerView() if viewer.stage.may_draw:
            content = _drawing(viewer, view)
        case DrawerView() | OutsideView():
            content = guessing(viewer, view)
        case _:
            raise TypeError(view)
    return replace(content, prompt=_in_the_room(viewer, view, content.prompt))


def _in_the_room(viewer: PlayViewer, view: DrawerView | OutsideView, prompt: str) -> str:
    """The prompt, with whose turn or which table it is about."""
    tr, seats, awaited = viewer.tr, {view.guesser, *view.drawers}, viewer.stage.awaited
    if viewer.me not in seats and (team := viewer.player(view.guesser).team):
        return sentences(tr("{team} is playing.", team=team_name(viewer.language, team)), prompt)
    if not view.table:
        return prompt
    if viewer.is_playing and viewer.me not in seats:
        return tr("Your table has finished. Watch this one until it has too.")
    if awaited and seats.isdisjoint(awaited):
        prompt = viewer.waiting()
    return tr("Table {n}. {text}", n=view.table, text=prompt)


def _turning_away(viewer: PlayViewer, view: OutsideView) -> Content:
    tr = viewer.tr
    prompt = (
        tr("The drawers get their word when you tap the button.")
        if viewer.me in viewer.stage.awaited
        else viewer.waiting()
    )
    if viewer.me != view.guesser:
        title = tr("{name} is the guesser", name=viewer.name(view.guesser))
        notice = Notice("eye-shut", title, tr("The word appears once they have turned away from your screens."))
        return Content("turning-away", notice, prompt, onward=tr("Show the word"))
    if viewer.device.is_practice:
        title, label = tr("You’re the guesser"), tr("I’m ready")
        text = tr("The computers will draw the word. Among friends, you would turn away from their screens now.")
    else:
        title, label = tr("You’re the guesser. Turn away!"), tr("I’ve turned away")
        text = tr("The word is about to appear on the other screens. Turn so that you can see only this one.")
    return Content("turning-away", Notice("eye-shut", title, text, (viewer.ready_button(label, Ready()),)), prompt)


def _reading(viewer: PlayViewer, view: DrawerView) -> Content:
    tr, guesser = viewer.tr, viewer.name(view.guesser)
    card = RolledCard(tuple(map(viewer.word, view.card)), view.roll)
    if viewer.has_hidden_secret:
        card = RolledCard((), 0, tr("The card is hidden."))
    swap = viewer.button("swap", tr("I don’t know this word"), Swap(), icon="redo", weight=Weight.MINOR)
    ready = viewer.ready_button(tr("I’m ready"), Ready())
    footer = ReadyCheck((viewer.ready_list(view.drawers),), ready, (viewer.secret(view.word), swap))
    if viewer.me not in viewer.stage.awaited:
        prompt = viewer.waiting()
    elif view.swapped:
        prompt = tr("The word has been swapped. Keep it from {name}!", name=guesser)
    else:
        prompt = tr("Keep the word from {name}!", name=guesser)
    return Content("card", Stack((card,), footer=footer), prompt, onward=tr("Start now"))


def _drawing(viewer: PlayViewer, view: DrawerView) -> Content:
    tr = viewer.tr
    side = (
        viewer.secret(view.word),
        ObjectCount(in_full=True),
        Text(tr("The drawing of the fewest objects is shown first."), Role.HINT, Tone.MUTED),
        viewer.ready_list(view.drawers),
        viewer.done_button(tr("turn my board face down")),
    )
    prompt = tr("Make {name} guess it, with as few objects as you dare.", name=viewer.name(view.guesser))
    return Content("sketching", Beside(viewer.my_board(), side), prompt)
