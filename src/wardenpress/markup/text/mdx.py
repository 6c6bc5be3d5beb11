"""Takes the JavaScript out of an MDX page. The text within a component stays."""

from collections.abc import Iterator
from typing import Any

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.text.page_text import BlockParser, Edit, MarkFinder, PageText

_MARKS = (
    r"^(?P<imports>import\s[^;'\"]{0,500}['\"][^\n]*)"
    r"|^export (?:const|let|var|function|default|async|\{)(?:.|\n(?!\n))*+"
    r"|<(?P<closing>/?)[A-Z][\w.]*+(?:\"[^\"]{0,2000}\"|\{[^<>]{0,2000}\}|[^<>\"{]){0,500}+>"
)


def without_javascript(page: PageText, parse: BlockParser, env: Any) -> PageText:
    return page.edited(_edits(page, MarkFinder(page, _MARKS, parse), env))


def _edits(page: PageText, finder: MarkFinder, env: Any) -> Iterator[Edit]:
    position = 0
    while step := finder.next(position):
        mark, code = step
        position = mark.end()
        if code in ("fence", "code_inline"):
            continue
        if not (mark["imports"] or mark["closing"]):
            message = f"{' '.join(mark[0].split())[:200]} is left out"
            hint = "JavaScript is not run. Any text within a component is shown."
            report(env, Code.LEFT_OUT, message, page.line_at(mark.start()), hint)
        yield Edit(mark.start(), position, "")
