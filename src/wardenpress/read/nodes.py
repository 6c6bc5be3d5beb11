"""YAML as text, lists and pairs that know their line. Nothing is ever turned into a number."""

from dataclasses import dataclass


@dataclass(slots=True)
class Text:
    value: str
    line: int


@dataclass(slots=True)
class Items:
    items: "list[Node]"
    line: int


@dataclass(slots=True)
class Pairs:
    """Keys and values alternate in `items`, so a repeated key is kept."""

    items: "list[Node]"
    line: int

    @property
    def pairs(self) -> "list[tuple[Node, Node]]":
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Text | Items | Pairs
