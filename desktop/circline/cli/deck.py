"""`circline deck`."""

import sys
from argparse import Namespace

from msgspec.structs import replace

from circline.words.export import write_json
from circline.words.packaged import packaged_lexicon
from circline.words.reading import (
    ColumnChoice,
    ColumnsPreview,
    ImportedDeck,
    ImportProblem,
    JsonPart,
    PreviewColumn,
    UnclearColumnsError,
    WordListError,
    read_file,
)
from circline.words.term import ENGLISH_CODE


def run(arguments: Namespace) -> int:
    choice = _choice(arguments)
    if arguments.file is None:
        print(write_json(packaged_lexicon().deck_in(arguments.language or ENGLISH_CODE)), flush=True)
        return 0
    try:
        reading = read_file(arguments.file, choice)
    except UnclearColumnsError as error:
        raise WordListError(f"{str(error).removesuffix('.')}, or {_how_to_choose(error.preview)}.") from error
    print(write_json(replace(reading.deck, language=arguments.language or reading.deck.language)), flush=True)
    print(*_report(reading), sep="\n", file=sys.stderr)
    return 0


def _choice(arguments: Namespace) -> ColumnChoice | None:
    if arguments.column is None:
        if arguments.header is not None:
            raise WordListError("--header and --no-header need --column.")
        return None
    if arguments.file is None:
        raise WordListError("--column needs a file.")
    return ColumnChoice(tuple(number - 1 for number in arguments.column), arguments.header)


def _report(reading: ImportedDeck) -> list[str]:
    lines = [f"Read {_counted(len(reading.deck.words), 'word')} and {_counted(len(reading.deck.cards), 'card')}."]
    lines += (str(note.describe()) for note in reading.notes)
    if reading.preview is not None and (reading.is_in_doubt or reading.has(ImportProblem.KEYS_ARE_TOPICS)):
        lines.append(f"If that is wrong, {_how_to_choose(reading.preview)}.")
    return lines


def _how_to_choose(preview: ColumnsPreview) -> str:
    titles = ", ".join(f"{column.index + 1} for {_title(column)}" for column in preview.columns if column.title)
    return "name the columns that hold the words with --column N" + (f" ({titles})" if titles else "")


def _title(column: PreviewColumn) -> str:
    return f"the {column.title.name.lower()}" if isinstance(column.title, JsonPart) else f'"{column.title}"'


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
