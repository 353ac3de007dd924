"""Pikto's boards: face down, then counted, then turned over one by one for the guesser, and at last all shown.

The guesser sits beside the drawers' screens, so none of them shows the word or an unturned board by itself.
"""

from msgspec.structs import replace

from circline.games.pikto.values import (
    Answer,
    Attempt,
    Counting,
    DrawerView,
    Drawing,
    Guessing,
    OutsideView,
    Overturn,
    Pass,
    Phase,
    PiktoOutcome,
    TablesOutcome,
    Tally,
    Verdict,
    fewest_first,
    order_of_showing,
)
from circline.games.rules import SeatId
from circline.present.game import Content
from circline.present.parts.boards import Tile, Tiles
from circline.present.parts.controls import Role, Text, Tone, Weight
from circline.present.parts.page import Cue, Sound, Stack, Toolbar
from circline.present.rounds import PlayViewer, RevealViewer, RoundViewer
from circline.present.slideshow import slideshow
from circline.present.viewer import sentences


def guessing(viewer: PlayViewer, view: DrawerView | OutsideView) -> Content:
    phase, prompt = view.phase, _prompt(viewer, view)
    if isinstance(phase, Counting | Guessing):
        tiles = tuple(_counted_tile(viewer, phase, tally) for tally in fewest_first(phase.tallies))
    else:
        tiles = tuple(_uncounted_tile(viewer, phase, seat) for seat in view.drawers)
    if isinstance(view, OutsideView) and not isinstance(phase, Counting | Guessing):
        return Content("boards", Stack((slideshow(viewer), Tiles("all", tiles))), prompt)
    if not isinstance(phase, Guessing):
        return Content("boards", Stack((Tiles("all", tiles),)), prompt)
    latest = Tiles("latest", tuple(tile for tile in tiles if tile.lit))
    sounds: tuple[Sound, ...] = ()
    if (attempt := phase.standing) is not None:
        sounds = (Sound(Cue.RIGHT if attempt.right else Cue.WRONG, f"{viewer.round} {attempt.board}"),)
    body = Stack((latest, Tiles("all", tiles)), footer=_toolbar(viewer, view, phase))
    return Content("boards", body, prompt, sounds=sounds)


def reveal(viewer: RevealViewer) -> Content:
    assert isinstance(viewer.outcome, PiktoOutcome | TablesOutcome)
    played = max(viewer.outcome.tables, key=lambda table: viewer.me in table.points)
    attempts = {attempt.board: attempt for attempt in played.attempts}

    def tile(tally: Tally) -> Tile:
        attempt = attempts.get(tally.seat)
        face_up = _face_up(viewer, tally, attempt, lit=bool(attempt and attempt.right))
        return face_up if attempt else replace(face_up, replay=2)

    tiles = Tiles("all", tuple(map(tile, fewest_first(played.tallies))))
    prompt = viewer.tr("{guesser} didn’t get it. Nobody scores.", guesser=viewer.name(played.guesser))
    if played.solved:
        prompt = viewer.who_scored(played.guesser, played.attempts[-1].board)
    return Content("reveal", Stack((tiles,), Text(viewer.word(played.word), Role.HEADLINE, Tone.ACCENT)), prompt)


def _uncounted_tile(viewer: PlayViewer, phase: Phase, seat: SeatId) -> Tile:
    if isinstance(phase, Drawing) and seat in phase.finished:
        return replace(viewer.tile(seat, viewer.tr("done"), Tone.GOOD), back="tick")
    status = viewer.tr("drawing…") if isinstance(phase, Drawing) else viewer.tr("reading…")
    return replace(viewer.tile(seat, status), back="pen")


def _counted_tile(viewer: PlayViewer, phase: Counting | Guessing, tally: Tally) -> Tile:
    if isinstance(phase, Counting) or tally.seat not in phase.shown:
        status = viewer.objects(tally.count) if tally.count else viewer.tr("empty: skipped")
        return replace(viewer.tile(tally.seat, status), back=str(tally.count))
    attempt = next((each for each in phase.attempts if each.board == tally.seat), None)
    tile = _face_up(viewer, tally, attempt, lit=tally.seat == phase.shown[-1])
    return replace(tile, replay=min(0.5 + tally.count * 0.2, 2.5)) if tile.lit else tile


