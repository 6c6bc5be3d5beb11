"""Which other files in content/ are copied. One that another tool would have processed is not."""

import re
from collections.abc import Callable

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.copied import addresses_in
from wardenpress.model.project.summary import Summary

_SOURCE_COPY = re.compile(
    r"\.(?:md|markdown|mdx|ya?ml)\.(?:bak|old|orig|backup|save|[0-9]+)$|\.md#$|\.(?:canvas|[qr]md)$",
    re.IGNORECASE,
)
_MAY_BE_TEMPLATE = (".html", ".htm", ".xml", ".json", ".txt", ".css", ".scss", ".js", ".liquid")
_MAY_USE_FILES = (".html", ".htm", ".svg", ".css", ".js", ".json", ".xml", ".webmanifest")
_SECRET_CLASS = re.compile(
    r"""(?i)\sclass\s*=\s*(?:["'](?:[^"'<>]{0,300}\s)?)?(?:secrets?|[gd]m-only)(?![\w-])"""
)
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
    if file.lower().endswith((".yaml", ".yml")) and _OWN_KEY.search(read_start()):
        message = "this file looks like a table, map or screen, but is neither read nor published"
        hint = "A table belongs in tables/. Name a map NAME.map.yaml, a screen NAME.screen.yaml."
        return _left_out(file, message, hint)
    text = read_start() if file.lower().endswith(_MAY_USE_FILES) else ""
    summary = Summary(file, asset=file.removeprefix("content/"), uses=addresses_in(text))
    if mark := _SECRET_CLASS.search(text):
        why, line = "part of it has a secret class", text.count("\n", 0, mark.start()) + 1
        return summary._replace(secret=summary.as_secret(why, line))
    return summary


def _left_out(file: str, message: str, hint: str) -> Summary:
    return Summary(file, (Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning"),))
