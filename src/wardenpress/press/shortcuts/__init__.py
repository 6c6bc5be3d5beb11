"""Makes WeasyPrint remember answers that it would otherwise work out thousands of times.

A shortcut wraps one of its private functions, which it calls for anything new or unusual. None may
change what a PDF shows: a test compares PDFs made with and without them.
Check them again before raising the bound on WeasyPrint's version.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from wardenpress.press.shortcuts import borders, formats, lengths, notes, styles, text, writing

_MODULES = borders, formats, lengths, notes, styles, text, writing
_SHORTCUTS: list[tuple[Any, str, Any]] = [each for module in _MODULES for each in module.SHORTCUTS]
"""Each is a module or class, a name in it, and what to put there."""


@cache
def install() -> None:
    _use_shortcuts()


@contextmanager
def removed() -> Iterator[None]:
    """Plain WeasyPrint, to compare with."""
    install()
    for holder, name, original, _ in _places():
        setattr(holder, name, original)
    try:
        yield
    finally:
        _use_shortcuts()


def _use_shortcuts() -> None:
    for holder, name, _, shortcut in _places():
        setattr(holder, name, shortcut)


@cache
def _places() -> list[tuple[Any, str, Any, Any]]:
    """A function is also replaced in each module that has imported it by name."""
    modules = [each for name, each in sys.modules.items() if name.startswith("weasyprint.")]
    return [
        (holder, name, vars(owner)[name], shortcut)
        for owner, name, shortcut in _SHORTCUTS
        for holder in {owner, *modules}
        if vars(holder).get(name) is vars(owner)[name]
    ]
