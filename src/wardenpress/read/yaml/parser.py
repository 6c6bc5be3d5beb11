"""YAML to nodes, reporting any text that YAML would silently drop or change."""

import re
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.read.yaml.commas import split_texts
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.quoting import TOO_DEEP, explain, quote_hint

_MAX_REPAIRS = 20
_LONGEST = 2 * limits.ROWS
# Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
_LAYOUT = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)?|(?<=:)\xa0+", re.MULTILINE)
_DASHED = re.compile(r"\s*-(?: |[^\W\d])")
_CUT = re.compile(r"\s+#(?:[^\s#]| ?\d)")


def parse_yaml(file: str, text: str, problems: list[Problem]) -> list[Node] | None:
    """The documents that are not empty, or None if the file cannot be read at all.

    A line that only lacks quotes is reported and read as if it had them, so that one run
    finds the problems after it too.
    """
    if "\xa0" in text:
        text = _LAYOUT.sub(lambda match: match[0].replace("\xa0", " "), text)
    lines = text.split("\n")
    for _ in range(_MAX_REPAIRS):
        builder = _Builder(file, lines)
        try:
            documents = builder.build("\n".join(lines))
        except ProblemError as error:
            problems.append(error.problem)
            return None
        except yaml.YAMLError as error:
            problem, repaired = explain(file, lines, error)
            problems.append(problem)
            if repaired is None:
                return None
            lines[problem.line - 1] = repaired
        else:
            problems += (*builder.problems, *split_texts(file, "\n".join(lines)))
            return [node for node in documents if not isinstance(node, Text) or node.value]
    return None


class _Builder:
    """Builds nodes from YAML events.

    PyYAML's own tree hides anchors, and recurses without limit.
    """

    def __init__(self, file: str, lines: list[str]) -> None:
        self.file = file
        self.lines = lines
        self.problems: list[Problem] = []
        self._anchors: dict[str, Node] = {}
        self._unused: dict[str, list[Node]] = {}
        self._aliased = 0

    def build(self, text: str) -> list[Node]:
        """Returns the documents. The loop runs for every cell, so it skips needless checks."""
        has_comments = "#" in text
        has_tags_or_anchors = "!" in text or "&" in text
        may_be_too_long = len(text) > _LONGEST
        documents: list[Node] = []
        siblings, outer = documents, []
        node: Node
        event: Any
        for event in iter(yaml.CBaseLoader(text).get_event, None):
            kind = type(event)
            if kind is ScalarEvent:
                value = event.value
                node = Text(value, event.start_mark.line + 1)
                siblings.append(node)
                if may_be_too_long and len(siblings) > _LONGEST:
                    self._refuse(
                        f"a table or list may have {limits.ROWS:,} rows at most", node.line
                    )
                if (has_comments or "-" in value) and not event.style:
                    self._check_unquoted(node, event.end_mark)
            elif kind is SequenceStartEvent or kind is MappingStartEvent:
                shape = Items if kind is SequenceStartEvent else Pairs
                node = shape([], event.start_mark.line + 1)
                siblings.append(node)
                outer.append(siblings)
                siblings = node.items
                if len(outer) > limits.YAML_DEPTH:
                    self._refuse(TOO_DEEP, node.line)
            else:
                if kind is SequenceEndEvent or kind is MappingEndEvent:
                    siblings = outer.pop()
                elif kind is AliasEvent:
                    siblings.append(self._alias(event.anchor, event.start_mark.line + 1))
                continue
            if has_tags_or_anchors:
                if event.tag:
                    self._report_not_text(node, f"'{event.tag}' as a tag")
                if event.anchor:
                    self._anchors[event.anchor] = node
                    self._unused.setdefault(event.anchor, []).append(node)
        for name, nodes in self._unused.items():
            for node in nodes:
                self._report_not_text(node, f"'&{name}' as an anchor")
        return documents

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            node = Text(f"*{name}", line)
            self._report_not_text(node, f"'*{name}' as an alias")
            return node
        self._unused[name] = [n for n in self._unused[name] if n is not self._anchors[name]]
        waiting = [self._anchors[name]]
        while waiting:
            part = waiting.pop()
            self._aliased += 1 + (len(part.value) if isinstance(part, Text) else 0)
            if self._aliased > limits.YAML_ALIASED:
                most = f"{limits.YAML_ALIASED:,}"
                self._refuse(f"aliases may repeat {most} values and characters at most", line)
            waiting += [] if isinstance(part, Text) else part.items
        return self._anchors[name]

    def _check_unquoted(self, node: Text, end: Any) -> None:
        """Reports text that a # cut short, or that ran on into the next row."""
        last = self.lines[end.line] if end.line < len(self.lines) else ""
        if cut := _CUT.match(last, end.column):
            message = "YAML cut this text at '#', which starts a comment"
            hint = quote_hint(last)
            column = cut[0].index("#") + end.column + 1
            self.problems.append(
                Problem(Code.CUT_TEXT, message, self.file, end.line + 1, hint, "warning", 0, column)
            )
        if end.line >= node.line and _DASHED.match(last) and not _DASHED.match(node.value):
            message = "this row is indented further than the one above, so YAML joins them"
            hint = "Line up the dashes, or put the whole text in quotes."
            self.problems.append(Problem(Code.BAD_YAML, message, self.file, end.line + 1, hint))

    def _report_not_text(self, node: Node, how: str) -> None:
        hint = quote_hint(self.lines[min(node.line, len(self.lines)) - 1])
        message = f"YAML reads {how}, not as text"
        self.problems.append(Problem(Code.BAD_YAML, message, self.file, node.line, hint))

    def _refuse(self, message: str, line: int) -> None:
        raise ProblemError(Problem(Code.TOO_LARGE, message, self.file, line))
