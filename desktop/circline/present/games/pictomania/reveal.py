"""Pictomania's reveal, beat by beat: each board and its guesses, the black sheep, and the sums."""

from circline.games.pictomania.reveal import OnBoard, OnSheep, beat_at, followed_by
from circline.games.pictomania.scoring import TOKENS
from circline.games.pictomania.values import Judged, PictomaniaOutcome, Score, ScoredTable
from circline.games.rules import SeatId
from circline.i18n.numbers import signed
from circline.present.game import Content
from circline.present.parts.page import Cue, Large, Sound, Stack
from circline.present.parts.scores import Addend, BlackSheep, GuessCard, GuessReveal, Standing, Sum, Sums, Token
from circline.present.rounds import RevealViewer


def reveal(viewer: RevealViewer) -> Content:
    scored, tr = viewer.outcome, viewer.tr
    assert isinstance(scored, PictomaniaOutcome)
    number, beat = beat_at(scored, followed_by(scored, viewer.me), viewer.beat)
    part: Large
    cue = None
    if isinstance(beat, OnBoard):
        part, prompt = _board(viewer, scored, beat), tr("The earliest right guess takes the best token.")
        if beat.turned:
            cue = Cue.RIGHT if part.guesses[beat.turned - 1].right else Cue.WRONG
    elif isinstance(beat, OnSheep):
        part, prompt = _black_sheep(viewer, beat.table), tr("Who guessed wrong the most?")
        cue = Cue.WRONG if part.sheep else None
    else:
        part, prompt = _sums(viewer, scored, beat.table), tr("How the round adds up.")
    if len(scored.tables) > 1:
        prompt = tr("Table {n}. {text}", n=scored.tables.index(beat.table) + 1, text=prompt)
    sounds = (Sound(cue, f"{viewer.round} {number}"),) if cue else ()
    return Content("reveal", Stack((part,)), prompt, sounds=sounds)


def _board(viewer: RevealViewer, scored: PictomaniaOutcome, beat: OnBoard) -> GuessReveal:
    tr, table, turned = viewer.tr, beat.table, beat.turned or 0
    guesses = table.guesses_on(beat.seat)

    def card(n: int, judged: Judged) -> GuessCard:
        guess = judged.guess
        if n >= turned:
            return GuessCard(viewer.player(guess.by))
        is_lucky = judged.token and guess.card not in (None, table.secrets[guess.on].card)
        word, remark = (
            viewer.word(scored.word_guessed(table, guess)),
            tr("Wrong card, lucky number!") if is_lucky else "",
        )
        return GuessCard(viewer.player(guess.by), word, bool(judged.token), remark)

    winners = dict(enumerate(n for n, judged in enumerate(guesses[:turned]) if judged.token))
    kept = sum(table.scores[beat.seat].kept) if beat.turned == len(guesses) else 0
    values = enumerate(TOKENS[len(table.secrets)])
    return GuessReveal(
        viewer.board(beat.seat),
        viewer.player(beat.seat),
        "" if beat.turned is None else viewer.word(table.secrets[beat.seat].word(scored.cards)),
        tuple(card(n, judged) for n, judged in enumerate(guesses)),
        tr("Nobody dared a guess."),
        tr("Left over: {n}", n=signed(-kept)) if kept else tr("Tokens to win"),
        tuple(Token(value, winners.get(n), bool(kept) and n not in winners) for n, value in values),
        tr("Won so far"),
        _winnings(viewer, beat),
    )


def _winnings(viewer: RevealViewer, beat: OnBoard) -> tuple[Standing, ...]:
    seats = list(beat.table.secrets)
    earlier = [each for seat in seats[: seats.index(beat.seat)] for each in beat.table.guesses_on(seat)]
    seen = [*earlier, *beat.table.guesses_on(beat.seat)[: beat.turned or 0]]
    return tuple(
        Standing(viewer.player(seat), sum(each.token for each in seen if each.guess.by == seat)) for seat in seats
    )


def _black_sheep(viewer: RevealViewer, table: ScoredTable) -> BlackSheep:
    tr, sheep = viewer.tr, table.black_sheep
    if sheep is None:
        title, text = tr("No black sheep"), tr("Nobody guessed wrong more often than everyone else.")
    else:
        title, score = tr("{name} is the black sheep!", name=viewer.name(sheep)), table.scores[sheep]
        text = tr("Luckily, they have no bonus to count against them.")
        if score.bonus_counted:
            text = tr("So their bonus of {n} counts against them.", n=score.bonus)
    most_wrong = sorted(table.scores.items(), key=lambda each: -each[1].wrong)
    rows = tuple(Standing(viewer.player(seat), score.wrong) for seat, score in most_wrong)
    return BlackSheep(title, text, tr("Wrong guesses"), rows, None if sheep is None else viewer.player(sheep))


def _sums(viewer: RevealViewer, scored: PictomaniaOutcome, table: ScoredTable) -> Sums:
    tr = viewer.tr

    def row(seat: SeatId, score: Score) -> Sum:
        remark = tr("lost: nobody guessed it") if score.bonus and not score.bonus_counted else ""
        bonus = Addend(score.bonus_counted, tr("black sheep") if score.bonus_counted < 0 else remark)
        word, addends = (
            viewer.word(table.secrets[seat].word(scored.cards)),
            (Addend(score.won), Addend(-sum(score.kept)), bonus),
        )
        return Sum(viewer.player(seat), viewer.board(seat), word, addends, score.total, seat == viewer.me)

    headings = tr("Tokens won"), tr("Own tokens left"), tr("Bonus"), tr("This round")
    return Sums(headings, tuple(row(seat, score) for seat, score in table.scores.items()))
