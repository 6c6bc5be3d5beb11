"""The settings at the top of a page."""

import re
from dataclasses import dataclass, field

from wardenpress.model.problem import Problem
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.parser import parse_yaml

_BLOCK = re.compile(r"\s*+(?<![^\n])---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.M)
_KEY = re.compile(r"^([\w-]+)[ \t]*:(?!//)[ \t]*(.*)", re.MULTILINE)
_STARTS_WITH_KEY = re.compile(r"(?:[ \t]*+(?:#.*)?\n)*+(?:[\w-]+[ \t]*:|\Z)")


@dataclass(slots=True)
class FrontMatter:
    """A page's settings. Unknown keys may belong to another tool, so they are not reported."""

    values: dict[str, list[str]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def text(self, *keys: str) -> str:
        return next((value for key in keys for value in self.values.get(key, ())), "")

    def texts(self, *keys: str) -> list[str]:
        return [value for key in keys for value in self.values.get(key, ())]

    def flag(self, key: str) -> bool:
        return self.text(key).lower() in ("true", "yes")


def read_front_matter(file: str, text: str, problems: list[Problem]) -> tuple[FrontMatter, str]:
    """The settings, and the page with them blanked out so that line numbers stay the same."""
    front, block = FrontMatter(), _BLOCK.match(text)
    if not block or not _STARTS_WITH_KEY.match(block[1]):
        return front, text
    source = "\n" * text.count("\n", 0, block.start(1)) + block[1]
    documents = parse_yaml(file, source, problems)
    if documents and isinstance(documents[0], Pairs):
        for key, value in documents[0].pairs:
            if isinstance(key, Text):
                front.values[key.value.lower()] = _texts(value)
                front.lines[key.value.lower()] = key.line
    else:
        # One bad line should not cost the page its title and its place.
        for name, typed in _KEY.findall(source):
            front.values[name.lower()] = [typed.strip("\"' ")] if typed.strip("\"' ") else []
    return front, "\n" * block[0].count("\n") + text[block.end() :]


def _texts(node: Node) -> list[str]:
    items = node.items if isinstance(node, Items) else [node]
    return [item.value.strip() for item in items if isinstance(item, Text) and item.value.strip()]
