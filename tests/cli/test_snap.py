import json

from tests.rigs.command import circline, serve
from tests.rigs.strokes import arc, positions

LINE = {"points": [[100, 100, 0], [500, 104, 40], [900, 100, 80]]}
SEGMENT = {"type": "segment", "a": [100, 100], "b": [900, 100]}


def stroke(points):
    return {"points": [[x, y, None] for x, y in points]}


def test_each_stroke_gets_its_objects_or_a_refusal():
    ring, half = (stroke(positions(arc(degrees) * 600 + (2000 + 1500j))) for degrees in (360, 180))
    assert serve("snap", LINE, ring, half, stroke([(50, 60)])) == (
        0,
        [
            {"objects": [SEGMENT]},
            {"objects": [{"type": "circle", "center": [2000, 1500], "radius": 300}]},
            {"objects": [], "refused": "No half circles"},
            {"objects": [{"type": "circle", "center": [50, 60], "radius": 12}]},
        ],
    )


def test_with_curves_a_half_circle_is_a_few_lines_and_a_line_is_the_same():
    half = stroke(positions(arc(180) * 600 + (2000 + 1500j)))
    done = circline("snap", "--curves", stdin=f"{json.dumps(LINE)}\n{json.dumps(half)}\n")
    line, curve = map(json.loads, done.stdout.splitlines())
    assert line == {"objects": [SEGMENT]}
    assert [shape["type"] for shape in curve["objects"]] == ["segment"] * 4


def test_times_and_unknown_fields_make_no_difference():
    untimed = {"points": [point[:2] for point in LINE["points"]], "writer": "A"}
    assert serve("snap", LINE, untimed, stroke(untimed["points"])) == (0, [{"objects": [SEGMENT]}] * 3)


def test_a_line_retraced_in_one_stroke_merges():
    assert serve("snap", stroke([(100, 100), (900, 100), (100, 100), (900, 100)])) == (0, [{"objects": [SEGMENT]}])


def test_bad_lines_get_errors_and_the_others_are_served():
    bad = [
        "not json",
        "[]",
        {},
        {"points": []},
        {"points": [[1]]},
        {"points": [["1", 2, 0]]},
        {"points": [[True, 2, 0]]},
        {"points": [[1, 2, "soon"]]},
        {"points": [[1e300, 2, 0]]},
        '{"points": [[NaN, 2, 0]]}',
        '{"points": [[1e999, 2, 0]]}',
    ]
    status, answers = serve("snap", *bad, LINE)
    assert status == 1
    assert [list(answer) for answer in answers[:-1]] == [["error"]] * len(bad)
    assert answers[-1] == {"objects": [SEGMENT]}


def test_strokes_can_come_from_a_file(tmp_path):
    (tmp_path / "strokes.jsonl").write_text('{"points": [[100, 100, null], [900, 100, null]]}\n')
    assert circline("snap", tmp_path / "strokes.jsonl").stdout.count('"segment"') == 1
