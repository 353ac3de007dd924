"""Changing JSON Lines so that they still parse, since changed bytes alone rarely get past a strict decoder."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache

import msgspec
from msgspec import inspect

from tests.fuzz.invention import invented, invented_field, tagged_structs

_ODD = [
    None,
    True,
    False,
    0,
    1,
    2,
    3,
    7,
    -1,
    999,
    2**31 - 1,
    2**63,
    0.5,
    "",
    "a",
    "pikto",
    "\u202e<b>",
    "x" * 101,
    [],
    {},
]


class Mutator:
    def __init__(self, seeds, line_type=None):
        """Lines and values are borrowed from the seeds. With the type of a line, they are also made up."""
        self._lines = sorted({line for seed in seeds for line in seed.split(b"\n")})
        self._schema = line_type and inspect.type_info(line_type)
        self._structs = tagged_structs(self._schema)
        self._decoder = msgspec.json.Decoder(line_type or object)
        values = defaultdict(dict)
        for line in self._lines:
            for name, found in _fields_in(line).items():
                values[name] |= {msgspec.json.encode(each): each for each in found}
        self._values = {name: list(found.values()) for name, found in values.items()}

    def mutated(self, data, rng):
        lines = data.split(b"\n")
        at = rng.randrange(len(lines))

        def known(name):
            nearby = [value for line in lines for value in _fields_in(line).get(name, ())]
            return nearby if nearby and rng.random() < 0.8 else self._values.get(name, ())

        match rng.randrange(20):
            case 0 | 1 if at or rng.random() < 0.1:
                del lines[at]
            case 2:
                lines.insert(at + 1, rng.choice(rng.choice([lines, self._lines])))
            case 3:
                lines.insert(at + 1, b"%d" % rng.randrange(12))
            case 4 | 5 | 6 if self._schema:
                line = self._well_typed(lambda: invented(self._schema, rng, known), rng)
                lines[at + 1 : at + rng.randint(1, 2)] = [line]
            case _:
                # Long lines have the most to get wrong.
                (at,) = rng.choices(range(len(lines)), [len(line) ** 0.7 + 0.1 for line in lines])
                lines[at] = self._well_typed(lambda: self._changed(lines[at], rng, known), rng, unlike=lines[at])
        return b"\n".join(lines)

    def _well_typed(self, make, rng, unlike=b""):
        """Mostly a line that its decoder takes, as one that it refuses gets no further."""
        for _ in range(1 if rng.random() < 0.1 else 6):
            line = msgspec.json.encode(make())
            with suppress(ValueError):
                if self._decoder.decode(line) and line != unlike:
                    break
        return line

    def _changed(self, line, rng, known):
        """The line's value, with one change somewhere in it."""
        holder = root = [_parsed(line)]
        *way, key = rng.choice(rng.choice(_places_in(line)))
        for step in way:
            holder = holder[step]
        value = holder[key]
        struct = self._structs.get(str(value.get("type"))) if isinstance(value, dict) else None
        match rng.randrange(10):
            case _ if struct and struct.fields and rng.random() < 0.7:
                field = rng.choice(struct.fields)
                value[field.encode_name] = invented_field(field, rng, known)
            case 0 | 1 if holder is not root:
                del holder[key]
            case 2 | 3 if isinstance(holder, list):
                holder.insert(key, value)
            case 2 if key.isdigit():
                holder[str(rng.randrange(9))] = holder.pop(key)
            case 2 | 3 | 4 if values := known(key):
                holder[key] = rng.choice(values)
            case 5 | 6 if type(value) is int:
                holder[key] += rng.choice((-1, 1))
            case 7:
                holder[key] = rng.choice(_ODD)
            case _:
                holder[key] = rng.choice([odd for odd in _ODD if type(odd) is type(value)] or _ODD)
        return root[0]


def _parsed(line):
    try:
        return msgspec.json.decode(line) if len(line) < 50_000 and line.count(b"[") < 500 else None
    except (ValueError, RecursionError):
        return None


@lru_cache(5000)
def _places_in(line):
    """The way to each value, by field, so that one seat id is as likely to be hit as all the words of a card."""
    places, waiting = defaultdict(list), [((), (0,), _parsed(line))]
    while waiting:
        field, way, value = waiting.pop()
        places[field].append(way)
        if isinstance(value, list):
            waiting += [((*field, ""), (*way, index), each) for index, each in enumerate(value)]
        elif isinstance(value, dict):
            kind = str(value.get("type"))
            waiting += [((kind, name), (*way, name), each) for name, each in value.items() if name != "type"]
    return list(places.values())


@lru_cache(5000)
def _fields_in(line):
    """The values of each name, however deep."""
    fields, waiting = defaultdict(list), [_parsed(line)]
    while waiting:
        if isinstance(each := waiting.pop(), list):
            waiting += each
        elif isinstance(each, dict):
            waiting += each.values()
            for name, value in each.items():
                fields[name].append(value)
    return fields
