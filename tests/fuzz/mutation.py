"""Changing JSON Lines so that they still parse, since changed bytes alone rarely get past a strict decoder."""

import json

_ODD = [None, True, 0, 1, 2, 3, 7, -1, 999, 2**31 - 1, 2**63, 0.5, "", "a", "pikto", "\u202e<b>", "x" * 101, [], {}]


def mutated(data, rng):
    lines = data.split(b"\n")
    at = rng.randrange(len(lines))
    match rng.randrange(10):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, rng.choice(lines))
        case 2:
            lines = [*lines[: at + 1], b""]
        case _:
            # Long lines have the most to get wrong.
            (at,) = rng.choices(range(len(lines)), [len(line) ** 0.5 + 1 for line in lines])
            lines[at] = _with_one_value_changed(lines[at], rng.choice(lines), rng)
    return b"\n".join(lines)


def _with_one_value_changed(line, donor, rng):
    root, elsewhere = [_parsed(line)], [_parsed(donor)]
    holder, key = _somewhere_in(root, rng)
    match rng.randrange(8):
        case 0 if holder is not root:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, holder[key])
        case 1 if isinstance(holder, dict):
            holder[str(rng.randrange(9))] = holder.pop(key)
        case 2 | 3:
            lookalikes = [other[name] for other, name in _places(elsewhere) if name == key]
            holder[key] = rng.choice(lookalikes or _ODD)
        case 4 | 5 | 6:
            holder[key] = rng.choice([odd for odd in _ODD if type(odd) is type(holder[key])] or _ODD)
        case _:
            holder[key] = rng.choice(_ODD)
    return json.dumps(root[0], separators=(",", ":")).encode()


def _parsed(line):
    try:
        return json.loads(line) if len(line) < 50_000 and line.count(b"[") < 500 else None
    except (ValueError, RecursionError):
        return None


def _somewhere_in(holder, rng):
    """By a walk from the top, so that one seat id is as likely to be hit as all the words of a card."""
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or rng.random() < 0.08:
            return holder, key
        holder = holder[key]


def _places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)
