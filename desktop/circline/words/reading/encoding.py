"""From a file's bytes to its text."""

import codecs
import re

from circline.message import Message
from circline.words.reading.collector import Collector
from circline.words.reading.report import WHOLE_FILE, ImportProblem, WordListError

# The UTF-32 marks come first, because one of them begins with a UTF-16 mark.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16",
}  # fmt: skip
_OLD_ENCODINGS = [f"cp{page}" for page in (932, 949, 950, 1250, 1251, 1253, 1255, 1256)] + ["gb18030", "mac_roman"]
_SAMPLE = 20_000
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
# What other encodings look like when read as Windows-1252: no Western word has these.
_NOT_WESTERN = re.compile(
    r"\ufffd|[\xc0-\xff]{4}|[^\x00-\x7f\xa0]{6}|^[^\x00-\x7f\xa0]{3,}$"  # other scripts
    r"|[a-z][ŽŠŸˆ‡]"  # Mac Roman
    r"|[a-z][³¹¿±¶¼¾£¥][a-z]"  # Central European
)


def decode(data: bytes, collector: Collector) -> str:
    if wide := _wide_encoding(data):
        try:
            text = data.decode(wide)
        except UnicodeDecodeError as error:
            raise WordListError(Message("The file's text is damaged or cut short; save it again as UTF-8.")) from error
    else:
        text = _decode_narrow(data.removeprefix(codecs.BOM_UTF8), collector)
    if _is_binary(text):
        raise not_a_list()
    return text


def not_a_list() -> WordListError:
    return WordListError(Message("This file is not a word list; save it as .txt, .csv, .tsv, .xlsx, .ods or .json."))


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE].rstrip("\0")
    return len(_CONTROLS.findall(sample)) > max(2, len(sample) / 25)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each Latin letter, comma and line end.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, len(sample) / 25, 3 * min(even, odd)):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_narrow(data: bytes, collector: Collector) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        if _is_binary(data[:_SAMPLE].decode("latin-1")):
            raise not_a_list() from None
    # Line by line, since a list joined from two files may be UTF-8 in part.
    lines = []
    for number, line in enumerate(data.splitlines(), 1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
            if _NOT_WESTERN.search(lines[-1]):
                collector.note(ImportProblem.OLD_ENCODING, WHOLE_FILE)
                return _decode_old(data, number)
    return "\n".join(lines)


def _decode_old(data: bytes, first_odd_line: int) -> str:
    from charset_normalizer import from_bytes

    guesses = from_bytes(data, cp_isolation=_OLD_ENCODINGS, preemptive_behaviour=False)
    scores = [(guess.chaos, guess.coherence) for guess in guesses]
    if not scores or scores[0] in scores[1:]:
        raise WordListError(
            Message(
                "Line {number} is in an old encoding that could be read in several ways; save the file as UTF-8.",
                number=first_odd_line,
            )
        )
    return str(guesses[0])
