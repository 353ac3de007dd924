"""Pikto's table: boards face down, then counted, then turned over one by one for the guesser.

The guesser sits beside these screens, so none shows the word or an unturned board by itself.
"""

from collections.abc import Callable
from functools import partial

from circline.games.moves import MAX_ANSWER_LENGTH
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
    Tallies,
    Verdict,
    order_of_showing,
)
from circline.games.rules import Action, SeatId
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE, objects, tr
from circline.ui.room.boards import BoardTile, Face, Tiles
from circline.ui.room.controls import SecretWord
from circline.ui.room.handle import RoomHandle
from circline.ui.room.page import PlayPage
from circline.ui.system.sound import Cue


class TablePage(PlayPage[DrawerView | OutsideView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self._latest: SeatId | None = None
        self._standing: Attempt | None = None
        self.tiles = {seat: BoardTile(room, seat) for seat in self.view.drawers}
        self.large: BoardTile | None = None
        self._grid, self._spotlight = Tiles(self.tiles.values()), Column()
        self.said = Label(size=20, bold=True, align=CENTRE)
        heard = any(room.player(seat).computer is None for seat in self.view.drawers)
        purpose = tr("Type your guess, or say it aloud") if heard else tr("Type your guess")
        self.answer = Field(purpose, self._answer, longest=MAX_ANSWER_LENGTH)
        self.guess = Button(tr("Guess"), self._answer, look=Look.PRIMARY)
        self.pass_ = Button(tr("Pass"), lambda: self._about_latest(Pass))
        self.secret = SecretWord(hidden=True)
        self.right = Button(tr("Right"), lambda: self._about_latest(partial(Verdict, right=True)), icon="tick", key="R")
        self.wrong = Button(
            tr("Wrong"), lambda: self._about_latest(partial(Verdict, right=False)), icon="close", key="W"
        )
        self.overturn = Button(tr("Overturn"), lambda: self._about_latest(Overturn), icon="undo", look=Look.PRIMARY)
        self._controls = self._controls_for_my_role().fixed(height=52)
        self.add((Row((self._spotlight, 1), (self._grid, 1)), 1), self._controls)

    def refresh(self) -> None:
        phase = self.view.phase
        guessing = phase if isinstance(phase, Guessing) else None
        if isinstance(view := self.view, DrawerView):
            self.secret.set_word(view.word.text)
        if isinstance(phase, Counting | Guessing):
            self._grid.arrange(self.tiles[tally.seat] for tally in fewest_first(phase.tallies))
        if guessing and guessing.shown[-1] != self._latest:
            self._turn_over(guessing.shown[-1])
        for seat, tile in self.tiles.items():
            tile.show_face(self._face(seat))
        if self.large is not None:
            self.large.show_face(self._face(self.large.seat))
        self._spotlight.setVisible(guessing is not None)
        self._controls.setVisible(guessing is not None)
        if guessing is not None:
            self._show_attempt(guessing.standing)

    def refresh_boards(self) -> None:
        for tile in filter(None, [*self.tiles.values(), self.large]):
            tile.show_ink()

    def prompt(self) -> str:
        phase, room, guesser = self.view.phase, self.room, self.view.guesser
        if isinstance(phase, Counting):
            return tr("The counts are in. The fewest objects are shown first.")
        if not isinstance(phase, Guessing):
            waiting = room.waiting_for(self.stage.awaited)
            return f"{tr('Keep your eyes on this screen.')} {waiting}" if room.me == guesser else waiting
        if phase.standing is not None:
            more = len(phase.shown) < len(order_of_showing(phase.tallies))
            return tr(
                "That’s it!" if phase.standing.right else "Here comes the next one." if more else "That was the last."
            )
        if room.me == guesser:
            return tr("What is it? You get one guess for each drawing.")
        if room.me in self.view.drawers:
            return tr("If {name} says a guess aloud, tap Right or Wrong.", name=room.name(guesser))
        return tr("{name} is guessing.", name=room.name(guesser))

    def _controls_for_my_role(self) -> Row:
        if self.room.me == self.view.guesser:
            return Row((self.said, 1), self.answer.fixed(420, 44), self.guess, self.pass_)
        if isinstance(self.view, DrawerView):
            # Overturn has a place of its own, where a late tap meant for Right or Wrong cannot land.
            verdicts = self.right.fixed(140, 52), self.wrong.fixed(140, 52)
            return Row(self.secret, Row(self.overturn, SPRING).fixed(230), (self.said, 1), *verdicts)
        return Row((self.said, 1))

    def _turn_over(self, seat: SeatId) -> None:
        if self._latest is None:
            self.secret.setChecked(True)
        self._latest, self.large = seat, BoardTile(self.room, seat)
        self._spotlight.refill(Tiles([self.large]))
        snapshot = self.room.snapshot
        for tile in (self.large, self.tiles[seat]):
            tile.replay(snapshot.histories.get(seat, ()), min(0.5 + snapshot.board(seat).count * 0.2, 2.5))
        self.answer.clear()

    def _face(self, seat: SeatId) -> Face:
        match phase := self.view.phase:
            case Drawing(finished) if seat in finished:
                return Face(tr("done"), theme.GOOD, back="tick")
            case Counting() | Guessing():
                count = next((tally.count for tally in phase.tallies if tally.seat == seat), 0)
                attempts = phase.attempts if isinstance(phase, Guessing) else ()
                if isinstance(phase, Counting) or seat not in phase.shown:
                    return Face(objects(count) if count else tr("empty: skipped"), back=str(count))
                attempt = next((each for each in attempts if each.board == seat), None)
                return face_up(count, attempt, lit=seat == phase.shown[-1])
        return Face(tr("drawing…") if isinstance(phase, Drawing) else tr("reading…"), back="pen")

    def _show_attempt(self, standing: Attempt | None) -> None:
        if standing is not None and (self._standing is None or standing.right != self._standing.right):
            self.room.play(Cue.RIGHT if standing.right else Cue.WRONG)
        self._standing = standing
        self.said.set_text(_about(standing), theme.GOOD if standing and standing.right else theme.BAD)
        if standing is not None:
            self.rest_keyboard()
        if self.room.me == self.view.guesser:
            for control in (self.answer, self.guess, self.pass_):
                control.setEnabled(standing is None)
            if standing is None and self.isEnabled():
                self.answer.setFocus()
        elif isinstance(self.view, DrawerView):
            for control in (self.right, self.wrong):
                control.setEnabled(standing is None)
            self.overturn.setVisible(standing is not None and not standing.final)
            self.overturn.set_caption(
                tr("No, it was wrong") if standing and standing.right else tr("Count it as right")
            )

    def _answer(self) -> None:
        if text := self.answer.text().strip():
            self._about_latest(partial(Answer, text=text))
        else:
            self.note(tr("Type a word first."))

    def _about_latest(self, action: Callable[[SeatId], Action]) -> None:
        if self._latest is not None:
            self.send(action(self._latest))


def face_up(count: int, attempt: Attempt | None, *, lit: bool) -> Face:
    if attempt is None:
        return Face(objects(count), lit=lit)
    return Face(objects(count), said=tr("passed") if attempt.passed else attempt.text, verdict=attempt.right, lit=lit)


def fewest_first(tallies: Tallies) -> Tallies:
    return tuple(sorted(tallies, key=lambda tally: (not tally.count, tally.count)))


def _about(attempt: Attempt | None) -> str:
    if attempt is None:
        return ""
    if attempt.passed:
        return tr("Passed")
    if attempt.text:
        return tr("“{guess}” is right!" if attempt.right else "It isn’t “{guess}”.", guess=attempt.text)
    return tr("Right!") if attempt.right else tr("Wrong.")
