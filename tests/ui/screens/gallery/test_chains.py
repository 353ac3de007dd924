"""Chains in the gallery, and as a picture, an animation and a web page."""

import io
from html.parser import HTMLParser
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence

from circline.steps import finished
from circline.ui.export.chain import chain_gif, chain_png
from circline.ui.export.game_summary import GameSummary
from circline.ui.export.html import game_page
from circline.ui.paint.text import transcript
from tests.rigs.gallery import press, tap_tile, words
from tests.rigs.layout import layout_faults
from tests.rigs.pen import tap
from tests.rigs.saved_games import AWKWARD_NAMES, AWKWARD_WORDS, LONGEST_NAMES, LONGEST_WORDS, dressed, played


@pytest.fixture
def chain(qapp):
    return GameSummary(played("whispers", 5, 1), 0).rounds[0].chains[0]


def test_every_chain_can_be_opened_and_each_of_its_drawings_replayed(window, open_game):
    scoresheet = dressed(played("whispers", 9), LONGEST_NAMES, LONGEST_WORDS)
    (facts,), game = scoresheet.results()["rounds"], open_game(scoresheet)
    press(window, "Rounds")
    assert (len(game.pages.tiles), game.pages.scrubber.maximum(), layout_faults(window)) == (8, 2, [])
    screen = tap_tile(window, 0)
    for steps in facts["chains"]:
        shown = [(each.bubble.player.name, each.bubble.text) for each in screen.conversation.bubbles]
        assert (shown, layout_faults(window)) == ([(step["by"], step.get("text", "")) for step in steps], [])
        if steps is not facts["chains"][-1]:
            press(window, "Next")
    tap(screen.conversation.bubbles[3])
    assert (window.current.drawing.word, window.current.drawing.board.count) == (steps[2]["text"], steps[3]["count"])


def test_a_game_without_scoring_has_no_standings(window, open_game):
    scoresheet = played("whispers", 5, 1)
    game = open_game(replace(scoresheet, match=replace(scoresheet.match, options={"whispers.scoring": 0})))
    assert ("Just for laughs" in words(window), game.standings.isVisible()) == (True, False)


def test_the_picture_has_every_text_and_then_both_ends(chain):
    with transcript() as drawn:
        picture = Image.open(io.BytesIO(finished(chain_png(chain))))
    texts = [bubble.text for bubble in chain.conversation.bubbles if bubble.text]
    assert [text for text in drawn if text in texts] == [*texts, texts[0], texts[-1]]
    assert (picture.text["Title"], picture.height > picture.width) == (texts[0], True)


def test_the_animation_rests_on_each_step_and_plays_the_drawings_between(chain):
    animation = Image.open(io.BytesIO(finished(chain_gif(chain))))
    rests = [n for n, frame in enumerate(ImageSequence.Iterator(animation)) if frame.info["duration"] > 1000]
    assert [later - earlier > 1 for earlier, later in pairwise(rests)] == [True, False] * 2 + [False]


def test_the_web_page_has_every_chain_and_only_text_in_its_words(qapp):
    scoresheet, tags, texts = dressed(played("whispers", 5, 1), AWKWARD_NAMES, AWKWARD_WORDS), [], []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), texts.append
    parser.feed(finished(game_page(GameSummary(scoresheet, 0))).decode())
    assert [tags.count((tag, [("class", name)])) for tag, name in (("li", "written"), ("li", "drawn"))] == [15, 10]
    assert not {"script", "img"} & {tag for tag, _ in tags}
    assert {*AWKWARD_WORDS, "It began as", "It ended as"} <= set(texts)
