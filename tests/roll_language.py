"""Small tables for the forms of a ((roll)), and random projects that use those forms."""

import json
import re

from hypothesis import strategies as st

TABLES = {
    "tables/names.yaml": "rows: [Agnes, Bram, Cecily, Drogo]",
    "tables/gems.yaml": "rows: [opal, jet, amber]",
    "tables/trades.yaml": """
        columns: [Job, Gear]
        rows: [[embalmer, ((1d1)) saw], [sexton, spade], [heir, ring], [usurer, ledger]]
    """,
    "tables/reaction.yaml": "roll: d6\nclamp: true\nrows: {1-3: Cold, 4-6: Warm}",
    "tables/strict.yaml": "roll: d6\nrows: {1-3: Low, 4-6: High}",
    "tables/bonus.yaml": "label: Score\nrows: {8 or less: '-1', 9-12: '0', 13-18: '+1'}",
    "tables/kit.yaml": "rows: {Embalmer: salt, Sexton: bell, Heir: deed, Usurer: scales}",
    "tables/beasts.yaml": "rows: [((plural wolf/wolves)), ((plural ox/oxen))]",
    "tables/land.yaml": "choice: terrain\nrows: {Hills: heather, Woods: oaks}",
    "tables/looks.yaml": "read: each\ncolumns: [Hair, Eyes]\nrows: [[red, grey], [black, green]]",
}

_WORDS = [
    *("names", "gems", "trades", "trades.Job", "reaction", "bonus", "kit", "beasts", "land"),
    *("looks", "t", "g", "again", "who", "who.Gear", "n", "A", "A.Job", "terrain", "1d4", "d6"),
    *("0", "2", "999999999", "x", "different", "as", "at", "capital", "plural", "a/b"),
    *("+", "-", "*", "/", "|", ".", ":", "é"),
]
_SOUND = [
    *("trades as who", "who", "who.Gear", "capital who.Job", "2d6 as n", "n * 2 - 1d4", "n / 2"),
    *("n x gems", "2 different gems", "2 different looks", "again", "2 x again", "a | b as who"),
    *("reaction - n", "bonus at n", "kit at who", "strict at n", "beasts", "plural a/b", "land"),
    *("Woods | Hills as terrain", "looks as who", "who.Eyes", "trades.Job as who", "A", "A.Gear"),
    *("(1d4 + 1) * (n - 2)", "(1d2 + 1) x gems", "kit at Sexton", "bonus at (2d6 - 1)"),
    *("g", "g.B", "t.Right", "capital trades as who", "g as who", "who.A", "1d4-1 x names"),
]
ROLL_TEXTS = st.sampled_from(_SOUND) | st.lists(st.sampled_from(_WORDS), min_size=1).map(" ".join)
_PIECES = ROLL_TEXTS.map("(({}))".format) | st.sampled_from(["a(n) ", "A(n) ", " and ", "7"])
_CELLS = st.lists(_PIECES, max_size=5).map("".join)
_STANDING_ALONE = [
    *("bonus at 3d6", "kit at Heir", "strict at 1d6", "2 different looks", "1d4-1 x names", "land"),
    *("trades as who)) ((kit at who", "2d6 as n)) ((reaction - n", "1d4)) ((beasts", "trades.Gear"),
]
_SOUND_CELLS = st.lists(st.sampled_from(_STANDING_ALONE).map("(({})) ".format), max_size=4)


@st.composite
def projects(draw, loops=True, faulty=True):
    """A table `t` and a generator `g`, whose rolls may be faulty."""
    cells = _CELLS if faulty else _SOUND_CELLS.map(lambda rolls: "".join(rolls) + "end")
    fields = cells if loops else cells.map(lambda cell: re.sub(r"\b[gt]\b", "gems", cell))
    rows = [[draw(cells), draw(cells)], [draw(cells), "end"], ["plain", ""]]
    read = draw(st.sampled_from(["across", "pick", "each"]))
    table = {"columns": ["Left", "Right"], "read": read, "rows": rows}
    generator = {"fields": {"A": draw(fields), "B": draw(fields)}, "text": draw(fields)}
    files = {"tables/t.yaml": table, "tables/g.yaml": generator}
    return TABLES | {name: json.dumps(value) for name, value in files.items()}
