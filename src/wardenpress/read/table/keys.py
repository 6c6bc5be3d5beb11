"""The keys of a file in tables/."""

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.table import READINGS
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Items, Node, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    LEGEND,
    TEXT,
    TEXTS,
    mapping_of,
    one_of,
    section,
    unread,
    whole_number,
)


def _read_columns(reader: FieldReader, node: Node | None) -> tuple[str, ...]:
    columns = reader.texts(node)
    if isinstance(node, Text) and "," in node.value:
        hint = f"For several, add brackets: columns: [{node.value[:200]}]"
        reader.warn(Code.BAD_VALUE, node, "this names one column, commas and all", hint)
    if node and len(columns) > limits.COLUMNS:
        reader.report(Code.TOO_LARGE, node, f"a table may have {limits.COLUMNS} columns at most")
        return ()
    if node and len({name.casefold() for name in columns}) < len(columns):
        reader.report(Code.BAD_VALUE, node, "two columns have the same name", "Rename one.")
    return columns


def _read_modifier(reader: FieldReader, node: Node | None) -> tuple[int, int]:
    if node is None:
        return 0, 0
    items = node.items if isinstance(node, Items) else []
    ends = [reader.number(item, least=-(10**9), most=10**9) for item in items]
    if len(ends) != 2 or ends[0] > ends[1]:
        hint = "Give the lowest and then the highest, such as modifier: [-3, 0]"
        reader.report(Code.BAD_VALUE, node, "a modifier is two numbers", hint)
    elif max(map(abs, ends)) > limits.MODIFIER:
        reader.report(Code.TOO_LARGE, node, f"a modifier may be ±{limits.MODIFIER:,} at most")
    else:
        return ends[0], ends[1]
    return 0, 0


_COLUMNS = ValueType(TEXTS.schema, _read_columns)
_MODIFIER = ValueType(
    {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}, _read_modifier
)
_DICE_EXAMPLES = ["d6", "2d6", "d20", "d%", "d66", "4d6kh3", "4dF", "d6!", "5d6>=5"]
_DICE = unread(TEXT.schema | {"examples": _DICE_EXAMPLES})
_ROLL = ValueType(
    TEXT.schema | {"examples": [*_DICE_EXAMPLES, "weighted", "cards", "tarot"]}, TEXT.read
)
_ROW = {
    "description": "One cell, a list of cells, or cells by column name.",
    "anyOf": [TEXTS.schema, mapping_of(TEXT).schema],
}
_ROWS = unread(
    {"anyOf": [{"type": "object", "additionalProperties": _ROW}, {"type": "array", "items": _ROW}]}
)
# Ranges and results can be read only once the table's dice and rows are known.
_NODES = ValueType(TEXTS.schema, FieldReader.items)
_NODE_PAIRS = ValueType(mapping_of(TEXT).schema, FieldReader.pairs)


class StreakKeys(Keys):
    result = Key(unread(TEXT.schema), "The result that is counted.", required=True)
    times = Key(whole_number(2, least=2), "How many in a row it takes. The default is 2.")
    becomes = Key(TEXT, "What is read instead.", required=True)


class VariantKeys(Keys):
    title = Key(TEXT, "What the variant is called on the page.")
    roll = Key(_DICE, "Other dice to roll.")
    ranges = Key(_NODES, "A roll column of its own: a range for each row, or none.")
    ignore = Key(_NODES, "Totals that give no result, such as 4+.")
    reroll = Key(_NODES, "Results that are rolled again.")
    counts_as = Key(_NODE_PAIRS, "Results, each with the one that is read in its place.")


class TableKeys(Keys):
    """A file in tables/. Several tables may share one, parted by --- lines."""

    needs_one_of = ("rows", "fields", "text")

    id = Key(
        TEXT, "Takes the place of the file's name. Each table needs one if the file holds several."
    )
    title = Key(TEXT, "The heading. By default it is made from the id.")
    roll = Key(
        _ROLL,
        "The dice, a deck of cards, or `weighted` for rows of text and weight. "
        "Leave it out for a plain list or a lookup table.",
    )
    rows = Key(
        _ROWS,
        "Ranges with their cells (1-3: Coins), or a plain list with one row for each total.",
    )
    fields = Key(
        mapping_of(TEXT),
        "For a generator, in place of rows: labels, each with its rolls (Name: ((names))).",
    )
    text = Key(TEXT, "For a generator: the result, which may name the fields as ((Name)).")
    helper = Key(FLAG, "Keeps it out of indexes and search, and out of print unless it is needed.")
    columns = Key(_COLUMNS, "The names of the result columns.")
    read = Key(
        one_of(READINGS),
        "How columns are read. "
        "across: one result spans them. pick: choose one. each: roll once for each.",
    )
    choice = Key(
        TEXT,
        "Names the choice of column or row, such as season. "
        "It is made once, and nested rolls inherit it.",
    )
    modifier = Key(_MODIFIER, "The lowest and highest modifier, such as [-3, 0].")
    clamp = Key(FLAG, "A modified total beyond the rows counts as the first or last row.")
    zero_based = Key(FLAG, "Dice count from zero: a d10 is 0–9 and a d100 is 00–99.")
    unique = Key(FLAG, "A row that has come up is not drawn again until the table is reset.")
    streak = Key(section(StreakKeys), "A result that turns into another when it keeps coming up.")
    variants = Key(mapping_of(section(VariantKeys)), "Other ways to roll the same rows, by name.")
    label = Key(TEXT, "The heading of the first column.")
    when = Key(TEXT, "What sets off the roll, such as: At dawn.")
    note = Key(TEXT, "A line under the table.")
    legend = Key(LEGEND, "Results, each with what it means.")
    ladder = Key(TEXTS, "The steps by which a lookup cell's dice improve, worst first.")
