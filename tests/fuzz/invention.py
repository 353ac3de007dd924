"""Making up JSON of a given type, which reaches the kinds of message and the fields that no recording has."""

from msgspec import inspect

_NUMBERS = [0, 0, 1, 1, 2, 2, 3, 4, 7, 24, 100, 999, 2500, -1, 2**31 - 1]
_TEXTS = [
    "",
    " ",
    "a",
    "ab",
    "cat",
    "Bob",
    "de",
    "zh",
    "kontour",
    "\u202e<b>",
    "{0}%s",
    "é\u0301\n",
    "x" * 20,
    "0" * 32,
]


def tagged_structs(schema):
    """Every struct with a tag that the type can hold, however deep, by its tag."""
    found, seen, waiting = {}, set(), [schema]
    while waiting:
        if id(each := waiting.pop()) not in seen:
            seen.add(id(each))
            waiting += _types_in(each)
            if isinstance(each, inspect.StructType) and each.tag:
                found[each.tag] = each
    return found


def _types_in(schema):
    if isinstance(schema, inspect.StructType):
        return [field.type for field in schema.fields]
    inner = [getattr(schema, name) for name in ("item_type", "value_type", "type") if hasattr(schema, name)]
    return [*inner, *getattr(schema, "types", ()), *getattr(schema, "item_types", ())]


def invented_field(field, rng, known):
    """`known(name)` gives the values that real fields of that name have, such as the id of the open round."""
    values = known(field.encode_name)
    return rng.choice(values) if values and rng.random() < 0.7 else invented(field.type, rng, known)


def invented(schema, rng, known):
    def some(inner):
        return invented(inner, rng, known)

    match schema:
        case inspect.UnionType(types=types):
            return some(rng.choice(types))
        case inspect.StructType(array_like=True) | inspect.NamedTupleType():
            tag = [schema.tag] if getattr(schema, "tag", None) else []
            return [*tag, *(some(field.type) for field in schema.fields)]
        case inspect.StructType():
            fields = (field for field in schema.fields if field.required or rng.random() < 0.5)
            tag = {schema.tag_field: schema.tag} if schema.tag else {}
            return tag | {field.encode_name: invented_field(field, rng, known) for field in fields}
        case inspect.TupleType(item_types=types):
            return [*map(some, types)]
        case inspect.CollectionType(item_type=item):
            return [some(item) for _ in range(max(schema.min_length or 0, rng.choice((0, 1, 1, 2, 3))))]
        case inspect.DictType(key_type=key, value_type=value):
            return {str(some(key)): some(value) for _ in range(rng.randrange(4))}
        case inspect.IntType() | inspect.FloatType():
            return rng.choice([number for number in _NUMBERS if _is_within(schema, number)] or [schema.ge])
        case inspect.StrType() | inspect.BytesType():
            return rng.choice(_TEXTS)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.EnumType(cls=cls):
            return rng.choice(list(cls)).value
        case inspect.LiteralType(values=values):
            return rng.choice(values)
    return None


def _is_within(schema, number):
    too_low = schema.ge is not None and number < schema.ge
    return not (too_low or (schema.le is not None and number > schema.le))
