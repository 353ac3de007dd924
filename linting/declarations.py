"""TypeScript's view of what a host and a browser exchange, written from the Python types, so that they cannot drift."""

import json
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import inspect

from circline.present.parts.controls import Intent, Part
from circline.present.parts.figures import PICTURE_SIZE
from circline.web.messages import FromBrowser, ToBrowser
from circline.web.strings import STRINGS

_SIMPLE = {
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}
_GLOBALS = """
type Children = import("preact").ComponentChildren;
type Props<P> = { part: P };
"""


def declarations() -> str:
    writer = _Writer()
    aliases = {
        "FromBrowser": writer.name(inspect.type_info(FromBrowser)),
        "ToBrowser": writer.name(inspect.type_info(ToBrowser)),
        "Intent": _union(each.__name__ for each in get_args(Intent)),
        "Part": _union(name for name, kind in writer.classes.items() if issubclass(kind, Part)),
        "Shape": "Segment | Circle",
        "PictureSize": json.dumps(PICTURE_SIZE),
        "StringKey": _union(map(json.dumps, STRINGS)),
    }
    lines = (f"  type {name} = {meaning};\n" for name, meaning in (writer.meanings | aliases).items())
    return f"{_GLOBALS}declare namespace Host {{\n{''.join(lines)}}}\n"


class _Writer:
    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.meanings: dict[str, str] = {}

    def name(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self.name(info.type)
            case inspect.UnionType():
                return _union(map(self.name, info.types))
            case inspect.VarTupleType():
                return f"({self.name(info.item_type)})[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.name, info.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self.name(info.value_type)}>"
            case inspect.StructType() | inspect.EnumType():
                return self._declare(info)
        return _SIMPLE[type(info)]

    def _declare(self, info: inspect.StructType | inspect.EnumType) -> str:
        name = info.cls.__name__
        # A browser only hands moves and commands back, and games give theirs the same names.
        if info.cls.__module__.startswith(("circline.games.", "circline.room.protocol.")):
            return "unknown"
        if name not in self.classes:
            self.classes[name] = info.cls
            self.meanings[name] = self._meaning(info)
        elif self.classes[name] is not info.cls:
            raise TypeError(f"Two types that a browser sees are called {name}.")
        return name

    def _meaning(self, info: inspect.StructType | inspect.EnumType) -> str:
        if isinstance(info, inspect.EnumType):
            return _union(json.dumps(member.value) for member in info.cls)
        if info.array_like:
            return f"[{', '.join(self.name(field.type) for field in info.fields)}]"
        return f"{{ {'; '.join(self._members(info))} }}"

    def _members(self, info: inspect.StructType) -> Iterator[str]:
        if info.tag_field:
            yield f"{info.tag_field}: {json.dumps(info.tag)}"
        for field in info.fields:
            yield f"{field.encode_name}{'' if field.required else '?'}: {self.name(field.type)}"


def _union(names: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(names))
