"""No roll goes on for ever."""

from collections import defaultdict

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog, Target
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.rolls.nodes import TableRoll
from wardenpress.model.rolls.resolve import resolve_roll

Step = tuple[str, int]
"""A table's id, and the index of one of its branches: an item of `TableSummary.onward`."""
_MOST_NAMED = 8


def check_loops(catalog: Catalog) -> list[Problem]:
    """Tries the tables with nothing chosen, then with each option that could matter."""
    tables = _suspects(catalog)
    size = sum(1 + len(row) for t in tables.values() for b in t.onward for row in b.rows)
    settings = {(t.choice, b.option) for t in tables.values() if t.choice for b in t.onward}
    problems: dict[frozenset[Step], Problem] = {}
    for setting in [("", ""), *sorted(settings)[: limits.LOOP_STEPS // (size or 1)]]:
        for loop in _loops(_endless(_needs(tables, catalog, setting))):
            table = tables[loop[0][0]]
            names = [name for name, _ in loop]
            names[_MOST_NAMED:] = ["…"] * (len(names) > _MOST_NAMED)
            message = f"this roll can never end: {' → '.join([*names, table.id])}"
            hint = "Give one of these tables a row that rolls none of them."
            line = table.onward[loop[0][1]].line
            problems[frozenset(loop)] = Problem(Code.ENDLESS_LOOP, message, table.file, line, hint)
    return list(problems.values())


def _target(text: str, table: TableSummary, catalog: Catalog) -> Target | None:
    node = resolve_roll(text, table.folder, catalog)
    return node.target if isinstance(node, TableRoll) else None


def _suspects(catalog: Catalog) -> dict[str, TableSummary]:
    """The tables that lead into a circle of references, whatever is chosen. Mostly none do."""
    tables = {table.id: table for table in catalog.tables() if table.onward}
    needs: dict[Step, list[set[Step]]] = {}
    for table in tables.values():
        texts = {text for branch in table.onward for row in branch.rows for text in row}
        targets = (_target(text, table, catalog) for text in texts)
        needs[table.id, 0] = [{(each.id, 0) for each in targets if each and each.id in tables}]
    return {name: tables[name] for name, _ in _endless(needs)}


def _needs(
    tables: dict[str, TableSummary], catalog: Catalog, setting: tuple[str, str]
) -> dict[Step, list[set[Step]]]:
    """For each branch and each of its rows, the branches that the row goes on to."""

    def steps(target: Target | None) -> list[Step]:
        table = tables.get(target.id) if target else None
        if not (target and table) or (target.column and not table.options):
            return []
        chosen = setting[1] if setting[0] == table.choice else ""
        option = target.column or chosen or (table.options or ("",))[0]
        return [(table.id, i) for i, b in enumerate(table.onward) if b.option in ("", option)]

    return {
        (table.id, index): [
            {step for text in row for step in steps(_target(text, table, catalog))}
            for row in branch.rows
        ]
        for table in tables.values()
        for index, branch in enumerate(table.onward)
    }


def _endless(needs: dict[Step, list[set[Step]]]) -> dict[Step, Step]:
    """The branches that cannot end, each with one that it leads to. Empties `needs` as it goes."""
    waiting = defaultdict(list)
    for step, rows in needs.items():
        for row in rows:
            for needed in row:
                waiting[needed].append((step, row))
    ending = [step for step, rows in needs.items() if not all(rows)]
    while ending:
        ended = ending.pop()
        for step, row in waiting.pop(ended, []):
            row.discard(ended)
            if not row:
                ending.append(step)
    return {step: min(rows[0]) for step, rows in needs.items() if all(rows)}


def _loops(leads_to: dict[Step, Step]) -> list[list[Step]]:
    loops, seen = [], set()
    for step in sorted(leads_to):
        path = []
        while step not in seen:
            seen.add(step)
            path.append(step)
            step = leads_to[step]
        if step in path:
            loops.append(path[path.index(step) :])
    return loops
