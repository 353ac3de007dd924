"""Kontour's pages: choosing a word, drawing it, guessing it, and the result."""

from msgspec.structs import replace

from circline.games.kontour import values
from circline.games.kontour.values import (
    Answer,
    ArtistView,
    AwaitingView,
    Choose,
    ChoosingView,
    Credit,
    GuesserView,
    KontourOutcome,
    TakeBack,
)
from circline.games.moves import Swap
from circline.games.rules import SeatId
from circline.present.game import Content
from circline.present.games.kontour.lessons import limits
from circline.present.parts.boards import Feed, FeedLine, ObjectCount, Tiles
from circline.present.parts.controls import Button, PlayerButton, PlayerChoice, Role, Text, Tone, Weight
from circline.present.parts.page import Beside, Cue, Notice, Small, Sound
from circline.present.rounds import PlayViewer, RevealViewer
from circline.present.teams import team_name
from circline.present.viewer import Viewer
from circline.words.term import Term


def play(viewer: PlayViewer) -> Content:
    match viewer.view:
        case ChoosingView() as view:
            return _choosing(viewer, view)
        case AwaitingView() as view:
            return _awaiting(viewer, view)
        case ArtistView() as view:
            return _drawing(viewer, view)
        case GuesserView() as view:
            return _guessing(viewer, view)
    raise TypeError(viewer.view)


def reveal(viewer: RevealViewer) -> Content:
    drawn, tr = viewer.outcome, viewer.tr
    assert isinstance(drawn, KontourOutcome)
    solved, verdict = drawn.solved_by is not None, tr("Nobody got it in time.")
    if drawn.solved_by is not None:
        verdict = viewer.who_scored(drawn.solved_by, drawn.artist)
        if drawn.is_stolen:
            team = _team(viewer, drawn.solved_by)
            verdict = tr("{name} stole a point for {team}!", name=viewer.name(drawn.solved_by), team=team)
    has_circles = viewer.room_state.allowance.circles
    count = viewer.objects(drawn.count) if has_circles else viewer.ntr("{n} line", "{n} lines", drawn.count)
    tile = viewer.tile(drawn.artist, count)
    side = (
        Text(viewer.word(drawn.word), Role.HEADLINE, Tone.ACCENT),
        Text(verdict, Role.RESULT, Tone.GOOD if solved else Tone.MUTED),
        _feed(viewer, drawn.feed, tr("No wrong guesses were typed.")),
    )
    body = Beside(Tiles("artist", (replace(tile, verdict=solved, replay=1.5),)), side)
    return Content("reveal", body, verdict, sounds=(Sound(Cue.RIGHT if solved else Cue.WRONG, viewer.round),))


def _choosing(viewer: PlayViewer, view: ChoosingView) -> Content:
    tr = viewer.tr

    def choice(key: str, word: Term, worth: str, move: Choose) -> Button:
        button = viewer.button(key, viewer.unless_hidden(word), move, weight=Weight.CHOICE)
        return replace(button, detail=worth)

    notice = Notice(
        "line",
        tr("You’re the artist. Pick a word."),
        limits(viewer.language, viewer.room_state.options_in_play),
        buttons=(
            choice("easy", view.easy, tr("easy: 1 point"), Choose(hard=False)),
            choice("hard", view.hard, tr("hard: 2 points"), Choose(hard=True)),
        ),
        footer=(
            viewer.hide_button(),
            viewer.button("swap", tr("Give me two others"), Swap(), icon="redo"),
        ),
    )
    return Content("choosing", notice, tr("The clock starts when you choose. Keep the words from your neighbours!"))


def _awaiting(viewer: PlayViewer, view: AwaitingView) -> Content:
    title = viewer.tr("{name} is choosing a word", name=viewer.name(view.artist))
    if viewer.player(view.artist).team:
        title = viewer.tr(
            "{name} is choosing a word for {team}", name=viewer.name(view.artist), team=_team(viewer, view.artist)
        )
    notice = Notice("eye-shut", title, viewer.tr("Don’t look at their screen. Get ready to shout, or to type."))
    return Content("awaiting", notice, viewer.waiting())


