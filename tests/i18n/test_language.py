import pytest

from circline.i18n import ENGLISH
from circline.i18n.catalogues import preferred_language
from circline.i18n.numbers import plain, signed


def test_a_field_may_have_any_name_and_is_never_read_as_a_template():
    assert ENGLISH.tr("{text} and {name}", text="{0}", name="{name.__class__}") == "{0} and {name.__class__}"


def test_a_right_to_left_name_is_set_apart_from_its_sentence():
    assert ENGLISH.tr("{name} wins!", name="ليلى") == "\u2068ليلى\u2069 wins!"


def test_each_right_to_left_name_in_a_list_keeps_its_place():
    assert ENGLISH.listed(["ليلى", "דנה", "Bo"]) == "\u2068ليلى\u2069, \u2068דנה\u2069 and Bo"


@pytest.mark.parametrize(("n", "text"), [(0, "0 lines"), (1, "1 line"), (2, "2 lines")])
def test_a_count_chooses_its_plural(n, text):
    assert ENGLISH.ntr("{n} line", "{n} lines", n) == text


@pytest.mark.parametrize(("names", "text"), [("", ""), ("A", "A"), ("AB", "A and B"), ("ABCD", "A, B, C and D")])
def test_names_are_listed(names, text):
    assert ENGLISH.listed(list(names)) == text


def test_numbers_have_true_signs():
    assert [plain(-2), plain(2), signed(-2), signed(0), signed(2)] == ["−2", "2", "−2", "+0", "+2"]


@pytest.mark.parametrize(("code", "text"), [("en", "50,000"), ("de", "50\N{NO-BREAK SPACE}000"), ("ja", "50,000")])
def test_thousands_are_not_set_apart_by_what_a_reader_takes_for_the_decimal_point(code, text):
    assert preferred_language([code]).tr("{n:,}", n=50_000) == text
