import json

from tests.rigs.command import circline, serve

LINE = {"type": "segment", "a": [100, 100], "b": [900, 100]}
CIRCLE = {"type": "circle", "center": [2000, 1500], "radius": 300}


def test_it_prints_the_merged_board_and_ignores_unknown_fields():
    longer = {"type": "segment", "a": [900, 100], "b": [1500.0, 100], "colour": "red"}
    status, answers = serve("count", {"objects": [CIRCLE, LINE, longer], "word": "sun"}, {"objects": []})
    assert status == 0
    assert answers == [
        {"count": 2, "segments": 1, "circles": 1, "objects": [CIRCLE, LINE | {"b": [1500, 100]}]},
        {"count": 0, "segments": 0, "circles": 0, "objects": []},
    ]


def test_a_bad_line_gets_an_error_and_the_others_are_served():
    dots = [{"type": "circle", "center": [100 + 50 * (n % 50), 100 + 50 * (n // 50)], "radius": 12} for n in range(201)]
    causes = {
        "JSON": "{",
        "objects": {},
        "arc": {"objects": [{"type": "arc"}]},
        "Object 2: All ink must stay on the board": {"objects": [LINE, CIRCLE | {"radius": 1500}]},
        "too short": {"objects": [LINE | {"b": [110, 100]}]},
        "Object 201: The board is full": {"objects": dots},
    }
    status, [*errors, last] = serve("count", *causes.values(), {"objects": dots[:200]})
    assert status == 1
    assert last["count"] == 200
    for cause, answer in zip(causes, errors, strict=True):
        assert cause in answer["error"]


def test_it_reads_a_file_and_names_one_that_is_missing(tmp_path):
    path = tmp_path / "drawings.jsonl"
    missing = circline("count", path)
    assert missing.returncode != 0
    assert "drawings.jsonl" in missing.stderr
    assert "Traceback" not in missing.stderr
    path.write_text(json.dumps({"objects": [LINE]}))
    assert json.loads(circline("count", path).stdout)["count"] == 1
