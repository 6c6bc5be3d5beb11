"""YAML as text, lists and pairs that know their line. Nothing is ever turned into a number.

A large build makes a million of these, and structs are the cheapest to make.
"""

from msgspec import Struct


class Text(Struct, gc=False):
    value: str
    line: int


class Items(Struct, gc=False):
    items: "list[Node]"
    line: int


class Pairs(Struct, gc=False):
    """Keys and values alternate in `items`, so a repeated key is kept."""

    items: "list[Node]"
    line: int

    @property
    def pairs(self) -> "list[tuple[Node, Node]]":
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Text | Items | Pairs
