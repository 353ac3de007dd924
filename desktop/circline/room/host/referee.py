"""Runs a match: deals, takes actions, scores, and leads the reveal. It changes the ledger and sends nothing."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from circline.games.boards import BoardId, board_id, drawer_of
from circline.games.rules import (
    Action,
    Context,
    Deal,
    Outcome,
    Progress,
    Refusal,
    RefusedError,
    SeatId,
    Wait,
)
from circline.geometry.board import Edit
from circline.geometry.shapes import IllegalDrawingError
from circline.room.host.attendance import Attendance
from circline.room.host.ledger import AppliedMove, Dealt, Ledger, OpenRound, Withdrawn
from circline.room.host.receipts import Receipts
from circline.room.host.room_words import RoomWords
from circline.room.host.timekeeper import Timekeeper
from circline.room.model.archive import Archive
from circline.room.model.evening import with_result
from circline.room.model.fields import new_id
from circline.room.model.limits import MAX_CHANGES_PER_BOARD
from circline.room.model.players import Seat
from circline.room.model.room_state import MAX_ROUNDS, Match
from circline.room.model.scoresheet import FinishedRound, changes_in
from circline.room.model.teams import with_teams_made
from circline.room.protocol.commands import (
    BackToLobby,
    Correct,
    EndGame,
    GameCommand,
    Hurry,
    MoveOn,
    Pause,
    SetCorrecting,
    ShowBeat,
    SkipRound,
    Start,
)
from circline.room.protocol.messages import Edited, LastStroke, Note, NoteCode
from circline.room.protocol.scene import (
    HURRIED_SPEED,
    CountdownReason,
    Hold,
    Lobby,
    Playing,
    Podium,
    Revealing,
    Stage,
    Standings,
)
from circline.words.dealer import Dealer
from circline.words.lexicon import Lexicon


class Referee:
    def __init__(
        self,
        ledger: Ledger,
        attendance: Attendance,
        now: Callable[[], float],
        rng: random.Random,
        pace: float,
        lexicon: Lexicon,
        played_earlier: Callable[[], Sequence[str]],
        archive: Archive,
    ) -> None:
        self._ledger, self._attendance, self._rng, self._pace = ledger, attendance, rng, pace
        self._words, self._played_earlier, self._archive = RoomWords(ledger, lexicon), played_earlier, archive
        self.time, self.receipts = Timekeeper(now), Receipts(now)
        self._is_handing_over = False
        self.note: Note | None = None
        """A note that every peer is sent, including those who connect before the next deal."""
        self._withdrawn: list[Deal] = []
        self.ready: set[SeatId] = set()
        self.hold: Hold | None = None
        self.step = ""
        self._wait = Wait("")
        self._paused = self._hurried = self._is_correcting = False
        self._reveal: Revealing | None = None
        self._beats: Sequence[float] = ()
        edits = (edit for history in ledger.round.histories.values() for edit in history) if ledger.round else ()
        self._dealt_at = self.time.now() - max((edit.at for edit in edits), default=0) / 1000

    def settle(self, *, is_handing_over: bool) -> None:
        """Do whatever is due. It is called after every change."""
        self._is_handing_over = is_handing_over
        while self._advance():
            pass
        # A finished game can still gain a correction, or a round from another host.
        if not self._ledger.room_state.is_playing and (scoresheet := self._ledger.scoresheet):
            self._ledger.amend(with_result(self._ledger.room_state, scoresheet))

    def stage(self, seat: SeatId | None) -> Stage:
        match = self._ledger.room_state.match
        if open_round := self._ledger.round:
            rules, state = open_round.rules, open_round.state
            viewer = seat if seat in open_round.players else None
            return Playing(
                open_round.id,
                self._wait.phase,
                open_round.players,
                rules.view(state, viewer),
                tuple(rules.visible(state, viewer)),
                viewer is not None and rules.may_draw(state, viewer),
                self._wait.seats,
                0 if viewer is None else rules.board_number(state, viewer),
            )
        if match is None:
            return Lobby(tuple(sorted(self.ready & self._attendance.present)))
        return Podium() if match.over else self._reveal or Standings()

    def act(self, open_round: OpenRound, seat: SeatId, number: int, action: Action, *, stand_in: bool) -> None:
        events = open_round.rules.decide(open_round.state, seat, action, self._context(open_round))
        self.time.note_activity(seat)
        open_round.unsent.pop(seat, None)
        if events:
            self._ledger.commit(AppliedMove(seat, number, tuple(events), stand_in=stand_in))
            if seat not in self._wait.seats and self._wait_is_over(open_round):
                self.time.speak_for_awaited()

    def settle_edit(self, open_round: OpenRound, board: BoardId, edit: Edit) -> Edit:
        """Check an edit, and return it as it is after merging, for the caller to commit unless that leaves it empty."""
        seat = drawer_of(board)
        if board != open_round.board_of(seat) or not open_round.rules.may_draw(open_round.state, seat):
            raise RefusedError(Refusal.NOT_NOW)
        at = min(round((self.time.now() - self._dealt_at) * 1000), 2**31 - 1)
        settled = open_round.boards[board].settle(Edit(edit.removed, edit.added, at), self._ledger.room_state.allowance)
        if open_round.changes[board] + changes_in(settled) > MAX_CHANGES_PER_BOARD:
            raise RefusedError(Refusal.TOO_MANY_CHANGES)
        self.time.note_activity(seat)
        return settled

    def undo_stand_in(self, seat: SeatId, last_stroke: LastStroke) -> Edited | None:
        """Put a board back as its player last saw it, if they drew on it offline. Returns the edit, if there is one."""
        open_round, board = self._ledger.round, board_id(seat, last_stroke.board_number)
        if open_round is None or open_round.id != last_stroke.round or board not in open_round.before_stand_in:
            return None
        if last_stroke.number > open_round.taken[seat]:
            theirs, now = open_round.before_stand_in[board].items, open_round.boards[board].items
            edit = Edit(tuple(i.id for i in now if i not in theirs), tuple(i for i in theirs if i not in now))
            with suppress(RefusedError, IllegalDrawingError):
                if edit := self.settle_edit(open_round, board, edit):
                    number = open_round.taken[seat]
                    self._ledger.commit(AppliedMove(seat, number, edit=edit, board_number=last_stroke.board_number))
                    return Edited(board, edit)
        return None

    def apply_command(self, command: GameCommand) -> None:
        room, open_round = self._ledger.room_state, self._ledger.round
        match command:
            case Start() if room.can_start(self._attendance.present):
                self._start()
            case MoveOn(step) if step == self.step and room.is_playing:
                self._move_on(whole_reveal=True)
            case SkipRound(id_) if open_round and id_ == open_round.id:
                self._close(open_round, None)
            case Pause(paused):
                self._paused = paused and room.is_playing
            case Hurry(hurried):
                self._hurried = hurried
                self._reveal = self._reveal and replace(self._reveal, hurried=hurried)
            case EndGame() if open_round and (outcome := open_round.rules.outcome_if_stopped(open_round.state)):
                self._close(open_round, outcome)
                self.apply_command(command)
            case ShowBeat() if room.is_playing and open_round is None:
                self._show_beat(command)
            case SetCorrecting(correcting):
                self._is_correcting = correcting and open_round is None
            case Correct():
                self._ledger.correct(command)
            case EndGame() if room.match and room.match.rounds:
                self._finish(room.match)
            case EndGame() | BackToLobby() if not (room.is_playing and isinstance(command, BackToLobby)):
                self._reveal, self._paused = None, False
                self._ledger.amend(replace(room, match=None, seats=room.seated))

    def adopt(self, round_: FinishedRound, seats: Sequence[Seat]) -> None:
        """Count a round that another host of this room scored."""
        room = self._ledger.room_state
        if room.match is None or round_.id in self._ledger.finished_rounds or len(room.match.rounds) >= MAX_ROUNDS:
            return
        room = room.with_seats_from_rival(seat for seat in seats if seat.id in round_.players)
        if round_.is_valid(room.rules, [seat.id for seat in room.seats]):
            self._ledger.amend(room)
            self._ledger.commit(round_)
            if (match := self._ledger.room_state.match) and self._is_over(match):
                self._finish(match)

    def _advance(self) -> bool:
        room, open_round = self._ledger.room_state, self._ledger.round
        present = self._attendance.present
        if room.match is None and 0 < room.starts_with <= len(present) and room.can_start(present):
            self._start()
        elif open_round and (outcome := open_round.rules.outcome(open_round.state, self._context(open_round))):
            self._close(open_round, outcome)
        elif open_round and (left := self._leavers(open_round)) and open_round.rules.is_wasted(open_round.state, left):
            self._withdraw(open_round, left)
        elif open_round and (dealt := self._with_newcomers(open_round)):
            self._ledger.commit(dealt)
        elif (
            room.match
            and not (room.match.over or open_round or self._is_going_over_round)
            and self._is_over(room.match)
        ):
            self._finish(room.match)
        else:
            self.hold = self._hold()
            self.step, self._wait = self._waiting()
            self.receipts.give_up_if_due(self._attendance.other_laptops)
            self.time.set_held(self.hold is not None or self.receipts.is_waiting)
            self.time.follow(self._wait, self._attendance.present)
            if not self.time.is_up():
                return False
            if open_round and open_round.unsent and self.time.due and self.time.due.reason is CountdownReason.CLOCK:
                self._send_unsent(open_round)
            else:
                self._move_on(whole_reveal=False)
        return True

    @property
    def _is_going_over_round(self) -> bool:
        """A game must not end on a point that the host adds and takes off again."""
        return self._reveal is not None or self._is_correcting

    def _send_unsent(self, open_round: OpenRound) -> None:
        """Take one text that the clock has left in a field, as if its player had just sent it."""
        rules, state, seat = open_round.rules, open_round.state, next(iter(open_round.unsent))
        if action := rules.move_for_text(state, seat, open_round.unsent.pop(seat)):
            with suppress(RefusedError):
                events = rules.decide(state, seat, action, self._context(open_round))
                self._ledger.commit(AppliedMove(events=tuple(events)))

    def _hold(self) -> Hold | None:
        room, present = self._ledger.room_state, self._attendance.present
        if self._is_handing_over:
            return Hold.HANDING_OVER
        if not room.is_playing:
            return None
        if self._paused:
            return Hold.BY_HOST
        if self._is_correcting:
            return Hold.CORRECTING
        if self._reveal:
            return None
        if len(present) < room.players_needed:
            return Hold.TOO_FEW
        others = any(not seat.played_by_host and seat.id != room.host for seat in room.seated)
        return Hold.ALONE if room.epoch and others and not self._attendance.has_had_guests else None

    def _waiting(self) -> tuple[str, Wait]:
        room = self._ledger.room_state
        if open_round := self._ledger.round:
            wait = open_round.rules.waiting(open_round.state)
            attending = self._attendance.present.intersection(wait.seats) - room.computers
            if wait.unattended is not None and not attending:
                wait = Wait(wait.phase, pause=wait.unattended)
            if wait.pause is not None:
                wait = replace(wait, pause=wait.pause * self._pace)
            if wait.objection is not None and all(seat.computer is not None for seat in room.seated):
                wait = replace(wait, objection=wait.objection * self._pace)
            if wait.seats and (left := self._leavers(open_round)):
                staying = tuple(seat for seat in wait.seats if seat not in left)
                wait = replace(wait, seats=staying, pause=wait.pause if staying else 0)
            return f"{open_round.id} {wait.phase}", wait
        if reveal := self._reveal:
            seconds = self._beats[reveal.beat] * self._pace / (HURRIED_SPEED if reveal.hurried else 1)
            return f"{reveal.round} reveal", Wait(f"beat {reveal.beat}", pause=None if reveal.held else seconds)
        if room.match and not room.match.over:
            return f"standings {len(room.match.rounds)}", Wait("standings", pause=room.rules.interval * self._pace)
        return "", Wait("")

    def _leavers(self, open_round: OpenRound) -> list[SeatId]:
        return [seat.id for seat in self._ledger.room_state.seats if seat.removed and seat.id in open_round.players]

    def _withdraw(self, open_round: OpenRound, left: Sequence[SeatId]) -> None:
        names = ", ".join(seat.name for seat in self._ledger.room_state.seats if seat.id in left)
        self.note = Note(NoteCode.ROUND_DEALT_AGAIN, names[:100])
        self._withdrawn.append(open_round.deal)
        self._ledger.commit(Withdrawn())
        self.time.forget_phases()

    def _wait_is_over(self, open_round: OpenRound) -> bool:
        rules, state = open_round.rules, open_round.state
        return bool(rules.outcome(state, self._context(open_round))) or rules.waiting(state).phase != self._wait.phase

    def _move_on(self, *, whole_reveal: bool) -> None:
        if open_round := self._ledger.round:
            open_round.unsent.clear()
            events = open_round.rules.move_on(open_round.state, self._context(open_round))
            self._ledger.commit(AppliedMove(events=tuple(events)))
        elif reveal := self._reveal:
            last = whole_reveal or reveal.beat + 1 == len(self._beats)
            self._reveal = None if last else replace(reveal, beat=reveal.beat + 1)
        elif len(self._attendance.present) >= self._ledger.room_state.players_needed:
            self._deal()

    def _show_beat(self, command: ShowBeat) -> None:
        round_ = self._ledger.finished_rounds.get(command.round)
        beats = self._ledger.room_state.rules.beats(round_.outcome) if round_ and round_.outcome else ()
        if command.beat < len(beats):
            self._reveal, self._beats = Revealing(command.round, command.beat, self._hurried, command.held), beats
            self.time.forget_phases()

    def _start(self) -> None:
        room = self._ledger.room_state
        room = replace(room, seats=room.seated, match=None).without_absent(self._attendance.is_gone)
        self._ledger.commit(self._archive.with_score_to_beat(with_teams_made(room).with_new_match(self._rng)))
        self.ready.clear()
        self._withdrawn.clear()
        self._deal()

    def _deal(self) -> None:
        progress = self._progress()
        deal = self._ledger.room_state.rules.deal(progress, self._dealer(progress))
        self._ledger.commit(Dealt(new_id(self._rng), progress.players, deal))
        self._dealt_at, self.note, self._is_correcting = self.time.now(), None, False
        self.time.forget_phases()

    def _with_newcomers(self, open_round: OpenRound) -> Dealt | None:
        """Only people are dealt in, since a computer may not know the round's words."""
        room = self._ledger.room_state
        people = (seat.id for seat in room.seated if seat.computer is None and seat.id in self._attendance.present)
        players = (*open_round.players, *(seat for seat in people if seat not in open_round.players))
        if not len(open_round.players) < len(players) <= room.rules.most_players:
            return None
        progress = replace(self._progress(), players=players)
        deal = open_round.rules.deal_in(open_round.state, progress, self._dealer(progress))
        return None if deal is None else Dealt(open_round.id, players, deal)

    def _dealer(self, progress: Progress[Any]) -> Dealer:
        rules = self._ledger.room_state.rules
        this_game = (key for deal in (*progress.deals, *self._withdrawn) for key in rules.spent(deal))
        return self._words.dealer(self._rng, this_game, self._played_earlier())

    def _close(self, open_round: OpenRound, outcome: Outcome | None) -> None:
        boards = {board: tuple(history) for board, history in sorted(open_round.histories.items()) if outcome}
        stand_ins = open_round.stand_ins if outcome else ()
        round_ = FinishedRound(open_round.id, open_round.players, open_round.deal, boards, outcome, stand_ins)
        if scoresheet := self._ledger.scoresheet:
            round_ = replace(round_, late_starts=scoresheet.charges_for_absence(round_))
        self._ledger.commit(round_)
        self.receipts.expect(open_round.id)
        self.time.forget_phases()
        if outcome is not None and (beats := open_round.rules.beats(outcome)):
            self._reveal, self._beats = Revealing(open_round.id, 0, self._hurried), beats

    def _finish(self, match: Match) -> None:
        self._reveal, self._paused = None, False
        self._ledger.amend(replace(self._ledger.room_state, match=replace(match, over=True)))

    def _is_over(self, match: Match) -> bool:
        if len(match.rounds) >= min(match.round_limit or MAX_ROUNDS, MAX_ROUNDS):
            return True
        progress, needed = self._progress(), match.rules.players_to_go_on(match.options)
        if len(progress.players) < needed and match.rounds:
            # The rules cannot judge so few players, so ask whether the game was over for the last round's players.
            progress = replace(progress, players=self._ledger.finished_rounds[match.rounds[-1]].players)
        return len(progress.players) >= needed and match.rules.is_over(progress)

    def _progress(self) -> Progress[Any]:
        room, scoresheet = self._ledger.room_state, self._ledger.scoresheet
        assert scoresheet is not None
        players = tuple(seat.id for seat in room.seated)
        # If nearly everyone is away, the host itself is probably cut off, so nobody counts as gone.
        playable = len(self._attendance.present) >= room.players_needed
        gone = frozenset(seat for seat in players if playable and self._attendance.is_gone(seat))
        return Progress(
            players,
            gone,
            scoresheet.match.options,
            [each.deal for each in scoresheet.finished_rounds],
            scoresheet.totals(),
            scoresheet.match.first_seat,
            {seat.id: seat.team for seat in room.seats if seat.team},
        )

    def _context(self, open_round: OpenRound) -> Context:
        return Context(open_round.counts, self._words.judge, self._ledger.room_state.computers, self._words.read)