def _face_up(viewer: RoundViewer, tally: Tally, attempt: Attempt | None, *, lit: bool) -> Tile:
    tile = viewer.tile(tally.seat, viewer.objects(tally.count), lit=lit)
    if attempt is None:
        return tile
    return replace(
        tile, said=viewer.tr("passed") if attempt.passed else viewer.word(attempt.guess), verdict=attempt.right
    )


def _toolbar(viewer: PlayViewer, view: DrawerView | OutsideView, phase: Guessing) -> Toolbar:
    tr, board, attempt = viewer.tr, phase.shown[-1], phase.standing
    status = Text(_about(viewer, attempt), Role.STATUS, Tone.GOOD if attempt and attempt.right else Tone.BAD)
    if viewer.me == view.guesser:
        is_heard = any(seat not in viewer.room_state.computers for seat in view.drawers)
        purpose = tr("Type your guess, or say it aloud") if is_heard else tr("Type your guess")
        # The field is a new one after each typed answer. A pass leaves the text in it.
        answered = sum(bool(each.text) for each in phase.attempts)
        entry = viewer.answer_entry(f"answer {answered}", purpose, Answer(board, ""))
        return Toolbar((), status, (entry, viewer.button("pass", tr("Pass"), Pass(board))))
    if not isinstance(view, DrawerView):
        return Toolbar((), status)
    verdicts = (
        viewer.button("right", tr("Right"), Verdict(board, right=True), icon="tick", weight=Weight.WIDE, shortcut="R"),
        viewer.button(
            "wrong", tr("Wrong"), Verdict(board, right=False), icon="close", weight=Weight.WIDE, shortcut="W"
        ),
    )
    # Overturn keeps a place of its own beside them, so a late tap meant for Right or Wrong cannot land on it.
    label = tr("No, it was wrong") if attempt and attempt.right and not attempt.final else tr("Count it as right")
    overturn = viewer.button("overturn", label, Overturn(board), weight=Weight.SUGGESTED, shortcut="O")
    if attempt and attempt.near and overturn.enabled:
        status = Text(tr("“{guess}” is close.", guess=viewer.word(attempt.guess)), Role.STATUS, Tone.ACCENT)
    time_left = viewer.time_to_object() if overturn.enabled else ()
    return Toolbar((viewer.secret(view.word, hidden_during="guessing"),), status, (*time_left, overturn, *verdicts))


def _about(viewer: PlayViewer, attempt: Attempt | None) -> str:
    tr = viewer.tr
    if attempt is None:
        return ""
    if attempt.passed:
        return tr("Passed")
    if not attempt.text:
        return tr("Right!") if attempt.right else tr("Wrong.")
    if attempt.right:
        return tr("“{guess}” is right!", guess=viewer.word(attempt.guess))
    return tr("It isn’t “{guess}”.", guess=viewer.word(attempt.guess))


def _prompt(viewer: PlayViewer, view: DrawerView | OutsideView) -> str:
    tr, phase, is_guesser = viewer.tr, view.phase, viewer.me == view.guesser
    if isinstance(phase, Counting):
        return tr("The counts are in. The fewest objects are shown first.")
    if not isinstance(phase, Guessing):
        return sentences(tr("Keep your eyes on this screen.") if is_guesser else "", viewer.waiting())
    if phase.standing is not None:
        if phase.standing.right:
            return tr("That’s it!")
        if phase.standing.text and not phase.standing.final:
            return tr("The drawers may still count it as right.")
        is_last = len(phase.shown) == len(order_of_showing(phase.tallies))
        return tr("That was the last.") if is_last else tr("Here comes the next one.")
    if is_guesser:
        return tr("What is it? You get one guess for each drawing.")
    if viewer.me in view.drawers and viewer.player(view.guesser).computer is None:
        return tr("If {name} says a guess aloud, tap Right or Wrong.", name=viewer.name(view.guesser))
    return tr("{name} is guessing.", name=viewer.name(view.guesser))
