"""Pages that their author has marked as unfinished, which are in no edition."""

import posixpath
import re
from datetime import date

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.links import is_drawing
from wardenpress.model.project.published import is_in_drafts
from wardenpress.model.project.summary import Summary
from wardenpress.read.page.front_matter import FrontMatter

YES = ("true", "yes", "on", "y", "1")
NO = ("false", "no", "off", "n", "0")
_HIDING = {
    "draft": YES,
    "headless": YES,
    "published": NO,
    "publish": NO,
    "dg-publish": NO,
    "build.render": ("never", "link", "false"),
    "_build.render": ("never", "link", "false"),
}
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_ADDRESS = re.compile(
    r"(\[\[[^\[\]|\n]{1,300})|\]\(\s*<?((?:[^()<>\"\n]|\([^()\n]{0,99}\)){1,300})"
    r"""|[:=][ \t]*+["']?([^"'\[\]\n:=]{1,300}\.\w{2,5})(?=["'\s>]|$)"""
)


def read_draft(file: str, front: FrontMatter, text: str) -> Summary | None:
    """All that is kept of a draft; None for a page that is published."""
    problems = tuple(filter(None, (_unclear(file, front), _out_of_date(file, front))))
    is_cascading = _hides(front, "cascade.")
    is_data = is_drawing(file) or "excalidraw-plugin" in front.values
    if not (problems or is_cascading or is_data or _hides(front) or is_in_drafts(file)):
        return None
    folder = posixpath.dirname(file.removeprefix("content/"))
    pattern = "/" + re.sub(r"[*?\[\\]", r"\\\g<0>", posixpath.join(folder, "")) + "**"
    excludes = (pattern,) * is_cascading
    return Summary(file, problems, is_draft=True, hidden_links=links_in(text), excludes=excludes)


def links_in(hidden: str) -> tuple[str, ...]:
    """Whatever looks like the address of a file, in text that is not parsed."""
    found = _ADDRESS.findall(hidden)
    return tuple(dict.fromkeys(f"{name}]]" if name else (a or b).strip() for name, a, b in found))


def _hides(front: FrontMatter, prefix: str = "") -> bool:
    return any(
        value.lower() in words
        for key, words in _HIDING.items()
        for value in front.texts(prefix + key)
    )


def _unclear(file: str, front: FrontMatter) -> Problem | None:
    """A page can be published later, but cannot be taken back."""
    for value in front.texts("draft"):
        if value.lower() not in (*YES, *NO, "null", "~"):
            message = f"'draft: {value[:80]}' is neither true nor false, so the page is left out"
            hint = "Write draft: true, or draft: false to publish it."
            return Problem(Code.BAD_VALUE, message, file, front.lines["draft"], hint, "warning")
    return None


def _out_of_date(file: str, front: FrontMatter) -> Problem | None:
    """Hugo's dates. A file is read again only when it changes, so the author is told."""
    today = date.today().isoformat()
    for key, is_start in (("publishdate", True), ("expirydate", False)):
        if (day := _DATE.match(front.text(key))) and (day[0] > today) == is_start:
            message = f"this page is {'not due until' if is_start else 'withdrawn since'} {day[0]}"
            hint = "It is left out. Remove this line to publish it."
            return Problem(Code.LEFT_OUT, message, file, front.lines[key], hint, "warning")
    return None
