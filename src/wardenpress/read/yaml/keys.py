"""Each key of a file is declared once. The readers and the editors' schemas both use that.

    class PanelKeys(Keys):
        title = Key(TEXT, "The panel's heading.")
        players = Key(FLAG, "This panel faces the players.")

    keys = PanelKeys(reader, node)
    Panel(keys.title, keys.players)

A value is read when it is first used, and its problems are reported then. So a key that does
not apply, and is never used, gets no message about its value.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Pairs, Text

T_co = TypeVar("T_co", covariant=True)

Schema = dict[str, Any]
"""JSON Schema. A `$ref` in it is a `Keys` class, or a function that returns one not yet defined."""


@dataclass(frozen=True)
class ValueType(Generic[T_co]):
    schema: Schema
    read: Callable[[FieldReader, Node | None], T_co]
    """Given None, for a key that was left out, it returns the default."""


@dataclass
class Key(Generic[T_co]):
    """One key of a file, which takes its name from the attribute that it is assigned to.

    If that name is a Python keyword, add an underscore, as in `if_`. Editors and the manual show
    the description, so run scripts/update_docs.py after changing it.
    """

    value_type: ValueType[T_co]
    description: str
    required: bool = False
    alone: type[Node] | None = None
    """The author may write a node of this type in place of the mapping, to set just this key."""

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._attribute = attribute
        self.name = attribute.removesuffix("_")

    def __get__(self, keys: "Keys", owner: type) -> T_co:
        value = self.value_type.read(keys.reader, keys.nodes.get(self.name))
        # Storing the value hides this descriptor, so no problem is reported twice.
        keys.__dict__[self._attribute] = value
        return value


class Keys:
    """One mapping in a file. A subclass has its parent's keys, or `only` some, and then its own."""

    declared: ClassVar[dict[str, Key[Any]]] = {}
    needs_one_of: ClassVar[tuple[str, ...]] = ()
    """If none of these is written, the first is reported as missing."""
    _required: ClassVar[list[str]]

    def __init_subclass__(cls, only: Collection[str] | None = None) -> None:
        inherited = {n: key for n, key in cls.declared.items() if only is None or n in only}
        own = {key.name: key for key in vars(cls).values() if isinstance(key, Key)}
        cls.declared = inherited | own
        cls._required = [name for name, key in cls.declared.items() if key.required]

    def __init__(self, reader: FieldReader, node: Node | None) -> None:
        self.reader = reader
        self.node = node

    @cached_property
    def nodes(self) -> dict[str, Node]:
        """The keys that were written, in their order. Unknown and missing ones are reported."""
        if self.node and not isinstance(self.node, Pairs):
            for name, key in self.declared.items():
                if key.alone is type(self.node):
                    return {name: self.node}
        pairs = self.node.pairs if self.needs_one_of and isinstance(self.node, Pairs) else ()
        written = {key.value.lower() for key, _ in pairs if isinstance(key, Text)}
        wanted = self.needs_one_of[:1] if written.isdisjoint(self.needs_one_of) else ()
        return self.reader.fields(self.node, self.declared, [*self._required, *wanted])
