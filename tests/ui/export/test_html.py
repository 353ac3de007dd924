import pytest

from circline.steps import finished
from circline.ui.export.game_summary import GameSummary
from circline.ui.export.html import game_page
from tests.rigs.browser import ask_browser
from tests.rigs.saved_games import (
    AWKWARD_NAMES,
    AWKWARD_WORDS,
    LONGEST_NAMES,
    LONGEST_WORDS,
    cut_short,
    dressed,
    played,
    skipping,
)

READ = """
const board = page.querySelector("main .board:has(g g)");
board.focus();
return {
  tags: [...new Set(all("body *").map(each => each.localName))],
  links: all("[src], [href]").map(each => each.getAttribute("href")),
  fetched: page.defaultView.performance.getEntriesByType("resource").length,
  headlines: texts("h1"),
  totals: all(".standings tr").map(row => texts("bdi, .total", row)),
  awards: texts(".awards h3"),
  rounds: all(".round").map(round => ({
    points: all(".points li", round).map(each => texts("bdi, b", each)),
    boards: all("figure", round).map(figure => ({
      word: texts("h3", figure)[0], artist: texts(".artist bdi", figure)[0],
      objects: all("line, circle", figure).length,
      right: texts(".right bdi", figure), wrong: texts(".wrong bdi", figure),
    })),
  })),
  right_to_left: [...new Set(texts("bdi:dir(rtl)"))],
  replaying: [board.getAnimations({subtree: true}).length, all("line, circle", board).length],
}
"""


@pytest.fixture
def publish(qapp, tmp_path):
    def publish(scoresheet):
        (path := tmp_path / "game.html").write_bytes(finished(game_page(GameSummary(scoresheet, 0))))
        return path

    return publish


def numbers(pairs):
    return {name: int(number.replace("−", "-")) for name, number in pairs}


def test_a_browser_finds_the_whole_game_and_only_text_in_its_names(publish):
    scoresheet = dressed(played("pictomania", 4), AWKWARD_NAMES, AWKWARD_WORDS)
    page, results = ask_browser(publish(scoresheet), READ), scoresheet.results()

    assert numbers(page["totals"]) == results["totals"]
    assert len(page["headlines"]) == 1
    assert results["winners"][0] in page["headlines"][0]
    assert "Misunderstood" in page["awards"]
    for shown, facts, round_ in zip(page["rounds"], results["rounds"], scoresheet.finished_rounds, strict=True):
        assert numbers(shown["points"]) == {name: points for name, points in facts["points"].items() if points}
        assert {board["artist"] for board in shown["boards"]} == set(AWKWARD_NAMES)
        for board in shown["boards"]:
            secret = facts["secrets"][board["artist"]]
            guesses = [guess for guess in facts["guesses"] if guess["on"] == board["artist"]]
            wrong = [guess for guess in guesses if guess["number"] != secret["number"]]
            assert board["word"] == facts["cards"][secret["card"] - 1][secret["number"] - 1]
            assert board["right"] == [guess["by"] for guess in guesses if guess not in wrong]
            assert set(board["wrong"]) == {facts["cards"][guess["card"] - 1][guess["number"] - 1] for guess in wrong}
            assert board["objects"] == round_.board(scoresheet.players[AWKWARD_NAMES.index(board["artist"])].id).count

    assert not {"script", "img"} & set(page["tags"])
    assert set(page["right_to_left"]) == {AWKWARD_NAMES[2], AWKWARD_WORDS[1]}
    assert all(link.startswith("#") for link in page["links"])
    assert page["fetched"] == 0
    assert page["replaying"][0] == page["replaying"][1] > 0


def test_the_longest_game_fits_a_phone(publish):
    scoresheet = skipping(dressed(played("kontour", 12), LONGEST_NAMES, LONGEST_WORDS), 2)
    script = """
        const spilling = all("html, figcaption, h1, h3, li").filter(each => each.scrollWidth > each.clientWidth + 1);
        return [all("main figure").length, texts(".round > p"), spilling.length]
    """
    assert ask_browser(publish(scoresheet), script, width=360) == [71, ["This round was skipped."], 0]


def test_a_game_without_rounds_says_so(publish):
    assert "<h1>Not played to the end</h1>" in publish(cut_short(played("pikto", 3), 0)).read_text("utf-8")
