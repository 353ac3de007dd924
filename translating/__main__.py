"""Tools for those who translate the interface and the built-in words. See docs/developers/translating.md."""

import argparse
import sys

from circline.i18n.names import LANGUAGE_NAMES
from circline.words.packaged import PackagedWords
from translating import messages
from translating.check import check
from translating.dictionaries import NoDictionaryError, compare
from translating.sheet import worksheet
from translating.source import Source


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m translating", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    sheet = commands.add_parser("sheet", help="print a worksheet: id, English, sense and card-mates")
    sheet.add_argument("ids", nargs="*", type=_ids, help="such as 1-300 or 17; all of them if none is given")
    sheet.add_argument("--language", help="show this language's words beside the English")
    commands.add_parser("check", help="check a language's file").add_argument("language")
    commands.add_parser("dictionaries", help="compare it with independent dictionaries").add_argument("language")
    updating = commands.add_parser("messages", help="update, compile and check the interface's catalogues")
    updating.add_argument("languages", nargs="*", help="all of them if none is given")
    arguments = parser.parse_args()
    if arguments.command == "messages":
        return _update_messages(arguments.languages or [code for code in LANGUAGE_NAMES if code != "en"])

    source = Source()
    file = PackagedWords().path(f"words/languages/{arguments.language}.txt")
    if arguments.language and not file.is_file():
        parser.error(f"there is no {file}")
    if arguments.command == "sheet":
        wanted = {number for ids in arguments.ids for number in ids} or source.concepts
        print(*worksheet(source, wanted, arguments.language), sep="\n")
        return 0
    if arguments.command == "dictionaries":
        try:
            print(*compare(source, arguments.language, source.lexicon.wordings(arguments.language)), sep="\n")
        except (NoDictionaryError, ImportError) as error:
            parser.error(str(error))
        return 0
    found = check(source, arguments.language, file.read_text("utf-8-sig"))
    for kind, lines in (("note", found.notes), ("error", found.errors)):
        for line in lines:
            print(f"{kind}: {line}")
    print(f"errors: {len(found.errors)}, notes: {len(found.notes)}")
    return int(bool(found.errors))


def _update_messages(languages: list[str]) -> int:
    source = messages.template()
    found = [
        f"{code}: {fault}" for code in languages for fault in messages.faults(messages.update(code, source), source)
    ]
    print(*found, f"errors: {len(found)}", sep="\n")
    return int(bool(found))


def _ids(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


if __name__ == "__main__":
    sys.exit(main())
