"""The rows of a NAME.sheet.yaml, and the parts in them."""

import re
from collections import Counter
from dataclasses import replace
from urllib.parse import quote, unquote

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.print.sheet import USAGE_DICE, Month, Part, Rows, label_key, usage_steps
from wardenpress.model.table import find_name
from wardenpress.read.boxes import BOXES
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    TEXTS,
    list_of,
    mapping_of,
    one_of,
    parsed,
    unread,
    whole_number,
)

_OPTIONS = {
    "field": ("hint",),
    "box": ("hint", "max"),
    "track": ("hint", "boxes"),
    "clock": ("hint", "segments"),
    "usage": ("hint", "die"),
    "slots": ("hint", "count", "boxes"),
    "grid": ("hint", "count", "columns", "boxes"),
    "lines": ("hint", "count"),
    "calendar": ("hint", "months", "days", "weekdays", "starts"),
    "frame": ("hint",),
    "picture": ("hint",),
    "text": (),
    "table": (),
    "section": (),
    "group": ("hint", "rows"),
}
"""Each kind of part, and the keys that it takes besides `width`."""
_SHOWN = ("picture", "text", "table", "section")
_USUAL_BOXES = _USUAL_SLOTS = 10
_WEEK_WITHOUT_NAMES = 6
_DAYS = whole_number(30, 1, limits.SHEET_ROWS)

ROWS = unread(list_of(list_of(unread({"anyOf": [TEXT.schema, {"$ref": lambda: PartKeys}]}))).schema)


def _multiple(typed: str) -> float | None:
    is_number = re.fullmatch(r"[0-9]{1,2}(\.[0-9]{1,3})?", typed)
    return float(typed) if is_number and 0.1 <= float(typed) <= 10 else None


_WIDTH = ValueType(
    {"type": "number", "minimum": 0.1, "maximum": 10},
    parsed(_multiple, "a width", "Give a number from 0.1 to 10. 2 is twice the usual.", ()).read,
)


class PartKeys(Keys):
    field = Key(TEXT, "This is a line to write on. A label by itself, such as `Name`, is the same.")
    box = Key(TEXT, "This is a box for one number: `{box: STR}`.")
    track = Key(TEXT, "This is a row of tick boxes: `{track: HP, boxes: 10}`.")
    clock = Key(TEXT, "This is a circle in segments: `{clock: Doom, segments: 6}`.")
    usage = Key(TEXT, "This is a die that steps down to a d4: `{usage: Torch, die: d8}`.")
    slots = Key(TEXT, "This is a numbered list: `{slots: Pack, count: 10}`.")
    grid = Key(TEXT, "This is an empty table: `{grid: Debts, columns: [To, Owed]}`.")
    lines = Key(TEXT, "These ruled lines take the room that is left: `{lines: Notes}`.")
    calendar = Key(TEXT, "This has a square for each day: `{calendar: The year, days: 28}`.")
    frame = Key(TEXT, "This is an empty frame to draw in: `{frame: Portrait}`.")
    picture = Key(TEXT, "This picture is shown whole: `{picture: art/crest.png}`.")
    text = Key(TEXT, "This is a line of rules, in Markdown: `{text: A full pack means **0 HP**.}`.")
    table = Key(TEXT, "This table is printed on the sheet: `{table: weather}`.")
    section = Key(TEXT, 'This section of a page is printed: `{section: "rules.md#resting"}`.')
    group = Key(TEXT, "This heading has `rows` of its own. Leave it empty for a plain column.")
    hint = Key(TEXT, "These few words go beside the label, or describe a picture.")
    width = Key(_WIDTH, "`2` gives a part twice its usual share of the row, and `0.5` half.")
    max = Key(FLAG, "`true` divides a box in two, for the number now and at its most.")
    boxes = Key(
        BOXES,
        "A track has this many boxes, or one for each label: `[Hungry, Cold]`. The default is 10. "
        "Slots and grids get them at the end of each row.",
    )
    segments = Key(whole_number(6, 2, 24), "A clock has this many segments. The default is 6.")
    die = Key(one_of(USAGE_DICE, "d8"), "A usage die starts at this size. The default is `d8`.")
    count = Key(
        whole_number(0, 1, limits.SHEET_ROWS),
        "There are this many slots or rows of a grid, or at least this many lines. "
        "Without it there are 10 slots, and a grid fills its room.",
    )
    columns = Key(TEXTS, "A grid has these headings.")
    months = Key(
        unread({"anyOf": [TEXTS.schema, mapping_of(_DAYS).schema]}),
        "A calendar has these months: `[Thaw, Sowing]`, "
        "or `{Thaw: 30, Sowing: 28}` with their days.",
    )
    days = Key(_DAYS, "A month has this many days, unless it gives its own. The default is 30.")
    weekdays = Key(TEXTS, "A calendar's weeks have these days. Without them, a row has six days.")
    starts = Key(TEXT, "The first month starts on this weekday.")
    rows = Key(ROWS, "A group holds these rows.")


