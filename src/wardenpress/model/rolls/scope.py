"""What a roll can name at one place in a row: the project's tables, and what is remembered."""

from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.rolls.nodes import Article, Capital, Node, Recall, Remember, RowAt, TableRoll
from wardenpress.model.table import find_name


class RollError(Exception):
    def __init__(self, code: Code, message: str, hint: str = "", unknown_name: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.hint = hint
        self.unknown_name = unknown_name


class Remembered(NamedTuple):
    name: str
    table_id: str
    """The id of the table that the remembered row came from, if a row was remembered."""
    roll: Node | None
    step: int
    """The number of a generator's field, or 0 for a name that `as` gave."""


class Scope:
    """What a roll can refer to: the names remembered so far, and tables.

    Tables are looked up in `folder` first. ((again)) has a meaning only if `has_rows` is true.
    """

    def __init__(self, catalog: Catalog, folder: str, has_rows: bool = False) -> None:
        self.catalog = catalog
        self.folder = folder
        self.has_rows = has_rows
        self.has_rolled = False
        self._steps = 0
        self.rolls: list[Node] = []
        """Those made so far, in order."""
        self.names: dict[str, Remembered] = {}
        """The keys are the names after `casefold`."""

    def remember(self, name: str, node: Node | None, is_field: bool = False) -> None:
        self._steps += is_field
        remembered = Remembered(name, self._table_behind(node), node, self._steps * is_field)
        self.names[name.casefold()] = remembered

    def recall(self, text: str) -> Recall | None:
        """Reads the text as `who` or `who.Gear`. Returns None unless `who` is remembered."""
        if whole := self.names.get(text.casefold()):
            return Recall(whole.name)
        name, _, column = text.partition(".")
        found = self.names.get(name.casefold())
        if not found:
            return None
        columns = self.columns_of(found)
        index = find_name(column, columns)
        if index is None:
            has = f"It has {', '.join(columns)}." if columns else f"Write (({found.name}))."
            message = f"the remembered '{found.name}' has no column '{column}'"
            raise RollError(Code.UNKNOWN_NAME, message, did_you_mean(column, columns, has))
        return Recall(found.name, columns[index])

    def columns_of(self, remembered: Remembered) -> tuple[str, ...]:
        table = self.catalog.table(remembered.table_id) if remembered.table_id else None
        return table.columns if table else ()

    def _table_behind(self, node: Node | None) -> str:
        match node:
            case TableRoll(target) | RowAt(target):
                return target.id
            case Remember(roll) | Capital(roll) | Article(roll):
                return self._table_behind(roll)
            case Recall(name, ""):
                return self.names[name.casefold()].table_id
        return ""
