"""What an author has marked as not for publishing."""

import posixpath
import re
from collections.abc import Iterator
from datetime import date

from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.text.comment_kinds import is_secret_name
from wardenpress.model.problem import Problem
from wardenpress.model.project.summary import Summary
from wardenpress.read.page.front_matter import DRAFT_KEYS, FrontMatter
from wardenpress.read.page.outline import first_line

_YES = ("true", "yes", "on", "y", "1")
_NO = ("false", "no", "off", "n", "0")
_HIDING = {
    "draft": _YES,
    "headless": _YES,
    "published": _NO,
    "publish": _NO,
    "dg-publish": _NO,
    "build.render": ("never", "link", "false"),
    "_build.render": ("never", "link", "false"),
}
_SEEMING = {
    **dict.fromkeys(("private", "secret", "drafts", "hidden", "unpublished"), _YES),
    **dict.fromkeys(("gm_only", "gm-only", "dm_only", "dm-only"), _YES),
    **dict.fromkeys(("public", "share", "visible"), _NO),
    **dict.fromkeys(("status", "visibility"), ("draft", "private", "secret", "hidden", "gm", "dm")),
}
_SEEMING_FOLDER = re.compile(r"(?i)/(_?(?:drafts?|private|unpublished|[gd]m[-_ ]only))/")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_ADDRESS = re.compile(
    r"(\[\[[^\[\]|\n]{1,300})|\]\(\s*<?((?:[^()<>\"\n]|\([^()\n]{0,99}\)){1,300})"
    r"""|[:=][ \t]*+["']?([^"'\[\]\n:=]{1,300}\.\w{2,5})(?=["'\s>]|$)"""
)


def read_draft(file: str, front: FrontMatter, text: str) -> Summary | None:
    """All that is kept of a draft; None for a page that is published."""
    problems = tuple(filter(None, (_unclear(file, front), _out_of_date(file, front))))
    is_cascading = _hides(front, "cascade.")
    if not (problems or is_cascading or _hides(front) or "/_drafts/" in file):
        return None
    folder = posixpath.dirname(file.removeprefix("content/"))
    pattern = "/" + re.sub(r"[*?\[\\]", r"\\\g<0>", posixpath.join(folder, "")) + "**"
    excludes = (pattern,) * is_cascading
    return Summary(file, problems, is_draft=True, hidden_links=links_in(text), excludes=excludes)


def seeming_secrets(file: str, tokens: list[Token]) -> Iterator[Problem]:
    """Callouts such as `[!secret]`, and such classes, which some plug-ins keep from players."""
    for token in tokens:
        if token.type == "directive" and "hidden" not in token.content:
            names = re.findall(r"\.([\w-]+)", token.content.replace(".d-none", ""))
        elif token.type in ("callout_open", "fence"):
            names = [token.info]
        else:
            continue
        for name in filter(is_secret_name, names):
            message = f"a '{name}' callout is published like any other"
            hint = "To hide it, put %% on a line above it and below it. To show it, call it a note."
            yield Problem(Code.GUESSED, message, file, first_line(token), hint)


def seeming_drafts(file: str, front: FrontMatter) -> Iterator[Problem]:
    """Keys and folders that read as if they hid the page, but do not."""
    signs = [
        (f"'{key}: {front.text(key)}'", front.lines[key])
        for key in front.values
        if front.text(key).lower() in _SEEMING.get(key, ())
    ]
    if folder := _SEEMING_FOLDER.search(file):
        signs.append((f"the folder '{folder[1]}'", 1))
    for sign, line in () if front.text(*DRAFT_KEYS) else signs:
        message = f"{sign} does not hide this page, so it is published"
        hint = "Add draft: true to leave it out, or draft: false if it is meant to be seen."
        yield Problem(Code.GUESSED, message, file, line, hint)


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
        if value.lower() not in (*_YES, *_NO, "null", "~"):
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
