"""The lobby's choice of game and words. The host changes it, and everyone sees it."""

from circline.games.registry import GAMES
from circline.games.rules import AnyRules
from circline.i18n import Language
from circline.i18n.names import theme_name
from circline.present.game import pictogram, presenter_of
from circline.present.parts.controls import Button, Intents, Open, Place, Send, Tone, Weight
from circline.present.parts.lobby import GameChoice, Setting
from circline.present.viewer import Viewer
from circline.room.protocol.commands import Configure

_LONGEST_DECK_NAME = 24


def game_card(language: Language, rules: AnyRules, *, chosen: bool = False, action: Intents = ()) -> GameChoice:
    presenter = presenter_of(rules.name)
    emblem = pictogram(presenter.emblem, lines_only=not rules.allowance.circles)
    title, pitch = language.tr(rules.title), language.tr(presenter.pitch)
    return GameChoice(rules.name, title, pitch, emblem, presenter.colour, chosen, action)


def game_cards(viewer: Viewer) -> tuple[GameChoice, ...]:
    return tuple(
        game_card(
            viewer.language,
            rules,
            chosen=name == viewer.room_state.game,
            action=(Send(Configure(name)),) if viewer.is_host else (),
        )
        for name, rules in GAMES.items()
    )


def words_setting(viewer: Viewer) -> Setting:
    room_state = viewer.room_state
    is_troubled = room_state.words_short or (room_state.deck and not room_state.plays_own_deck)
    change = Button("words", viewer.tr("Choose words"), (Open(Place.WORDS),), icon="cards", weight=Weight.MINOR)
    tone = Tone.BAD if is_troubled else Tone.PLAIN
    return Setting("words", viewer.tr("Words"), _about_words(viewer), tone, (change,) if viewer.is_host else ())


def _about_words(viewer: Viewer) -> str:
    room_state, tr, ntr = viewer.room_state, viewer.tr, viewer.ntr
    if (deck := room_state.deck) is None:
        if room_state.has_computers:
            return tr("Computers know only easy and medium words, and can’t play your own.")
        if room_state.theme:
            return tr("Built-in words: {theme}", theme=theme_name(room_state.theme, viewer.language))
        return tr("The built-in deck")
    if not room_state.plays_own_deck:
        return tr("Computers can’t play “{deck}”, so the game will deal words that they know.", deck=_short(deck.name))
    if short := room_state.words_short:
        names = {"deck": _short(deck.name), "game": tr(room_state.rules.title)}
        return ntr(
            "“{deck}” needs one more word for {game}.", "“{deck}” needs {n} more words for {game}.", short, **names
        )
    if deck.mixed and room_state.theme:
        return tr(
            "“{deck}”, mixed with “{theme}”",
            deck=_short(deck.name),
            theme=theme_name(room_state.theme, viewer.language),
        )
    if deck.mixed:
        return ntr(
            "“{deck}”, {n} word, mixed with the built-in ones",
            "“{deck}”, {n} words, mixed with the built-in ones",
            deck.words,
            deck=_short(deck.name),
        )
    return ntr("“{deck}”, {n} word", "“{deck}”, {n} words", deck.words, deck=_short(deck.name))


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_DECK_NAME else f"{name[:_LONGEST_DECK_NAME].rstrip()}…"
