"""Which other files in content/ are copied. One that another tool would have processed is not."""

import posixpath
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
_NAMED_BY_KEY = {
    r"(?:grid|places|points):": "map",
    r"(?:panels|inserts):": "screen",
    r"(?:each_turn|turn):": "procedure",
    r"table:": "cards",
    r"(?:fill|per_page|in_booklet):|[ \t]*- \[.*\{(?:box|track|slots|lines):": "sheet",
}
_TABLE_KEY = re.compile(r"^(?:rows|fields|entries):", re.MULTILINE)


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
    if file.lower().endswith((".yaml", ".yml")) and (hint := _proper_place(file, read_start())):
        return _left_out(file, "this file is neither read nor published", hint)
    text = read_start() if file.lower().endswith(_MAY_USE_FILES) else ""
    summary = Summary(file, asset=file.removeprefix("content/"), uses=addresses_in(text))
    if mark := _SECRET_CLASS.search(text):
        why, line = "part of it has a secret class", text.count("\n", 0, mark.start()) + 1
        return summary._replace(secret=summary.as_secret(why, line))
    return summary


def _proper_place(file: str, text: str) -> str:
    """What to do with a file that has Wardenpress's keys, but not a name that it reads."""
    for keys, ending in _NAMED_BY_KEY.items():
        if re.search(rf"(?m)^(?:{keys})", text):
            name = posixpath.basename(file).partition(".")[0]
            return f"Its name must say what it is. Rename it {name}.{ending}.yaml"
    hint = "A table belongs in tables/. A sheet is named NAME.sheet.yaml."
    return hint if _TABLE_KEY.search(text) else ""


def _left_out(file: str, message: str, hint: str) -> Summary:
    return Summary(file, (Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning"),))
