import re

import python_calamine

from installer import qt_notices
from installer.notices import notices
from installer.product import CONSTRAINTS


def test_the_licences_of_the_code_in_qt_are_quoted_and_not_only_linked():
    text = " ".join(notices([]).split())
    for words in (
        "The FreeType Project LICENSE",
        'HarfBuzz is licensed under the so-called "Old MIT" license',
        "PNG Reference Library License",
        "Thomas G. Lane",
        "PCRE2 is a library of functions",
        "ICU 1.8.1 to ICU 57.1",
    ):
        assert words in text


def test_the_typeface_and_the_code_inside_other_packages_have_their_licences():
    text = " ".join(notices([python_calamine.__file__]).split())
    for words in ("SIL OPEN FONT LICENSE", "Jason Miller", "libmpdec", "Thai Open Source Software Center"):
        assert words in text
    assert re.search(r"The Rust crates in python.calamine .* calamine [\d.]+, copyright Johann Tuffe", text)


def test_the_notices_of_qt_were_gathered_from_the_newest_qt_that_an_installer_carries():
    [pinned] = re.findall(r"pyside6-essentials==(\d+\.\d+).*!= 'darwin'", CONSTRAINTS.read_text(encoding="utf-8"))
    assert f"qtbase-everywhere-src-{pinned}." in qt_notices.FILE.read_text(encoding="utf-8").splitlines()[0]
