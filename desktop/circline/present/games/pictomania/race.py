"""The race: my board, the others' boards and the cards, all at once. A guess is a tap on a board and then on a word."""

from collections.abc import Mapping

from msgspec.structs import replace

from circline.games.pictomania.rules import refusal_of_board
from circline.games.pictomania.values import Guess, PictomaniaRefusal, Placed, RacingView, Secret, TableView
from circline.games.rules import SeatId
from circline.i18n import translatable
from circline.present.game import Content
from circline.present.parts.boards import Cards, CardWord, Tile, Tiles, Tokens
from circline.present.parts.controls import Button, ChooseBoard, FinalButton, Intents, Tell, Tone
from circline.present.parts.page import Cue, Race, Sound
from circline.present.rounds import PlayViewer
from circline.words.deck import CARD_SIZE

REFUSALS: Mapping[str, str] = {
    PictomaniaRefusal.DONE: translatable("You are done."),
    PictomaniaRefusal.TABLE_FINISHED: translatable("The last bonus token is gone."),
    PictomaniaRefusal.NOT_A_RIVAL: translatable("Guess the other boards at your table."),
    PictomaniaRefusal.BOARD_GUESSED: translatable("You have guessed that board already."),
    PictomaniaRefusal.NUMBER_USED: translatable("You have used that number already."),
    PictomaniaRefusal.OWN_NUMBER: translatable("That is your own number, and no two players draw the same."),
}


def race(viewer: PlayViewer, view: RacingView) -> Content:
    return _RacePage(viewer, view).content()


def public_tile(viewer: PlayViewer, table: TableView, seat: SeatId) -> Tile:
    """What everyone may know about a board."""
    guessers = tuple(viewer.player(by) for by, on in table.placed if on == seat)
    status = viewer.tr("finished, +{n}", n=bonus) if (bonus := _bonus_of(table, seat)) else ""
    return replace(viewer.tile(seat, status, Tone.GOOD), guessers=guessers)


def _bonus_of(table: TableView, seat: SeatId) -> int:
    return dict(zip(table.finished, table.bonuses, strict=False)).get(seat, 0)


