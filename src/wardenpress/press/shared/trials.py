"""Shares what a trial layout measured among the papers on which the same thing is printed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from wardenpress.model.project.library import Library
from wardenpress.press.document import PdfBuilder

Result = TypeVar("Result")

_results: WeakKeyDictionary[Library, dict[Hashable, Any]] = WeakKeyDictionary()
"""Each build has a library of its own, so nothing outlasts an edit of a font or a picture."""


def once_for_all_papers(pdf: PdfBuilder, content: Hashable, trial: Callable[[], Result]) -> Result:
    """`content` is all that `trial` lays out, on a page whose size is its own.

    The caller must also lay that content out for print, which finds its missing glyphs and
    pictures, and tells the build which files the PDF depends on.
    """
    known = _results.setdefault(pdf.renderer.library, {})
    key = pdf.theme, pdf.spec.kind, pdf.spec.source, pdf.is_small, content
    if key not in known:
        known[key] = trial()
    return cast(Result, known[key])


def forget_trials() -> None:
    _results.clear()