class RowReader:
    def __init__(self, reader: FieldReader) -> None:
        self._reader = reader
        self._labels = Counter[str]()

    def rows(self, node: Node | None) -> Rows:
        reader, faults = self._reader, len(self._reader.problems)
        listed = (map(self._part, reader.items(row)) for row in reader.items(node))
        rows = tuple(filter(None, (tuple(filter(None, row)) for row in listed)))
        if node and not rows and len(reader.problems) == faults:
            reader.report(Code.BAD_VALUE, node, "there are no rows", "Add one: - [Name, Trade]")
        return rows

    def _part(self, node: Node) -> Part | None:
        reader = self._reader
        if isinstance(node, Text):
            if not node.value.strip() and self._is_cut(node):
                return None
            return self._labelled(Part("field", line=node.line), node.value.strip())
        if isinstance(node, Items):
            hint = 'To put parts one above another, write {group: "", rows: [...]}'
            reader.report(Code.BAD_VALUE, node, "a row holds parts, and this is a list", hint)
            return None
        faults = len(reader.problems)
        if rest := _after_comma(node):
            hint = 'Put quotes round the whole text, as in {text: "Eat, then sleep."}'
            reader.report(Code.CUT_TEXT, node, f"a comma cuts the text before '{rest}'", hint)
            return None
        keys = PartKeys(reader, node)
        kinds = [name for name in keys.nodes if name in _OPTIONS]
        if len(reader.problems) > faults:
            return None
        if len(kinds) != 1:
            message = f"this part is both '{kinds[0]}' and '{kinds[1]}'" if kinds else ""
            hint = "Give each its own braces." if kinds else f"Use one of {', '.join(_OPTIONS)}."
            reader.report(
                Code.BAD_VALUE, node, message or "this part does not say what it is", hint
            )
            return None
        (kind,) = kinds
        takes = (*_OPTIONS[kind], "width")
        for name in (each for each in keys.nodes if each != kind and each not in takes):
            message, hint = f"'{name}' does not go with '{kind}'", f"It takes {', '.join(takes)}."
            reader.report(Code.UNKNOWN_KEY, keys.nodes[name], message, hint)
        part = Part(kind, line=node.line, hint=keys.hint, width=keys.width or 1)
        named = reader.text(keys.nodes[kind])
        if not named and self._is_cut(keys.nodes[kind]):
            return None
        if named.isdecimal() and "count" in takes and "count" not in keys.nodes:
            hint = f"To say how many, write {{{kind}: A label, count: {named}}}"
            reader.warn(Code.GUESSED, node, f"'{named}' is taken as this part's label", hint)
        if kind not in _SHOWN:
            return self._with_options(self._labelled(part, named), keys)
        if not named:
            hint = PartKeys.declared[kind].description.replace("`", "")
            reader.report(Code.BAD_VALUE, node, f"nothing follows '{kind}'", hint)
            return None
        return replace(part, source=_address(named) if kind == "picture" else named)

    def _is_cut(self, node: Node) -> bool:
        """Whether this edition has lost a secret from the node's line."""
        reader = self._reader
        return bool(reader.cut) and any(each.line == node.line for each in reader.secrets)

    def _labelled(self, part: Part, label: str) -> Part:
        name = label_key(label) or part.kind
        self._labels[name] += part.kind != "group"
        repeat = f" ({self._labels[name]})" * (self._labels[name] > 1)
        return replace(part, label=label, key=name + repeat)

    def _with_options(self, part: Part, keys: PartKeys) -> Part:
        match part.kind:
            case "box":
                return replace(part, has_max=keys.max)
            case "track":
                return replace(part, boxes=keys.boxes or ("",) * _USUAL_BOXES)
            case "clock":
                return replace(part, boxes=("",) * keys.segments)
            case "usage":
                return replace(part, boxes=usage_steps(keys.die))
            case "slots":
                return replace(part, count=keys.count or _USUAL_SLOTS, boxes=keys.boxes)
            case "grid":
                self._require(keys, "columns", keys.columns, "Name them: columns: [To, Owed]")
                return replace(part, count=keys.count, columns=keys.columns, boxes=keys.boxes)
            case "lines":
                return replace(part, count=keys.count)
            case "calendar":
                week = keys.weekdays or ("",) * _WEEK_WITHOUT_NAMES
                return replace(part, columns=week, months=self._months(keys, len(week)))
            case "group":
                self._require(keys, "rows", keys.rows, "List its parts: rows: [[Name, Trade]]")
                return replace(part, rows=self.rows(keys.rows))
        return part

    def _require(self, keys: PartKeys, name: str, value: object, hint: str) -> None:
        if keys.node and not value:
            self._reader.report(Code.MISSING_KEY, keys.node, f"'{name}' is missing", hint)

    def _months(self, keys: PartKeys, week: int) -> tuple[Month, ...]:
        reader, offset = self._reader, find_name(keys.starts, keys.weekdays)
        if keys.starts and offset is None:
            message = f"'{keys.starts}' is not one of the weekdays"
            hint = f"There is {', '.join(keys.weekdays) or 'none'}."
            reader.report(Code.UNKNOWN_NAME, keys.nodes["starts"], message, hint)
        lengths: list[tuple[str, int]] = []
        for item in reader.items(keys.months):
            if isinstance(item, Pairs):
                lengths += [
                    (name.value, days) for name, days in mapping_of(_DAYS).read(reader, item)
                ]
            else:
                lengths.append((reader.text(item), keys.days))
        months, offset = [], offset or 0
        for name, days in lengths or [("", keys.days)]:
            months.append(Month(name, days, offset))
            offset = (offset + days) % week if keys.weekdays else 0
        return tuple(months)


def _after_comma(node: Pairs) -> str:
    """Between braces, YAML takes the words after a comma for a key that has no value."""
    for key, value in node.pairs[1:]:
        is_bare = isinstance(value, Text) and not value.value
        if is_bare and isinstance(key, Text) and key.value.lower() not in PartKeys.declared:
            return key.value
    return ""


def _address(typed: str) -> str:
    """A picture's path, as a link from a page beside the sheet would give it."""
    path = unquote(typed).replace("\\", "/")
    return path if "://" in path else quote(re.sub(r"^content/", "/", path))
