"""Checks a language's file against the concepts and the decks."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from circline.words.concepts import Wording, content_lines, parse_wording
from circline.words.deck import MAX_WORD_LENGTH
from circline.words.spelling import identity, tidy
from translating.source import Source

WIDEST_SHOWN = 30
"""What fits a line of a card. A Chinese or Japanese sign counts as two."""
_RESERVED = re.compile(r"[()\[\]/|*=（），；、]")
_KANJI = re.compile(r"[\u4e00-\u9fff]")


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Worth a look, but allowed."""


def check(source: Source, language: str, text: str) -> Findings:
    found = Findings()
    listed = _read(source, text, found)
    if missing := [number for number in source.concepts if number not in listed]:
        found.errors.append(f"missing: {_as_ranges(missing)}")
    if staying := [number for number, wording in listed.items() if wording is None]:
        found.notes.append(f"not dealt in this language: {', '.join(map(source.name, staying))}")
    wordings = {number: wording for number, wording in listed.items() if wording}
    for number, wording in wordings.items():
        faults = _faults(wording, needs_reading=language == "ja" and number in source.typed)
        found.errors += (f"{source.name(number)}: {fault}" for fault in faults)
    _find_duplicates(source, wordings, found)
    return found


def _read(source: Source, text: str, found: Findings) -> dict[int, Wording | None]:
    listed: dict[int, Wording | None] = {}
    for place, line in content_lines(text):
        try:
            number, wording = parse_wording(line)
        except ValueError:
            found.errors.append(f"line {place} is not of the form `id word, form; synonym, form`: {line}")
            continue
        if number not in source.concepts:
            found.errors.append(f"line {place}: there is no concept {number}")
        elif number in listed:
            found.errors.append(f"line {place}: {source.name(number)} is listed twice")
        else:
            listed[number] = wording
    return listed


def _faults(wording: Wording, *, needs_reading: bool) -> Iterator[str]:
    if sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in wording.shown) > WIDEST_SHOWN:
        yield f"{wording.shown} is wider than {WIDEST_SHOWN} letters"
    for form in wording.forms:
        if len(form) > MAX_WORD_LENGTH:
            yield f"{form} is longer than {MAX_WORD_LENGTH} letters"
        if form != tidy(form) or _RESERVED.search(form):
            yield f"{form!r} has a bracket, slash, wide comma, stray space or invisible sign"
    if needs_reading and all(map(_KANJI.search, wording.synonyms[0])):
        yield f"{wording.shown} has no kana reading"


def _find_duplicates(source: Source, wordings: dict[int, Wording], found: Findings) -> None:
    showing: defaultdict[str, set[int]] = defaultdict(set)
    for number, wording in wordings.items():
        showing[identity(wording.shown)].add(number)
    loose = [{word.concept for word in deck.words} for deck in source.decks]
    for text, numbers in showing.items():
        if len(numbers) == 1:
            continue
        clash = f"{text} is shown for {' and '.join(map(source.name, sorted(numbers)))}"
        if any(len(numbers.intersection(card)) > 1 for card in source.cards):
            found.errors.append(f"{clash}, on one card")
        elif any(len(numbers & words) > 1 for words in loose):
            found.errors.append(f"{clash}, among one deck's single words")
        else:
            found.notes.append(clash)
    for number in sorted(loose[0] & wordings.keys()):
        for form in wordings[number].forms[1:]:
            for other in sorted(showing.get(identity(form), set()) & loose[0] - {number}):
                found.errors.append(f"{source.name(number)} accepts {form}, which is shown for {source.name(other)}")


def _as_ranges(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return " ".join("-".join(map(str, run)) for run in runs)
