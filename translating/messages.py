"""The interface's catalogues: finding the source's messages, and updating and checking the `.po` files."""

import io
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, extract, mofile, pofile

import circline
from circline.i18n.catalogues import messages_folder

_KEYWORDS = {"tr": None, "ntr": (1, 2), "translatable": None, "Message": None}
_HEADER = "# Circline's interface. The translations are model-made, and not yet reviewed by a native speaker."
_WIDTH = 120


def template() -> Catalog:
    """Every message in the source. A comment that begins "Translators:" goes with the message below it."""
    found = Catalog(project="Circline")
    messages = extract.extract_from_dir(
        Path(circline.__file__).parent, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, _ in messages:
        found.add(message, locations=[(Path(file).as_posix(), 0)], auto_comments=comments)
    return found


def po_path(language: str) -> Path:
    return Path(str(messages_folder() / f"{language}.po"))


def read(language: str) -> Catalog:
    if not po_path(language).exists():
        return Catalog(language, project="Circline", header_comment=_HEADER, fuzzy=False)
    with po_path(language).open("rb") as file:
        return pofile.read_po(file, language)


def update(language: str, source: Catalog) -> Catalog:
    """Give the `.po` file the source's messages, and compile it."""
    catalogue = read(language)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    write(language, catalogue)
    return catalogue


def write(language: str, catalogue: Catalog) -> None:
    catalogue.last_translator, catalogue.language_team, catalogue.msgid_bugs_address = "Circline", language, ""
    catalogue.version, catalogue.revision_date = circline.__version__, catalogue.creation_date
    with po_path(language).open("wb") as file:
        pofile.write_po(file, catalogue, _WIDTH, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
    po_path(language).with_suffix(".mo").write_bytes(compiled(catalogue))


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(buffer := io.BytesIO(), catalogue)
    return buffer.getvalue()


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Missing messages, missing plural forms, and fields that differ from the English."""
    for wanted in source:
        if wanted.id:
            message = catalogue.get(wanted.id)
            if fault := "missing" if message is None or message.fuzzy else _fault(message, catalogue.num_plurals):
                yield f"{fault}: {_forms(wanted.id)[0]}"


def _fault(message: Message, plural_forms: int) -> str:
    translations = _forms(message.string or "")
    if not all(translations) or len(translations) != (plural_forms if message.pluralizable else 1):
        return "missing" if not any(translations) else f"needs {plural_forms} plural forms"
    wanted = _fields(_forms(message.id)[-1])
    for translation in translations:
        try:
            fields = _fields(translation)
        except ValueError:
            return "has an unmatched brace"
        # A plural form may spell its number out, and may use it where the English does not.
        optional = {"n"} if message.pluralizable else set()
        if fields - optional != wanted - optional:
            return f"has the fields {sorted(fields)} in place of {sorted(wanted)}"
    return ""


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}
