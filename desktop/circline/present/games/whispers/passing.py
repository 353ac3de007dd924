"""Whispers while the chains go round: starting one, drawing, describing, and waiting for the others."""

from msgspec.structs import replace

from circline.games.moves import Done
from circline.games.whispers.values import (
    MAX_TEXT_LENGTH,
    DescribingView,
    DrawingView,
    Pick,
    ShowingView,
    StartingView,
    StepProgress,
    WaitingView,
    Write,
)
from circline.present.game import Content
from circline.present.games.whispers.showing import showing
from circline.present.parts.boards import ObjectCount, Tiles
from circline.present.parts.controls import Entry, Role, Text, Tone, Weight
from circline.present.parts.page import Beside, Cue, Notice, Sound, Stack
from circline.present.rounds import PlayViewer
from circline.present.slideshow import slideshow

_REPLAY_SECONDS = 1.5


def play(viewer: PlayViewer) -> Content:
    match viewer.view:
        case StartingView() as view:
            return _starting(viewer, view)
        case DrawingView() as view:
            return _drawing(viewer, view)
        case DescribingView() as view:
            return _describing(viewer, view)
        case WaitingView() as view:
            return _waiting(viewer, view)
        case ShowingView() as view:
            return showing(viewer, view)
    raise TypeError(viewer.view)


def _starting(viewer: PlayViewer, view: StartingView) -> Content:
    tr = viewer.tr
    notice = Notice(
        "pen",
        tr("Start a chain"),
        tr("Somebody will have to draw this."),
        buttons=tuple(
            viewer.button(f"offer {n}", viewer.unless_hidden(offer), Pick(n), weight=Weight.CHOICE)
            for n, offer in enumerate(view.offers)
        ),
        footer=(_entry(viewer, "phrase", tr("Or write your own"), view.progress), viewer.hide_button()),
    )
    return Content("starting", notice, tr("Pick a phrase or write one. Keep it from your neighbours!"))


def _drawing(viewer: PlayViewer, view: DrawingView) -> Content:
    tr = viewer.tr
    side = (
        Text(viewer.unless_hidden(view.text), Role.HEADLINE, Tone.ACCENT),
        viewer.hide_button(),
        ObjectCount(),
        Text(_how_far(viewer, view.progress), Role.HINT, Tone.MUTED),
        viewer.done_button(tr("pass it on")),
    )
    prompt = tr("Draw it for the next player. No letters or digits!")
    return Content(f"drawing {view.progress.step}", Beside(viewer.my_board(), side), prompt)


def _describing(viewer: PlayViewer, view: DescribingView) -> Content:
    tr, step = viewer.tr, view.progress.step
    tile = replace(viewer.tile(view.board), status="", replay=_REPLAY_SECONDS)
    side = (
        Text(tr("What is this?"), Role.HEADLINE, Tone.ACCENT),
        _entry(viewer, "description", tr("Describe the drawing"), view.progress),
        Text(_how_far(viewer, view.progress), Role.HINT, Tone.MUTED),
        viewer.button("pass", tr("No idea: hand it on"), Done(step), icon="skip", weight=Weight.MINOR),
    )
    prompt, sounds = tr("Say what you see. A wild guess is welcome."), (Sound(Cue.ROUND_START, f"describing {step}"),)
    return Content(f"describing {step}", Beside(Tiles("handed", (tile,)), side), prompt, sounds=sounds)


def _waiting(viewer: PlayViewer, view: WaitingView) -> Content:
    tr = viewer.tr
    if viewer.device.is_big_screen:
        return Content("waiting", Stack((slideshow(viewer),)), _how_far(viewer, view.progress))
    icon, title = ("tick", tr("Passed on")) if view.has_answered else ("eye-shut", tr("The chains are going round"))
    return Content(
        f"waiting {view.progress.step}", Notice(icon, title, _how_far(viewer, view.progress)), viewer.waiting()
    )


def _entry(viewer: PlayViewer, key: str, purpose: str, progress: StepProgress) -> Entry:
    entry = viewer.answer_entry(key, purpose, Write(progress.step, ""))
    is_open = entry.enabled and not viewer.snapshot.pending
    return replace(entry, longest=MAX_TEXT_LENGTH, submit=viewer.tr("Pass it on"), enabled=is_open)


def _how_far(viewer: PlayViewer, progress: StepProgress) -> str:
    figures = {"step": progress.step + 1, "steps": progress.steps, "done": progress.done, "busy": progress.busy}
    return viewer.tr("Step {step} of {steps}. Done so far: {done} of {busy}.", **figures)
