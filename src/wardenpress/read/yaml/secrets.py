"""The comments and secrets in a YAML file's text, and the key that makes all of it secret."""

import re
from collections.abc import Iterator

from wardenpress.codes import Code
from wardenpress.markup.cells import cell_tokens
from wardenpress.markup.text.secret_marks import may_have_secrets
from wardenpress.model.problem import Problem
from wardenpress.model.project.secrecy import Cut, Secret
from wardenpress.read.yaml.nodes import Node, Text

_BREAK = re.compile(r"(\n\s*\n|(?:^|\n)[-*+] )")
"""An entry's text keeps its paragraphs and bullets."""
_COMMENT = re.compile(r"[ \t]*(?<![`\\])(?:<!--.*?(?:-->|(?P<open>\Z))|%%[^%]{1,2000}+%%)", re.S)


def edit_texts(
    file: str, text: str, documents: list[Node], cut: Cut | None, problems: list[Problem]
) -> list[Secret]:
    """Gives each text as the edition has it, before any reader sees it. Returns its secrets."""
    secrets: list[Secret] = []
    if not ("<" in text or "%%" in text or may_have_secrets(text) or (cut and cut.citations)):
        return secrets
    for node in texts_in(documents):
        if any(comment["open"] == "" for comment in _COMMENT.finditer(node.value)):
            message = "this comment is never closed, so the rest of its text is hidden"
            hint = r"End it with -->, or write \<!-- to show it."
            problems.append(Problem(Code.LEFT_OUT, message, file, node.line, hint, "warning"))
        node.value = _COMMENT.sub("", node.value)
        if may_have_secrets(node.value):
            from wardenpress.markup.document import cell_in_edition

            node.value, marks, faults = cell_in_edition(node.value, for_players=cut is not None)
            secrets += (Secret(file, node.line, "passage", "", f"of {each}") for each in marks)
            problems += (
                Problem(code, message, file, node.line, hint, "warning")
                for code, message, _, hint in faults
            )
        if cut and cut.citations and ("[" in node.value or "((" in node.value):
            node.value = "".join(_without_citations(p, cut) for p in _BREAK.split(node.value))
    return secrets


def text_in_edition(text: str, cut: Cut | None) -> str:
    """Does the same for a value in a page's front matter."""
    node = Text(text, 1)
    edit_texts("", text, [node], cut, [])
    return node.value.strip()


def texts_in(nodes: list[Node]) -> Iterator[Text]:
    """A text that several aliases share is given once."""
    seen, waiting = set(), nodes[::-1]
    while waiting:
        node = waiting.pop()
        if id(node) not in seen:
            seen.add(id(node))
            if isinstance(node, Text):
                yield node
            else:
                waiting += node.items[::-1]


def _without_citations(text: str, cut: Cut) -> str:
    from wardenpress.markup.cutting import without_citations
    from wardenpress.markup.to_cell import cell_markdown

    tokens = cell_tokens(text)
    kept = without_citations(tokens, cut.citations, cut.roll_words)
    return text if kept == tokens else cell_markdown(kept)
