from circline.errors import CirclineError
from circline.message import Message

GERMAN = {"line {number}": "Zeile {number}", "{place} has {text}.": "{place} enthält {text}."}


def test_an_error_is_english_until_it_is_translated_with_all_its_parts():
    error = CirclineError(Message("{place} has {text}.", place=Message("line {number}", number=4), text="{x}"))
    assert str(error) == "Line 4 has {x}."
    assert error.translated(lambda template, **fields: GERMAN[template].format(**fields)) == "Zeile 4 enthält {x}."