class _RacePage:
    def __init__(self, viewer: PlayViewer, view: RacingView) -> None:
        assert viewer.me is not None
        self._viewer, self._me, self.tr = viewer, viewer.me, viewer.tr
        # A guess counts as made while it is on its way, or a slow link would let the player make it twice.
        sent = [Placed(viewer.me, g.on, g.number, g.card) for g in viewer.snapshot.pending if isinstance(g, Guess)]
        self._guesses = {guess.on: guess for guess in (*sent, *view.mine)}
        viewer.view = self._view = replace(view, mine=tuple(self._guesses.values()))
        self._rivals = [seat for seat in view.table.seats if seat != viewer.me]
        self._unguessed = [seat for seat in self._rivals if seat not in self._guesses]
        # Nobody is nagged about the blank board of someone who has left.
        self._missing = [seat for seat in self._unguessed if viewer.count(seat) or not viewer.has_left(seat)]
        chosen = (seat for seat in self._unguessed if viewer.board(seat) == viewer.selection.board)
        self._chosen = next(chosen, None) if viewer.may_draw else None

    def content(self) -> Content:
        viewer, view = self._viewer, self._view
        tokens, secret = self._tokens(), viewer.secret(view.secret.word(view.cards))
        body = Race(
            self._cards(),
            replace(secret, place=(view.secret.card, view.secret.number)) if secret.word else secret,
            viewer.my_board(),
            Tiles("rivals", tuple(map(self._tile, self._rivals))),
            tokens,
            self._done(),
            self._keys(),
        )
        sounds = tuple(Sound(Cue.GUESSED, f"{viewer.round} {guesser.id}") for guesser in tokens.guessers)
        return Content("race", body, self._prompt(), sounds=sounds)

    def _prompt(self) -> str:
        viewer, tr = self._viewer, self.tr
        if self._chosen is not None:
            return tr("What is {name} drawing? Tap the word. A guess is final.", name=viewer.name(self._chosen))
        if not viewer.may_draw:
            return viewer.waiting()
        if self._missing:
            return tr("Draw your word. To guess, tap a board and then a word.")
        return tr("You’ve guessed them all. Finish your drawing, and tap Done.")

    def _cards(self) -> Cards:
        view = self._view
        mine = None if self._viewer.has_hidden_secret else view.secret

        def word(place: Secret) -> CardWord:
            action = () if self._chosen is None else self._guess(place.number, place.card)
            return CardWord(self._viewer.word(place.word(view.cards)), place == mine, action)

        numbers = range(1, CARD_SIZE + 1)
        cards = tuple(tuple(word(Secret(card, n)) for n in numbers) for card in range(1, len(view.cards) + 1))
        spent = {guess.number for guess in view.mine} | ({mine.number} if mine else set())
        return Cards(cards, tuple(sorted(spent)), self._board_first() if self._viewer.may_draw else ())

    def _tile(self, seat: SeatId) -> Tile:
        tile = replace(public_tile(self._viewer, self._view.table, seat), action=self._choose(seat))
        if seat == self._chosen:
            return replace(tile, status=self.tr("pick a word"), tone=Tone.ACCENT, lit=True)
        if (guess := self._guesses.get(seat)) is None:
            return tile
        word = guess.card and self._viewer.word(Secret(guess.card, guess.number).word(self._view.cards))
        return replace(tile, said=word or str(guess.number))

    def _tokens(self) -> Tokens:
        tr, table = self.tr, self._view.table
        guessers = public_tile(self._viewer, table, self._me).guessers
        return Tokens(
            tr("Guesses at yours") if guessers else tr("No guesses at yours yet"),
            guessers,
            tr("Bonus left") if table.bonuses_left else tr("No bonus left"),
            table.bonuses_left,
        )

    def _done(self) -> FinalButton:
        viewer, table, left = self._viewer, self._view.table, len(self._missing)
        if not (viewer.may_draw and table.bonuses_left):
            bonus = _bonus_of(table, self._me)
            return viewer.done_button(self.tr("you took +{n}", n=bonus) if bonus else "")
        doubt = viewer.ntr("one board not guessed", "{n} boards not guessed", left) if left else ""
        return viewer.done_button(self.tr("take the +{n} bonus", n=table.bonuses_left[0]), doubt)

    def _keys(self) -> tuple[Button, ...]:
        actions = {str(number): self._guess(number, None) for number in range(1, CARD_SIZE + 1)}
        actions["Esc"] = (ChooseBoard(),)
        for key, boards in (("Left", self._unguessed[::-1]), ("Right", self._unguessed)):
            after = boards.index(self._chosen) + 1 if self._chosen in boards else 0
            is_another = boards and boards[after % len(boards)] != self._chosen
            actions[key] = self._choose(boards[after % len(boards)]) if is_another else ()
        return tuple(Button(key, "", action, shortcut=key) for key, action in actions.items())

    def _choose(self, seat: SeatId) -> Intents:
        if refusal := refusal_of_board(self._view, self._me, seat):
            return self._refuse(refusal)
        return (ChooseBoard(None if seat == self._chosen else self._viewer.board(seat)),)

    def _guess(self, number: int, card: int | None) -> Intents:
        if self._chosen is None:
            return self._board_first()
        if refusal := self._viewer.refusal(guess := Guess(self._chosen, number, card)):
            return self._refuse(refusal)
        return (*self._viewer.play(guess), ChooseBoard())

    def _board_first(self) -> Intents:
        return (Tell(self.tr("Tap a board first, and then the word.")),)

    def _refuse(self, refusal: str) -> Intents:
        return (Tell(self.tr(REFUSALS[refusal])),)
