"""Which other files in content/ are copied. One that another tool would have processed is not."""

import re
from collections.abc import Callable, Iterator

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.summary import Summary

_SOURCE_COPY = re.compile(
    r"\.(?:md|markdown|mdx|ya?ml)\.(?:bak|old|orig|backup|save|[0-9]+)$|\.md#$|\.(?:canvas|[qr]md)$",
    re.IGNORECASE,
)
_MAY_BE_TEMPLATE = (".html", ".htm", ".xml", ".json", ".txt", ".css", ".scss", ".js", ".liquid")
_MAY_HAVE_COMMENTS = (".html", ".htm", ".svg", ".txt")
_COMMENT = re.compile(r"(?:<!--|(?<!\S)%%)\W{0,200}+(?=[^\W\d])([^\n]{1,200}?)(?:-->|%%|$)", re.M)
_is_stamp = re.compile(
    r"(?i)\b(?:created (?:with|by)|generat(?:or|ed)|uploaded to|licen[cs]e|copyright)\b|^if |^endif"
).search
"""What a drawing program or a library leaves in every file."""
_OWN_KEY = re.compile(r"^(?:grid|places|rows|fields|panels):", re.MULTILINE)


def read_asset(file: str, read_start: Callable[[], str]) -> Summary:
    """`read_start` gives the file's text, or the start of a very long one."""
    if _SOURCE_COPY.search(file):
        message = "this file is not published, since it may hold comments or a draft"
        return _left_out(file, message, "Move it out of content/, or save it as a .md page.")
    if file.lower().endswith(_MAY_BE_TEMPLATE) and re.match(r"\s*(?:---|\+\+\+)\s", read_start()):
        from wardenpress.read.page.drafts import read_draft
        from wardenpress.read.page.front_matter import read_front_matter

        text = read_start()
        front, body = read_front_matter(file, text, [])
        if body != text:
            message = "this file has front matter, so it is a template, and is not published"
            hint = "For a page, put its text in a .md file. To copy it, remove the front matter."
            return read_draft(file, front, text) or _left_out(file, message, hint)
    problems = tuple(_published_secrets(file, read_start))
    return Summary(file, problems, asset=file.removeprefix("content/"))


def _published_secrets(file: str, read_start: Callable[[], str]) -> Iterator[Problem]:
    """A copy keeps what a page would have hidden. Only the first such thing is reported."""
    name = file.lower()
    if name.endswith(_MAY_HAVE_COMMENTS):
        comments = _COMMENT.finditer(read_start())
        found = next((each for each in comments if not _is_stamp(each[1])), None)
        message = "this file is copied as it is, so anyone can read its comments"
        hint = "Delete them, or move the file out of content/."
    elif name.endswith((".yaml", ".yml")):
        found = _OWN_KEY.search(read_start())
        message = "this file is not read, but copied as it is, with any secrets in it"
        hint = "A table belongs in tables/. Name a map NAME.map.yaml, a screen NAME.screen.yaml."
    else:
        return
    if found:
        line = found.string.count("\n", 0, found.start()) + 1
        yield Problem(Code.GUESSED, message, file, line, hint, "warning")


def _left_out(file: str, message: str, hint: str) -> Summary:
    return Summary(file, (Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning"),))
