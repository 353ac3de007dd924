"""`circline guess`, run as a user runs it."""

from pathlib import Path

from tests.rigs.command import circline, serve

DONUT = [{"type": "circle", "center": [2000, 1500], "radius": radius} for radius in (900, 300)]
VOCABULARY = Path(__file__).parents[2] / "training" / "vocabulary.txt"


def test_it_lists_the_words_it_was_trained_on():
    done = circline("guess", "--words")
    assert (done.returncode, done.stdout) == (0, VOCABULARY.read_text(encoding="utf-8"))


def test_it_ranks_the_candidates_or_else_every_word():
    status, (some, none, blank, every) = serve(
        "guess",
        {"objects": DONUT, "candidates": ["zeal", "ladder", "donut"], "note": "ignored"},
        {"objects": DONUT, "candidates": []},
        {"objects": [], "candidates": ["cat", "bus"]},
        {"objects": DONUT},
    )
    assert status == 0
    assert some == {"ranking": ["donut", "ladder", "zeal"]}
    assert none == {"ranking": []}
    assert blank == {"ranking": ["cat", "bus"]}
    assert sorted(every["ranking"]) == sorted(VOCABULARY.read_text(encoding="utf-8").splitlines())


def test_a_bad_line_does_not_stop_the_others():
    status, (garbled, mistyped, good) = serve(
        "guess", "{", {"objects": DONUT, "candidates": [7]}, {"objects": DONUT, "candidates": ["donut"]}
    )
    assert status == 1
    assert "JSON" in garbled["error"]
    assert "candidates" in mistyped["error"]
    assert good == {"ranking": ["donut"]}
