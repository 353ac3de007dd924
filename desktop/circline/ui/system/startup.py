"""Loading PySide, which is most of what a launch takes, without two chores that a player would only wait for.

- PySide carries the modules that parse its signatures as source, and compiles and runs them whenever it is imported.
  They serve `help`, `.pyi` files and the text of a `TypeError`, so here each waits until it is first used.
- For `from __feature__ import ...`, PySide replaces `__import__` with one that reads and keeps every module's source.
"""

import builtins
import re
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_SIGNATURE_MODULES = r"(shibokensupport/signature/(errorhandler|layout|parser|lib/(enum_sig|pyi_generator)))\.py"
"""Only those that PySide reaches from Python. Its C++ takes a function from `mapping` at once."""


def load_pyside() -> None:
    """Call it before anything else imports PySide, and before any thread has started."""
    plain_compile, plain_import = builtins.compile, builtins.__import__
    postponed: dict[str, bytes] = {}

    def compile_unless_postponed(source: Any, filename: Any, *args: Any, **kwargs: Any) -> Any:
        if match := re.fullmatch(_SIGNATURE_MODULES, str(filename)):
            postponed[match[1].replace("/", ".")], source = source, ""
        return plain_compile(source, filename, *args, **kwargs)

    builtins.compile = compile_unless_postponed
    try:
        import_module("PySide6.QtCore")
    finally:
        builtins.compile, builtins.__import__ = plain_compile, plain_import
    for name, source in postponed.items():
        _run_when_first_used(sys.modules[name], source)


def _run_when_first_used(module: ModuleType, source: bytes) -> None:
    def run_and_get(name: str) -> object:
        del vars(module)["__getattr__"]
        exec(compile(source, module.__name__, "exec"), vars(module))
        return getattr(module, name)

    vars(module)["__getattr__"] = run_and_get
