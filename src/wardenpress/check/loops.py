"""Checks that no roll goes on for ever."""

from collections import defaultdict

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import odds_of
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog, Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.rows import resolve_row
from wardenpress.model.rolls.scope import Scope

_Branch = tuple[str, int]
"""A table's id, and the index of one of its branches: an item of `TableSummary.onward`."""
Targets = list[list[list[Target]]]
"""For each branch of a table and each of its rows, the tables that it is sure to roll."""
_MOST_NAMED = 8


def check_loops(library: Library) -> list[Problem]:
    """Reports endless loops, first with no choice made and then with each relevant option."""
    targets = {t.id: _certain_targets(t, library) for t in library.catalog.tables() if t.onward}
    tables = _tables_in_circles(targets, library.catalog)
    size = sum(1 + len(row) for t in tables.values() for b in t.onward for row in b.rows)
    settings = {(t.choice, b.option) for t in tables.values() if t.choice for b in t.onward}
    problems: dict[frozenset[_Branch], Problem] = {}
    for setting in [("", ""), *sorted(settings)[: limits.LOOP_STEPS // (size or 1)]]:
        for loop in _loops(_endless(_needs(tables, targets, setting))):
            table = tables[loop[0][0]]
            names = [name for name, _ in loop]
            names[_MOST_NAMED:] = ["…"] * (len(names) > _MOST_NAMED)
            message = f"this roll can never end: {' → '.join([*names, table.id])}"
            hint = "Give one of these tables a row that rolls none of them."
            line = table.onward[loop[0][1]].line
            problems[frozenset(loop)] = Problem(Code.ENDLESS_LOOP, message, table.file, line, hint)
    return list(problems.values())


def _certain_targets(table: TableSummary, library: Library) -> Targets:
    catalog = library.catalog
    if table.roll == "generator":
        cells = resolve_row(library.table(table.id), 0, catalog)
        return [[[t for cell in cells for p in cell if not isinstance(p, str) for t in _always(p)]]]

    def in_row(texts: tuple[str, ...]) -> list[Target]:
        scope = Scope(catalog, table.folder, has_rows=True)
        return [target for text in texts for target in _always(resolve_roll(text, scope))]

    return [list(map(in_row, branch.rows)) for branch in table.onward]


def _always(node: nodes.Node) -> list[Target]:
    """Returns the table that this roll always goes on to. A list that may be empty has none."""
    match node:
        case nodes.TableRoll(target) | nodes.RowAt(target):
            return [target]
        case nodes.Remember(roll) | nodes.Capital(roll) | nodes.Article(roll):
            return _always(roll)
        case nodes.Repeat(nodes.Number(times), roll) if times > 0:
            return _always(roll)
        case nodes.Repeat(nodes.DiceRoll(dice), roll) if odds_of(dice).totals[0] > 0:
            return _always(roll)
    return []


def _tables_in_circles(targets: dict[str, Targets], catalog: Catalog) -> dict[str, TableSummary]:
    """Finds the tables that could lead into a loop under some choice. Usually none can."""
    needs = {
        (name, 0): [
            {(t.id, 0) for rows in branches for row in rows for t in row if t.id in targets}
        ]
        for name, branches in targets.items()
    }
    endless = _endless(needs)
    return {table.id: table for table in catalog.tables() if (table.id, 0) in endless}


def _needs(
    tables: dict[str, TableSummary], targets: dict[str, Targets], setting: tuple[str, str]
) -> dict[_Branch, list[set[_Branch]]]:
    """For each branch and each of its rows, the branches that the row goes on to."""

    def steps(target: Target) -> list[_Branch]:
        table = tables.get(target.id)
        if not table or (target.column and not table.options):
            return []
        chosen = setting[1] if setting[0] == table.choice else ""
        option = target.column or chosen or (table.options or ("",))[0]
        return [(table.id, i) for i, b in enumerate(table.onward) if b.option in ("", option)]

    return {
        (name, index): [{step for target in row for step in steps(target)} for row in rows]
        for name in tables
        for index, rows in enumerate(targets[name])
    }


def _endless(needs: dict[_Branch, list[set[_Branch]]]) -> dict[_Branch, _Branch]:
    """Finds the branches that can never end, each with a branch that it leads to.

    It empties the sets in `needs` as it goes.
    """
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


def _loops(leads_to: dict[_Branch, _Branch]) -> list[list[_Branch]]:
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
