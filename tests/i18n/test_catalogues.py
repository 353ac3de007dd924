"""The shipped catalogues, and the check that translators run on them."""

import ast
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages import Catalog

import circline
from circline.i18n.catalogues import preferred_language
from circline.i18n.names import LANGUAGE_NAMES
from translating import messages

TRANSLATED = [code for code in LANGUAGE_NAMES if code != "en"]


@pytest.fixture(scope="module")
def source():
    return messages.template()


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_message_plural_form_or_field_is_missing(source, code):
    assert list(messages.faults(messages.read(code), source)) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_says_what_the_po_file_says(code):
    fresh = GNUTranslations(BytesIO(messages.compiled(messages.read(code))))
    shipped = preferred_language([code]).catalogue
    assert shipped._catalog | {"": ""} == fresh._catalog | {"": ""}


@pytest.mark.parametrize(
    ("english", "polish", "fault"),
    [
        ("{name} wins!", "", "missing"),
        ("{name} wins!", "Wygrywa {imię}!", "has the fields ['imię'] in place of ['name']"),
        ("{name} wins!", "Wygrywa {name!", "has an unmatched brace"),
        (("{n} line", "{n} lines"), ("{n} linia", "{n} linie", ""), "needs 3 plural forms"),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, polish, fault):
    source, catalogue = Catalog(), Catalog("pl")
    source.add(english)
    catalogue.add(english, polish)
    assert [each.split(": ")[0] for each in messages.faults(catalogue, source)] == [fault]


def test_no_message_hides_from_the_extractor_in_an_f_string_or_a_condition():
    def hidden(node):
        inside = ast.walk(node) if isinstance(node, ast.JoinedStr) else ()
        built = is_call(node) and isinstance(node.args[0], ast.JoinedStr | ast.IfExp | ast.BinOp)
        return built or any(map(is_call, inside))

    def is_call(node):
        return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in ("tr", "ntr")

    files = Path(circline.__file__).parent.rglob("*.py")
    nodes = ((file, node) for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    assert [f"{file.name}:{node.lineno}" for file, node in nodes if hidden(node)] == []


@pytest.mark.parametrize(
    ("tags", "code"), [(["de-AT"], "de"), (["nl", "zh_CN.UTF-8", "fr"], "zh"), (["", "pt-PT"], "pt"), (["C"], "en")]
)
def test_the_first_wish_that_can_be_met_is_taken(tags, code):
    assert preferred_language(tags).code == code


def test_polish_has_three_plural_forms():
    polish = preferred_language(["pl"])
    assert len({polish.ntr("{n} line", "{n} lines", n).split()[1] for n in (1, 2, 5)}) == 3


def test_only_the_chosen_language_is_read(tmp_path):
    program = f"""
import sys
from pathlib import Path
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
from circline.runtime.run_options import RunOptions
from circline.ui.app.launch import App
App(RunOptions(Path({str(tmp_path)!r}), local=True), "ru")
print(*(Path(name).name for name in opened if Path(name).parent.name in ("messages", "languages")))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120).split() == ["ru.mo"]