def _drawing(viewer: PlayViewer, view: ArtistView) -> Content:
    tr = viewer.tr
    side: list[Small] = [viewer.secret(view.word), ObjectCount()]
    if viewer.refusal(TakeBack()) is None:
        side.append(
            viewer.button("take-back", tr("No, take that back"), TakeBack(), icon="undo", weight=Weight.SUGGESTED)
        )
    side += _feed(viewer, view.feed, tr("Guesses appear here.")), _callers(viewer, view)
    prompt = tr("Draw it in straight lines. No letters or digits!")
    if viewer.room_state.allowance.circles:
        prompt = tr("Draw it in lines and circles. No letters or digits!")
    if view.stealing:
        prompt = tr("Time’s up. The other teams may steal it: tap who says it.")
    sounds = (Sound(Cue.GUESSED, str(hash(view.feed))),) if view.feed else ()
    return Content(
        "drawing", Beside(viewer.my_board(), tuple(side)), _who_said_it(viewer, view) or prompt, sounds=sounds
    )


def _callers(viewer: PlayViewer, view: ArtistView) -> PlayerChoice:
    """Every guesser keeps one place, whether they shout or come close, so no name moves under the pen."""

    def button(seat: SeatId) -> PlayerButton:
        action = viewer.play(Credit(seat)) if viewer.allows(Credit(seat)) else ()
        missed = view.came_close.get(seat)
        return PlayerButton(viewer.player(seat), action, viewer.word(missed.guess) if missed else "")

    def order(seat: SeatId) -> tuple[bool, str]:
        return viewer.player(seat).team != my_team, viewer.name(seat).casefold()

    my_team = 0 if viewer.me is None else viewer.player(viewer.me).team
    guessers = sorted((seat for seat in viewer.stage.players if seat != viewer.me), key=order)
    question = viewer.tr("Said aloud, or close enough? Tap who.")
    if all(seat in viewer.room_state.computers for seat in view.guessers):
        question = viewer.tr("If a guess is close, tap its name to accept it.")
    return PlayerChoice(question, tuple(map(button, guessers)), view.credited is None)


def _guessing(viewer: PlayViewer, view: GuesserView) -> Content:
    tr = viewer.tr
    tile = viewer.tile(view.artist, tr("a hard word") if view.hard else tr("an easy word"))
    side: list[Small] = [
        Text(_left_to_draw(viewer, view), Role.FIGURE),
        _feed(viewer, view.feed, tr("Guesses appear here.")),
        Text(tr("“{guess}” is close!", guess=view.near_miss) if view.near_miss else "", Role.ALERT, Tone.ACCENT),
    ]
    if viewer.is_playing:
        side.append(viewer.answer_entry("answer", tr("Type a guess"), Answer("")))
    prompt = tr("What is it? Shout it or type it, as often as you like.")
    if viewer.me is None:
        prompt = tr("What is {name} drawing?", name=viewer.name(view.artist))
    if view.stealing:
        prompt = tr("Time’s up. The other teams may steal it.")
        if viewer.is_playing and not view.must_wait:
            prompt = tr("Your chance to steal it! Shout it or type it.")
    elif view.must_wait:
        prompt = tr("{team} is guessing. Keep quiet: if they miss, you can steal it.", team=_team(viewer, view.artist))
    body, sounds = Beside(Tiles("artist", (tile,)), tuple(side)), (Sound(Cue.ROUND_START, viewer.round),)
    return Content("guessing", body, _who_said_it(viewer, view) or prompt, sounds=sounds)


def _left_to_draw(viewer: PlayViewer, view: GuesserView) -> str:
    allowance = viewer.room_state.allowance
    left = allowance.objects - viewer.count(view.artist)
    if allowance.circles:
        return viewer.ntr("{n} object left", "{n} objects left", left)
    return viewer.ntr("{n} line left", "{n} lines left", left)


def _team(viewer: Viewer, seat: SeatId) -> str:
    return team_name(viewer.language, viewer.player(seat).team)


def _who_said_it(viewer: Viewer, view: ArtistView | GuesserView) -> str:
    return "" if view.credited is None else viewer.tr("{name} said it!", name=viewer.name(view.credited))


def _feed(viewer: Viewer, feed: values.Feed, when_empty: str) -> Feed:
    lines = tuple(
        FeedLine(viewer.player(missed.seat), viewer.word(missed.guess), Tone.ACCENT if missed.near else Tone.PLAIN)
        for missed in feed
    )
    return Feed(viewer.tr("Guesses"), lines, when_empty)
