"""Putting live objects back as they were, which is far quicker than building a room again for every input."""

import gc
import random
from collections import deque
from enum import Enum
from itertools import count
from types import BuiltinMethodType, CellType, FunctionType, MethodType, ModuleType

from msgspec import Struct
from numpy import ndarray

_NEVER_CHANGE = str | bytes | int | float | complex | Enum | type | ModuleType | None
_NEED_NO_RESTORING = tuple | frozenset | count | ndarray
"""A count only has to go on rising, and the tools treat arrays as values."""
_SHARED_PACKAGES = ("circline.words.", "circline.i18n")
"""Their objects are large, and change only by caching."""


class Checkpoint:
    """Remembers the contents of every list, dict, set, closure and instance that the root leads to."""

    def __init__(self, root):
        self._root = root
        self._sequences, self._collections, self._cells, self._generators = [], [], [], []
        seen, waiting = {}, [root]
        while waiting:
            each = waiting.pop()
            is_shared = type(each).__module__.startswith(_SHARED_PACKAGES)
            if not (id(each) in seen or is_shared or isinstance(each, _NEVER_CHANGE)):
                seen[id(each)] = each
                waiting += self._remember(each)

    def restore(self):
        """Returns the root."""
        for sequence, contents in self._sequences:
            sequence.clear()
            sequence.extend(contents)
        for collection, contents in self._collections:
            collection.clear()
            collection.update(contents)
        for cell, contents in self._cells:
            cell.cell_contents = contents
        for generator, state in self._generators:
            generator.setstate(state)
        return self._root

    def _remember(self, value):
        """Returns what the value leads to."""
        match value:
            case list() | deque() | bytearray():
                self._sequences.append((value, tuple(value)))
            case dict() | set():
                self._collections.append((value, value.copy()))
            case CellType():
                self._cells.append((value, value.cell_contents))
            case random.Random():
                self._generators.append((value, value.getstate()))
            case FunctionType():
                return [value.__closure__, value.__defaults__]
            case MethodType() | BuiltinMethodType():
                return [value.__self__]
            case Struct() if value.__struct_config__.frozen:
                # The dicts of a frozen value never change, but it may hold an object that does, such as a clock.
                return [each for each in gc.get_referents(value) if type(each) is not dict]
            case _ if hasattr(value, "__dict__"):
                return [vars(value), *gc.get_referents(value)]
            case _ if not isinstance(value, _NEED_NO_RESTORING):
                raise TypeError(f"{type(value)} cannot be restored.")
        return gc.get_referents(value)
