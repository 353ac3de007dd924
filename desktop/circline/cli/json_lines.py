"""Serving JSON Lines: one answer for each line, whatever is wrong with the others."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

import msgspec

from circline.errors import CirclineError, cause_of

Request = TypeVar("Request")


def serve(path: Path | None, request: type[Request], answer: Callable[[Request], object]) -> int:
    """Print the answer to each line of the file, or of standard input, and return the exit status."""
    decoder = msgspec.json.Decoder(float_hook=_number)
    status = 0
    for line in _lines(path):
        try:
            result = answer(_convert(decoder, line, request))
        except CirclineError as error:
            result, status = {"error": str(error)}, 1
        print_json(result)
    return status


def print_json(value: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(value), indent=0).decode(), flush=True)


def _convert(decoder: "msgspec.json.Decoder[object]", line: str, request: type[Request]) -> Request:
    try:
        return msgspec.convert(decoder.decode(line), request)
    except msgspec.ValidationError as error:
        raise CirclineError(f"{error}.".replace("`", "").replace(" - at $.", " at ")) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise CirclineError("This line is not valid JSON.") from error


def _number(text: str) -> float:
    """Many programs write the whole number 100 as 100.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _lines(path: Path | None) -> Iterator[str]:
    with ExitStack() as stack:
        try:
            source = sys.stdin.buffer if path is None or str(path) == "-" else stack.enter_context(path.open("rb"))
        except OSError as error:
            raise CirclineError(f"{path} could not be opened: {cause_of(error)}.") from error
        # PowerShell redirects as UTF-16.
        wide = isinstance(source, io.BufferedReader) and source.peek(2).startswith(codecs.BOM_UTF16_LE)
        text = io.TextIOWrapper(source, "utf-16" if wide else "utf-8-sig", errors="replace")
        stack.callback(text.detach)
        yield from (line for line in text if line.strip())
