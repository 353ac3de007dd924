"""Correcting the last round: the host's dialog, and what everyone is told of it and of late starts."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from circline.games.rules import Outcome, SeatId
from circline.i18n.numbers import plain, signed
from circline.present.game import presenter_of
from circline.present.parts.controls import Button, Dialog, Send, ShowDialog, Tone, Weight
from circline.present.parts.lobby import Setting
from circline.present.parts.page import Form
from circline.present.viewer import Viewer, sentences
from circline.room.model.corrections import MAX_CORRECTIONS
from circline.room.model.scoresheet import FinishedRound
from circline.room.protocol.commands import Correct
from circline.room.protocol.scene import Hold, Playing, Podium, Revealing

_CHANGES_LISTED = 3


def correct_button(viewer: Viewer) -> Iterator[Button]:
    if can_correct(viewer):
        yield Button("correct", viewer.tr("Fix scores"), (ShowDialog(Dialog.CORRECTION),), icon="pen")


def can_correct(viewer: Viewer) -> bool:
    """A reveal without verdicts builds up to its scores, which the dialog would give away."""
    round_ = _last_round(viewer)
    if not (viewer.is_host and round_ and round_.outcome and (match := viewer.room_state.match) and match.is_scored):
        return False
    return not isinstance(viewer.scene.stage, Revealing) or bool(viewer.room_state.rules.verdicts(round_.outcome))


def correction_form(viewer: Viewer) -> Form | None:
    round_, match, tr = _last_round(viewer), viewer.room_state.match, viewer.tr
    if not (can_correct(viewer) and round_ and round_.outcome and match):
        return None
    outcome, as_played = round_.outcome, round_.as_played or round_.outcome
    verdicts, may_correct = match.rules.verdicts(as_played), len(match.corrections) < MAX_CORRECTIONS

    def button(key: str, label: str, command: Correct, *, checked: bool | None = None) -> Button:
        return Button(key, label, (Send(command),), enabled=may_correct, checked=checked)

    def row(seat: SeatId) -> Setting:
        buttons = [button(f"{change:+} {seat}", signed(change), Correct(round_.id, seat, change)) for change in (-1, 1)]
        if seat in verdicts:
            stands, label = _has_same_facts(verdicts[seat], outcome), tr(presenter_of(match.game).verdict)
            buttons.insert(
                0, button(f"verdict {seat}", label, Correct(round_.id, None if stands else seat), checked=stands)
            )
        points, before = outcome.points[seat], as_played.points[seat]
        tone = Tone.PLAIN if points == before else Tone.ACCENT
        return Setting(f"seat {seat}", viewer.name(seat), plain(points), tone, tuple(buttons))

    text = tr("Everyone sees each change. The game waits until you are done.")
    if not may_correct:
        text = tr("This game has had as many corrections as it can hold.")
    close = Button("close", tr("Done"), (ShowDialog(),), weight=Weight.SUGGESTED)
    return Form(tr("Points in round {n}", n=len(match.rounds)), text, tuple(map(row, round_.players)), close)


def prompt_with_remarks(viewer: Viewer, prompt: str) -> str:
    """Whatever has moved the last round's scores, other than play, matters more than the page's own prompt."""
    if (round_ := _last_round(viewer)) is None:
        return prompt
    if isinstance(viewer.scene.stage, Podium):
        return sentences(prompt, viewer.tr("The host corrected the last round.") if _changes(round_) else "")
    if changes := _changes(round_):
        return _corrected(viewer, changes)
    if viewer.scene.hold is Hold.CORRECTING:
        return viewer.tr("The host is correcting this round.")
    if round_.late_starts and not isinstance(viewer.scene.stage, Revealing):
        return viewer.tr(
            "Missed rounds count as the lowest score: {changes}.", changes=_listed(viewer, round_.late_starts)
        )
    return prompt


def correction_news(before: Viewer, now: Viewer) -> Iterator[str]:
    was, round_ = _last_round(before), _last_round(now)
    if was and round_ and was.id == round_.id and was.outcome != round_.outcome and not now.is_host:
        changes = _changes(round_)
        yield _corrected(now, changes) if changes else now.tr("The host has put the scores back as they were.")


def _last_round(viewer: Viewer) -> FinishedRound | None:
    """None once the next has been dealt."""
    scoresheet = viewer.snapshot.scoresheet
    if scoresheet and scoresheet.finished_rounds and not isinstance(viewer.scene.stage, Playing):
        return scoresheet.finished_rounds[-1]
    return None


def _has_same_facts(one: Outcome, other: Outcome) -> bool:
    return replace(one, points=other.points) == other


def _changes(round_: FinishedRound) -> dict[SeatId, int]:
    if not (round_.outcome and round_.as_played):
        return {}
    changes = {seat: points - round_.as_played.points[seat] for seat, points in round_.outcome.points.items()}
    return {seat: change for seat, change in changes.items() if change}


def _corrected(viewer: Viewer, changes: Mapping[SeatId, int]) -> str:
    return viewer.tr("The host corrected this round: {changes}.", changes=_listed(viewer, changes))


def _listed(viewer: Viewer, changes: Mapping[SeatId, int]) -> str:
    if len(changes) > _CHANGES_LISTED:
        return viewer.ntr("{n} player", "{n} players", len(changes))
    return viewer.language.listed(
        [
            viewer.tr("{name} {points}", name=viewer.name(seat), points=signed(change))
            for seat, change in changes.items()
        ]
    )
