"""The built-in deck's longest words on Pictomania's cards, at the smallest size."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from circline.present.parts.boards import CardWord
from circline.ui.paint.text import SMALLEST_TEXT, text_size
from circline.ui.room.parts import cards
from circline.words.packaged import packaged_lexicon
from tests.rigs.staged_room import stage
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.window_group import WindowGroup


@pytest.mark.parametrize("language", ["de", "pl", "ru"])
def test_no_word_breaks_in_the_middle(qapp, tmp_path, monkeypatch, language):
    game, broken, draw_text = VirtualGame("pictomania", 3), [], cards.draw_text
    game.move_on()

    def measure_and_draw(painter, rect, text, *look, bold=False, **more):
        if text_size(text, SMALLEST_TEXT, bold=bold, width=round(rect.width()))[0] > round(rect.width()):
            broken.append(text)
        draw_text(painter, rect, text, *look, bold=bold, **more)

    monkeypatch.setattr(cards, "draw_text", measure_and_draw)
    deck = [tuple(map(CardWord, card.words)) for card in packaged_lexicon().deck_in(language).cards]
    with closing(WindowGroup(tmp_path)) as group:
        widget = stage(group.laptop("Ann"), game.people[0].snapshot).body.cards
        for start in range(0, len(deck), 6):
            widget.show_part(replace(widget.part, cards=tuple((deck * 2)[start : start + 6])))
            widget.grab()
    assert broken == []
