"""A sentence that is made where no language is known, and translated where it is shown."""

from collections.abc import Callable


class Message:
    """The extractor finds the template, so it is always one literal. A field may be a message itself."""

    __slots__ = ("fields", "template")

    def __init__(self, template: str, /, **fields: object) -> None:
        self.template, self.fields = template, fields

    def translated(self, tr: Callable[..., str]) -> str:
        fields = self.fields.items()
        shown = {name: field.translated(tr) if isinstance(field, Message) else field for name, field in fields}
        return tr(self.template, **shown)

    def __str__(self) -> str:
        return self.translated(str.format)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.fields) == (other.template, other.fields)

    def __hash__(self) -> int:
        return hash((self.template, *self.fields.values()))


def translatable(message: str) -> str:
    """Marks a message in a table for the extractor. It is translated later, where it is passed to `tr`."""
    return message
