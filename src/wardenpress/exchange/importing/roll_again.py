"""Rows that say no more than "roll twice" or "roll again" become ((again))."""

import re

from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.markup.cells import plain

_TIMES = {"again": 1, "once": 1, "twice": 2, "two": 2, "thrice": 3, "three": 3, "four": 4}
_HERE = r"(?: (?:more|again))?(?: on this (?:table|chart|list|column))?"
_ASKS = re.compile(
    rf"(?:re-?roll|roll){_HERE}(?: (?P<times>again|once|twice|thrice)|"
    rf" (?P<count>two|three|four|[2-9])(?: more)? times)?{_HERE}"
    r"(?P<passing>(?: and)? (?:ignor(?:e|ing)|re-?roll(?:ing)?) "
    r"(?:this (?:result|row|entry)|(?:any )?further [0-9]+s|(?P<different>duplicates)))?"
    r"(?:(?: and)? (?:combine(?: the results| them| both)?"
    r"|(?:use|take|keep|apply) both(?: results)?))?"
).fullmatch
_LONGEST = 100


def times_rolled_again(cell: str) -> int:
    """0 if the cell says anything else besides, as "Roll twice and take the worse" does."""
    match = _asks(cell)
    word = (match["times"] or match["count"] or "once") if match else "0"
    return _TIMES.get(word) or int(word)


def with_again(data: TableData) -> bool:
    """Rewrites such rows, and says whether there were any."""
    is_across = "read" not in data.keys
    rows = [_rewritten(row, is_across) for row in data.rows]
    changed = sum(new != old for new, old in zip(rows, data.rows, strict=True))
    # With few other rows, the words are more likely results than instructions.
    if not 0 < changed * 2 < len(rows):
        return False
    data.rows = rows
    return True


def _rewritten(row: RowData, is_across: bool) -> RowData:
    if not is_across:
        return row._replace(cells=tuple(_roll(cell) or cell for cell in row.cells))
    roll = _roll(row.cells[0]) if row.cells else ""
    if roll and all(cell in ("", "-", "–", "—", row.cells[0]) for cell in row.cells):
        return row._replace(cells=(roll, *[""] * (len(row.cells) - 1)))
    return row


def _roll(cell: str) -> str:
    if not (match := _asks(cell)):
        return ""
    times, word = times_rolled_again(cell), "different" if match["different"] else "x"
    return "((again))" if times == 1 else f"(({times} {word} again))"


def _asks(cell: str) -> re.Match[str] | None:
    if len(cell) > _LONGEST or "roll" not in cell.lower():
        return None
    words = " ".join(re.sub(r"[(),.;!]", " ", plain(cell).lower()).split())
    # By itself, "Roll" may be bread or a tumble.
    return None if words == "roll" else _ASKS(words)
