"""The chosen game's difficulty, length and house rules. The host changes them, and everyone sees them."""

from collections.abc import Iterator, Mapping

from circline.games.rules import Option
from circline.present.game import OptionText, presenter_of
from circline.present.parts.controls import Button, Dialog, Send, ShowDialog, Tone, Weight
from circline.present.parts.lobby import Setting
from circline.present.parts.page import Form
from circline.present.viewer import Viewer
from circline.room.protocol.commands import Configure

_EXACT_MINUTES = 10
"""A longer estimate is rounded to five minutes."""


def settings(viewer: Viewer) -> Iterator[Setting]:
    """The lobby's rows. One of them stands for all the house rules."""
    rules = viewer.room_state.rules
    yield from (_setting(viewer, option) for option in rules.options if not _text(viewer, option).is_house_rule)
    if length := rules.length_option_under(viewer.room_state.options_in_play):
        yield _length(viewer, length)
    if _house_options(viewer):
        yield _house_rules_row(viewer)


def house_rules(viewer: Viewer) -> Form:
    tr = viewer.tr
    return Form(
        tr("House rules for {game}", game=tr(viewer.room_state.rules.title)),
        tr("The first choice in each row is the usual one."),
        tuple(_setting(viewer, option) for option in _house_options(viewer)),
        Button("close", tr("Done"), (ShowDialog(),), weight=Weight.SUGGESTED),
    )


def _text(viewer: Viewer, option: Option) -> OptionText:
    return presenter_of(viewer.room_state.rules.name).options[option]


def _house_options(viewer: Viewer) -> list[Option]:
    return [option for option in viewer.room_state.rules.options if _text(viewer, option).is_house_rule]


def _setting(viewer: Viewer, option: Option) -> Setting:
    room_state, text = viewer.room_state, _text(viewer, option)
    chosen = option.value_in(room_state.options_in_play)
    if not viewer.is_host:
        return Setting(option.key, viewer.tr(text.label), text.caption(viewer.language, chosen))
    buttons = tuple(
        Button(
            f"{option.key} {value}",
            text.caption(viewer.language, value),
            (Send(Configure(options={option.key: value})),),
            weight=Weight.MINOR,
            enabled=_can_be_played(viewer, option, value),
            checked=value == chosen,
        )
        for value in option.values
    )
    return Setting(option.key, viewer.tr(text.label), buttons=buttons)


def _can_be_played(viewer: Viewer, option: Option, value: int) -> bool:
    room_state = viewer.room_state
    nearest = option.nearest(value, with_computers=room_state.has_computers)
    fitted = room_state.rules.fitted(room_state.options_in_play | {option.key: nearest}, len(room_state.seated))
    return fitted[option.key] == value


def _house_rules_row(viewer: Viewer) -> Setting:
    tr, options = viewer.tr, viewer.room_state.options_in_play
    changes = [
        tr("{rule}: {choice}", rule=tr(text.label), choice=text.caption(viewer.language, value))
        for option in _house_options(viewer)
        for text, value in [(_text(viewer, option), option.value_in(options))]
        if value != option.values[0]
    ]
    change = Button("house-rules", tr("Change"), (ShowDialog(Dialog.HOUSE_RULES),), weight=Weight.MINOR)
    summary, tone = (" · ".join(changes), Tone.ACCENT) if changes else (tr("None"), Tone.PLAIN)
    return Setting("house-rules", tr("House rules"), summary, tone, (change,) if viewer.is_host else ())


def _length(viewer: Viewer, option: Option) -> Setting:
    room_state, tr, text = viewer.room_state, viewer.tr, _text(viewer, option)
    rules, options = room_state.rules, room_state.options_in_play
    players = max(len(room_state.seated), room_state.players_needed)
    # A default that comes to the same as another choice is shown as that one.
    playable = [value for value in option.values if _can_be_played(viewer, option, value)]
    by_rounds = {rules.length(players, options | {option.key: value}): value for value in playable}
    chosen = by_rounds[rules.length(players, options)]
    limit = room_state.round_limit
    if limit >= (rules.length(players, options) or limit + 1):
        limit = 0
    told = _rounds_and_minutes(viewer, players, options, limit)
    if not viewer.is_host:
        caption = "" if limit else text.caption(viewer.language, chosen)
        return Setting("length", tr(text.label), " · ".join(filter(None, (caption, told))))
    buttons = [
        Button(
            f"length {value}",
            text.caption(viewer.language, value),
            (Send(Configure(options={option.key: value}, round_limit=0)),),
            _rounds_and_minutes(viewer, players, options | {option.key: value}),
            weight=Weight.MINOR,
            checked=value == chosen and not limit,
        )
        for value in option.values
        if value in by_rounds.values()
    ]
    if limit:
        buttons.append(Button("round-limit", tr("As set"), (), told, weight=Weight.MINOR, checked=True))
    return Setting("length", tr(text.label), buttons=tuple(buttons))


def _rounds_and_minutes(viewer: Viewer, players: int, options: Mapping[str, int], round_limit: int = 0) -> str:
    """A `round_limit` comes from the command line, or from a room of release 1.0."""
    rules = viewer.room_state.rules
    estimate = rules.estimate(players, options)
    rounds = round_limit or estimate.rounds
    minutes = max(round(rounds * estimate.seconds_each / 60), 1)
    minutes = minutes if minutes <= _EXACT_MINUTES else round(minutes / 5) * 5
    if round_limit or rules.length(players, options):
        return viewer.ntr("{n} round, ~{minutes} min", "{n} rounds, ~{minutes} min", rounds, minutes=minutes)
    return viewer.ntr("~{n} round, ~{minutes} min", "~{n} rounds, ~{minutes} min", rounds, minutes=minutes)
