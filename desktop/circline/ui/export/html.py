"""A whole game as one web page, which holds no script and asks for no other file.

Everything goes through `_tag`, which escapes whatever is not already `_Markup`, so names and words stay text.
"""

import math
from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QTransform

from circline.geometry.shapes import HEIGHT, WIDTH
from circline.i18n.numbers import plain, signed
from circline.present.parts.chain import Bubble
from circline.present.style.avatars import avatar_strokes
from circline.present.style.icons import GRID, svg_path
from circline.room.model.players import Player
from circline.ui.export.game_summary import AwardSummary, ChainSummary, DrawingSummary, GameSummary, RoundSummary
from circline.ui.export.postcard import Export
from circline.ui.export.svg import ink_group, svg_element
from circline.ui.paint import theme
from circline.ui.paint.icons import icon_path, mark_icon, player_colour
from circline.ui.paint.text import current_language, tr
from circline.words.spelling import tidy
from circline_resources import RESOURCES

_HEAD = """<!doctype html>
<html lang="{language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_COLOURS = ("NIGHT", "PANEL", "RAISED", "TEXT", "MUTED", "ACCENT", "GOOD", "BAD", "PAPER", "INK", "FAINT_INK")


class _Markup(str):
    __slots__ = ()


def game_page(game_summary: GameSummary) -> Export:
    rounds = []
    for each in game_summary.rounds:
        rounds.append(_round(each))
        yield each.number / len(game_summary.rounds)
    body = _tag(
        "body",
        _symbols(game_summary),
        _header(game_summary),
        _standings(game_summary) if game_summary.scoresheet.match.is_scored else "",
        _tag("section.awards", *map(_award, game_summary.awards_given())),
        _tag("p.hint", tr("Point at a drawing, or tap it, to watch it being drawn.")),
        _tag("main", *rounds),
        _tag("footer", _icon("logo"), tr("Drawn in Circline, with nothing but lines and circles")),
    )
    colours = "".join(f"--{name.lower()}:{getattr(theme, name).name()};" for name in _COLOURS)
    style = (RESOURCES / "page.css").read_text("utf-8")
    title = _tag("title", f"{game_summary.title} · {game_summary.date}")
    head = _HEAD.format(language=current_language().code)
    return f"{head}{title}\n<style>:root{{{colours}}}\n{style}</style></head>\n{body}</html>\n".encode()


def _header(game_summary: GameSummary) -> _Markup:
    return _tag(
        "header",
        _tag("p.game", f"{game_summary.title} · {game_summary.date}"),
        _tag("p.winners", *map(_mark, game_summary.winners)),
        _tag("h1", game_summary.verdict),
        _tag("p", game_summary.extent),
    )


def _standings(game_summary: GameSummary) -> _Markup:
    standings = game_summary.standings()
    top = max([1, *(each.total for each in standings)])
    rows, heading = [], ""
    for place, player, total in standings:
        if (team := game_summary.team_heading(player)) != heading:
            heading = team
            rows.append(_tag("tr", _tag("th", heading, colspan="4", scope="rowgroup")))
        bar = _tag("i", style=f"width:{max(total, 0) / top:.0%};background:{player_colour(player.mark).name()}")
        cells = _tag("td", str(place)), _tag("th", _player(player), scope="row"), _tag("td.bar", bar)
        rows.append(_tag("tr", *cells, _tag("td.total", plain(total))))
    return _tag("table.standings", *rows, aria_label=tr("Final standings"))


def _award(award: AwardSummary) -> _Markup:
    picture = _board(award.drawing) if award.drawing else _tag("div.medal", _icon("star"))
    holder = _tag("p.people", _player(award.holder))
    return _tag("figure", picture, _tag("figcaption", _tag("h3", award.title), holder, _tag("p", award.reason)))


def _round(each: RoundSummary) -> _Markup:
    points = (
        _tag("li", _player(player), _tag("b.good" if points > 0 else "b.bad", signed(points)))
        for player, points in each.points
    )
    wall = [*map(_chain, each.chains)] or [*map(_figure, each.drawings)]
    return _tag(
        "section.round" if len(wall) > 1 else "section.round.single",
        _tag("h2", tr("Round {n}", n=each.number)),
        _tag("div.wall", *wall) if wall else _tag("p", tr("This round was skipped.")),
        _tag("ul.points", *points, aria_label=tr("Points this round")),
    )


def _figure(drawing: DrawingSummary) -> _Markup:
    lines = [
        _tag("h3", _tag("bdi", drawing.word)),
        _tag("p.artist", _player(drawing.artist) if drawing.artist else "", _tag("small", drawing.objects)),
    ]
    if drawing.guessed_by:
        lines.append(_tag("p.right", _tag("b", tr("Guessed by")), " ", _names(p.name for p in drawing.guessed_by)))
    else:
        lines.append(_tag("p", tr("Not guessed")))
    if drawing.mistaken_for:
        lines.append(_tag("p.wrong", _tag("b", tr("Mistaken for")), " ", _names(drawing.mistaken_for)))
    return _tag("figure", _board(drawing), _tag("figcaption", *lines))


def _chain(chain: ChainSummary) -> _Markup:
    def said(bubble: Bubble) -> _Markup:
        head = _tag("p.artist", _player(bubble.player), _tag("small", bubble.remark))
        if bubble.board is not None:
            return _tag("li.drawn", head, _board(chain.drawings[bubble.board]))
        return _tag("li.written", head, _tag("h3", _tag("bdi", bubble.text)))

    ends = (
        _tag("div", _tag("small", end.remark), _tag("h3", _tag("bdi", end.text))) for end in chain.conversation.ends
    )
    return _tag("article.chain", _tag("ol", *map(said, chain.conversation.bubbles)), _tag("div.ends", *ends))


def _board(drawing: DrawingSummary) -> _Markup:
    shapes = drawing.board.shapes
    strokes = (
        _tag("g", _Markup(svg_element(shape)), style=f"--n:{n};--length:{math.ceil(shape.length)}")
        for n, shape in enumerate(shapes)
    )
    pace = f"--stroke:{drawing.replay_seconds / max(len(shapes), 4):.3f}s"
    described = {"role": "img", "aria_label": drawing.word, "tabindex": "0"}
    return _tag("svg.board", _Markup(ink_group(strokes)), viewBox=f"0 0 {WIDTH} {HEIGHT}", style=pace, **described)


def _names(texts: Iterable[str]) -> _Markup:
    return _Markup(", ".join(_tag("bdi", tidy(text)) for text in texts))


def _player(player: Player) -> _Markup:
    kind = [] if player.computer is None else [_tag("small", tr("computer"))]
    return _tag("span.player", _mark(player), _tag("bdi", tidy(player.name)), *kind)


def _mark(player: Player) -> _Markup:
    face = _icon(mark_icon(player.mark))
    if player.avatar:
        outline = _tag("path", d=svg_path(avatar_strokes(player.avatar)), stroke_width="1.1")
        face = _tag("svg.icon", outline, viewBox=f"0 0 {GRID} {GRID}", aria_hidden="true")
    return _tag("span.mark", face, style=f"background:{player_colour(player.mark).name()}")


def _icon(name: str) -> _Markup:
    return _tag("svg.icon", _tag("use", href=f"#{name}"), aria_hidden="true")


def _symbols(game_summary: GameSummary) -> _Markup:
    symbols = []
    for name in sorted({"logo", "star", *(mark_icon(player.mark) for player in game_summary.scoresheet.players)}):
        # Enlarged first, because Qt turns a small circle into a coarse polygon.
        outlines = icon_path(name).toSubpathPolygons(QTransform.fromScale(20, 20))
        path = "".join("M" + " ".join(f"{p.x():.0f},{p.y():.0f}" for p in outline.toList()) for outline in outlines)
        symbols.append(_tag("symbol", _tag("path", d=path), id=name, viewBox="0 0 480 480"))
    return _tag("svg.symbols", *symbols)


def _tag(selector: str, /, *children: str, **attributes: str) -> _Markup:
    name, *classes = selector.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    start = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    content = "".join(child if isinstance(child, _Markup) else escape(child) for child in children)
    return _Markup(f"<{name}{start}>{content}</{name}>")
