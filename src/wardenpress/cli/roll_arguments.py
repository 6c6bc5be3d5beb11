"""What `roll` and `odds` are asked about: a table or some dice, and how to roll it."""

from collections.abc import Iterable
from pathlib import Path

from wardenpress.cli.report import stop_at_errors
from wardenpress.dice import Dice, DiceError, looks_like_dice, parse_dice
from wardenpress.model.problem import CannotRun, did_you_mean
from wardenpress.model.project.catalog import Catalog, Target
from wardenpress.model.rolls.rows import tables_reached
from wardenpress.model.row_odds import totals_without_row
from wardenpress.model.table import Table, find_name
from wardenpress.pipeline.project import Project


def find_dice(name: str) -> Dice | None:
    try:
        return parse_dice(name) if looks_like_dice(name) else None
    except DiceError as error:
        raise CannotRun(f"{error} [{error.code}]") from error


def find_target(name: str, catalog: Catalog) -> Target:
    from wardenpress.check.unknown_names import table_hint

    name = name.replace("\\", "/")
    in_file = [table.id for table in catalog.tables() if table.file == name]
    target = catalog.target(in_file[0] if len(in_file) == 1 else name)
    if not target:
        raise CannotRun(f"no table is named '{name}'. {table_hint(name, '', catalog)}")
    return target


def not_rolled(table_id: str) -> CannotRun:
    return CannotRun(f"{table_id} is a lookup table. To roll it, name its dice, such as roll: d6")


def require_sound(root: Path, project: Project, table_id: str) -> None:
    """Stops if the table, or one that it can roll, has an error. Other files' faults can wait."""
    if errors := [problem for problem in project.problems if problem.severity == "error"]:
        files = {table.file for table in tables_reached([table_id], project.library)}
        stop_at_errors(root, [problem for problem in errors if problem.file in files])


def require_one_of(typed: str, known: Iterable[str], complaint: str) -> None:
    names = tuple(dict.fromkeys(known))
    if typed and find_name(typed, names) is None:
        hint = did_you_mean(typed, names, f"There is {', '.join(names) or 'none'}.")
        raise CannotRun(f"{complaint} '{typed}'. {hint}")


def require_usable(table: Table, variant_name: str, modifier: int | None) -> None:
    require_one_of(variant_name, (v.name for v in table.variants), f"{table.id} has no variant")
    if modifier is None or table.modifier[0] <= modifier <= table.modifier[1]:
        return
    if table.flower:
        raise CannotRun(f"{table.id} is a flower, and takes no modifier.")
    if not table.dice or totals_without_row(table, table.variant(variant_name), [modifier]):
        raise CannotRun(
            f"with {modifier:+}, some totals of {table.id} have no row. "
            "Give the table a modifier: range that allows it, or clamp: true."
        )


def read_choices(settings: tuple[str, ...], catalog: Catalog) -> dict[str, str]:
    tables = [table for table in catalog.tables() if table.choice]
    choices = {}
    for setting in settings:
        name, _, option = map(str.strip, setting.partition("="))
        if not (name and option):
            raise CannotRun(f"--set takes a choice and its option, as K=V, not '{setting}'.")
        require_one_of(name, (table.choice for table in tables), "no table has the choice")
        offered = (o for t in tables if t.choice.casefold() == name.casefold() for o in t.options)
        require_one_of(option, offered, f"{name} has no option")
        choices[name] = option
    return choices
