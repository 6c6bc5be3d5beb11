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
    TEXT.schema | {"examples": [*_DICE_EXAMPLES, "weighted", "flower", "cards", "tarot"]}, TEXT.read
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
_FIELDS = unread({"type": ["object", "array", "string", "number", "null"]})
ROW_SOURCES = ("entries", "from", "pages")
"""Each of these keys takes the place of `rows`, and is read in read/entries/."""


class StreakKeys(Keys):
    result = Key(unread(TEXT.schema), "This is the result to count, such as `Gale`.", required=True)
    times = Key(
        whole_number(2, least=2), "It must come up this many times in a row. The default is 2."
    )
    becomes = Key(TEXT, "This result then takes its place, such as `Hurricane`.", required=True)


class VariantKeys(Keys):
    title = Key(TEXT, "The roller offers the variant under this name, such as `In camp`.")
    roll = Key(_DICE, "The variant rolls these dice instead, such as `2d6kl1`.")
    ranges = Key(
        _NODES, "Each row gets a new range, or `none` if it cannot come up: `[1-3, none, 4-6]`."
    )
    ignore = Key(_NODES, "These totals give no result, such as `4+`.")
    reroll = Key(_NODES, "These results are rolled again, such as `[Clue]`.")
    counts_as = Key(_NODE_PAIRS, "One result is read as another: `{Clue: Threat}`.")


class TableKeys(Keys):
    """A file in tables/. Several tables may share one, parted by --- lines."""

    needs_one_of = ("rows", "fields", "text", *ROW_SOURCES)

    id = Key(TEXT, "This name replaces the file's name. Use it when a file holds several tables.")
    title = Key(TEXT, "This is the table's heading. By default it is made from the id.")
    roll = Key(
        _ROLL,
        "The table is rolled with these dice, such as `2d6`. "
        "It may also be `weighted`, `flower`, or a deck such as `cards`.",
    )
    rows = Key(
        _ROWS,
        "These are the results, as a plain list or with ranges such as `1-3: Coins`.",
    )
    fields = Key(
        mapping_of(TEXT),
        "A generator rolls these in order, and has no rows: `Name: ((names))`.",
    )
    text = Key(TEXT, "This is a generator's result. It can use the fields: `((Name)) waves.`")
    entries = Key(
        unread({"anyOf": [mapping_of(_FIELDS).schema, {"type": "array"}]}),
        "These are creatures, spells or gear, each a name with its fields: `Ghoul: {HP: 6}`.",
    )
    pages = Key(TEXT, "Each page in this folder of `content/` is an entry.")
    from_ = Key(TEXT, "The rows or entries are taken from the table with this id.")
    where = Key(
        unread(mapping_of(TEXTS).schema),
        "Only the rows or pages that match are taken: `{Terrain: Swamp, HP: 6 or less}`.",
    )
    line = Key(TEXT, 'This is an entry\'s short form, in quotes: `"{HP} HP, {Attack}"`.')
    track = Key(TEXT, "This field of an entry is counted down in play, such as `HP`.")
    helper = Key(
        FLAG,
        "`true` keeps the table out of indexes, and out of search unless a page shows it. "
        "A booklet prints it only if something refers to it.",
    )
    secret = Key(
        unread({"anyOf": [FLAG.schema, TEXTS.schema]}),
        "`true` keeps the table from the players. A list, such as `[Truth]`, keeps back only "
        "those columns or fields.",
    )
    columns = Key(
        _COLUMNS,
        "These are the names of the result columns, such as `[Day, Night]`. "
        "With `from` or `pages`, they are the ones to keep.",
    )
    read = Key(
        one_of(READINGS),
        "A roll reads the whole row (`across`), one chosen column (`pick`), or a new row for "
        "each column (`each`).",
    )
    choice = Key(
        TEXT,
        "This names what the Warden chooses before rolling, such as `season`.",
    )
    modifier = Key(_MODIFIER, "These are the lowest and highest modifiers, such as `[-3, 0]`.")
    clamp = Key(FLAG, "`true` reads a total past either end as the first or last row.")
    zero_based = Key(FLAG, "`true` makes the dice count from zero, so a d10 gives 0 to 9.")
    unique = Key(FLAG, "`true` stops a row from coming up again until the table is reset.")
    streak = Key(
        section(StreakKeys),
        "One result turns into another when it comes up several times in a row.",
    )
    start = Key(
        whole_number(0, least=1, most=19),
        "A flower's marker starts in this hex. The default is 10.",
    )
    moves = Key(_NODE_PAIRS, "These replace a flower's usual moves: `{7: stay, 12: N}`.")
    move_dice = Key(_DICE, "A flower's marker is moved with these dice. The default is `2d6`.")
    edges = Key(
        ValueType(mapping_of(mapping_of(TEXT)).schema, FieldReader.pairs),
        "These sides of a flower's hexes lead elsewhere: `{19: {N: 1}, 14: {NW: stay}}`.",
    )
    variants = Key(
        mapping_of(section(VariantKeys)),
        "These are other ways to roll the same rows, each under a name.",
    )
    label = Key(TEXT, "This is the heading of the first column, such as `Path`.")
    groups = Key(
        _NODE_PAIRS,
        "These headings divide the rows, and each names its first row: `{Path: Road}`.",
    )
    when = Key(TEXT, "This says when to roll, such as `At dawn`. It is printed with the title.")
    note = Key(TEXT, "This line is shown under the table.")
    legend = Key(LEGEND, "This explains the results: `{Gale: Half speed.}`")
    ladder = Key(
        TEXTS, "A journey's `upgrade` improves the dice in a cell by these steps: `[1, 1d4, 1d6]`."
    )
