import io
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QImageReader

from circline.geometry.board import Board, Edit, Item
from circline.geometry.shapes import Circle, Segment
from circline.room.model.players import Player
from circline.steps import finished
from circline.storage.memory import Best
from circline.ui.export.game_summary import DrawingSummary
from circline.ui.export.postcard import postcard_gif, postcard_png, postcard_svg
from circline.words.term import Term
from tests.rigs.browser import ask_browser
from tests.rigs.saved_games import AWKWARD_NAMES, AWKWARD_WORDS, LONGEST_WORDS

pytestmark = pytest.mark.usefixtures("qapp")

GROUND, MISTAKE, SUN = Segment((500, 2500), (3500, 2500)), Segment((500, 500), (1500, 500)), Circle((3000, 1000), 500)
ON_GROUND, ON_MISTAKE, ON_SUN = (2000, 2500), (1000, 500), (2500, 1000)
HISTORY = (
    Edit(added=(Item(1, GROUND),)),
    Edit(added=(Item(2, MISTAKE),)),
    Edit(removed=(2,)),
    Edit(added=(Item(3, SUN),)),
)
SUNRISE = DrawingSummary("sunrise", HISTORY, Board.after(HISTORY), Player(0, "Ada", 0), 1)


def frames_of(content, tmp_path):
    """Read by Qt, which shares no code with the library that wrote it."""
    (path := tmp_path / "replay.gif").write_bytes(content)
    reader = QImageReader(str(path))
    frames = [(reader.read(), reader.nextImageDelay()) for _ in range(reader.imageCount())]
    assert reader.loopCount() == -1
    return frames


def test_the_png_shows_the_finished_drawing_over_its_word():
    image = Image.open(io.BytesIO(finished(postcard_png(replace(SUNRISE, word=AWKWARD_WORDS[1])))))
    grey = image.convert("L")
    assert image.size == (2000, 1740)
    assert [grey.getpixel((x // 2, y // 2)) < 60 for x, y in (ON_GROUND, ON_MISTAKE, ON_SUN)] == [True, False, True]
    assert grey.crop((0, 1510, 2000, 1640)).getextrema()[0] < 60
    assert (image.info["Title"], image.info["Description"]) == (AWKWARD_WORDS[1], "2 objects by Ada")


@pytest.mark.parametrize(("word", "name"), list(zip(AWKWARD_WORDS, AWKWARD_NAMES, strict=False)))
def test_the_svg_keeps_names_and_words_as_text(word, name):
    root = ElementTree.fromstring(finished(postcard_svg(replace(SUNRISE, word=word, artist=Player(0, name, 0)))))
    tags = [element.tag.split("}")[1] for element in root.iter()]
    assert tags == ["svg", "title", "rect", "g", "g", "line", "circle", "text", "text"]
    caption, credit = (element.text for element in root.findall("{*}text"))
    assert caption == root.find("{*}title").text == word
    assert credit.replace("\u2068", "").replace("\u2069", "") == f"2 objects by {name}"


def test_characters_that_xml_forbids_are_left_out():
    drawing = DrawingSummary.of_best(Best(Term.own("be\x00ll\x1b\uffff"), (SUN,)))
    assert ElementTree.fromstring(finished(postcard_svg(drawing))).find("{*}text").text == "bell"


def test_a_browser_fits_the_longest_word_in_the_svg(tmp_path):
    (path := tmp_path / "card.svg").write_bytes(finished(postcard_svg(replace(SUNRISE, word=LONGEST_WORDS[1]))))
    script = "return all('text, line').map(each => each.getBoundingClientRect()).map(box => [box.left, box.right])"
    line, word, _ = ask_browser(path, script)
    assert line == pytest.approx([125, 875], abs=4)
    assert 0 < word[0] < 200 < 800 < word[1] < 1000


def test_the_gif_replays_the_strokes_and_keeps_the_word_for_last(tmp_path):
    frames = frames_of(finished(postcard_gif(SUNRISE)), tmp_path)

    def inked(image):
        return tuple(int(image.pixelColor(x // 5, y // 5).value() < 90) for x, y in (ON_GROUND, ON_MISTAKE, ON_SUN))

    states = [inked(image) for image, _ in frames]
    changes = [state for n, state in enumerate(states) if not n or state != states[n - 1]]
    assert changes == [(0, 0, 0), (1, 0, 0), (1, 1, 0), (1, 0, 0), (1, 0, 1)]
    *riddles, answer = (image.copy(0, 604, 800, 52) for image, _ in frames)
    assert all(riddle == riddles[0] != answer for riddle in riddles)
    assert frames[-1][0].pixelColor(5, 5).name() == "#fbf8ef"
    assert [delay for _, delay in frames[-3:]] == [40, 1200, 2500]


def test_a_blank_board_still_makes_a_gif(tmp_path):
    frames = frames_of(finished(postcard_gif(replace(SUNRISE, history=(), board=Board()))), tmp_path)
    assert {image.size().toTuple() for image, _ in frames} == {(800, 696)}
