from collections.abc import Collection
from pathlib import Path

import click

from wardenpress.cli import options, report, roll_arguments
from wardenpress.exchange.exporting.export import EXPORTERS, ExportRequest, is_export
from wardenpress.model.problem import CannotRun
from wardenpress.model.wording import counted
from wardenpress.pipeline.files import SOURCE_NAMES
from wardenpress.pipeline.project import Project, open_project

_TOOLS = click.Choice(list(EXPORTERS), case_sensitive=False)
_MOST_NAMED = 10


@click.command()
@click.argument("names", metavar="[ID|FOLDER]...", nargs=-1)
@click.option("--to", "tool", type=_TOOLS, required=True, help="The tool to write for.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write, if not export/FORMAT in the project.",
)
@click.option("--foundry-version", type=click.Choice([12, 13]), default=13, show_default=True)
@click.option("--force", is_flag=True, help="Replace files that no export wrote.")
@options.strict
@click.pass_obj
def export(
    root: Path,
    names: tuple[str, ...],
    tool: str,
    output: Path | None,
    foundry_version: int,
    force: bool,
    strict: bool,
) -> None:
    """Write the tables, or just those named, for another tool."""
    from wardenpress.exchange.saving import save_all

    output = output or root / "export" / tool
    if any(output.resolve().is_relative_to((root / name).resolve()) for name in SOURCE_NAMES):
        raise CannotRun(f"{output} is among the project's own files. Choose another folder.")
    project = open_project(root)
    errors = [p for p in project.problems if p.severity == "error" and p.file.startswith("tables/")]
    if errors and not names:
        report.print_problems(root, errors)
        click.echo(f"Nothing was exported: {report.tally(errors)}.")
        raise SystemExit(1)
    tables = [project.library.table(table_id) for table_id in _chosen(root, project, names)]
    request = ExportRequest(tables, project.library, project.configuration.strings, foundry_version)
    made = EXPORTERS[tool].export(request)
    report.print_briefly(made.problems)
    if not made.tables:
        raise CannotRun("there is no table to export.")
    files = {output / name: text for name, text in made.files.items()}
    for path in files:
        if not force and path.exists() and not is_export(path.read_bytes()):
            raise CannotRun(f"{path} is not from an earlier export. Use --force to replace it.")
    save_all(files)
    click.echo(f"Wrote {counted(made.tables, 'table')} to {output}. {made.advice}".rstrip())
    if not names and (stale := _left_over(output, files)):
        more = f" and {len(stale) - _MOST_NAMED} more" * (len(stale) > _MOST_NAMED)
        click.echo(
            "Left from an earlier export, and no longer among your tables: "
            f"{report.printable(', '.join(stale[:_MOST_NAMED]))}{more}. "
            "Delete them before you share the folder."
        )
    raise SystemExit(report.exit_code(made.problems, strict))


def _left_over(output: Path, written: Collection[Path]) -> list[str]:
    """These may hold a draft's tables. They are not deleted, since the folder may be a vault."""
    endings = {path.suffix for path in written}
    others = (path for path in output.iterdir() if path.suffix in endings and path not in written)
    return sorted(path.name for path in others if path.is_file() and is_export(path.read_bytes()))


def _chosen(root: Path, project: Project, names: tuple[str, ...]) -> list[str]:
    every = [table.id for table in project.catalog.tables()]
    chosen: list[str] = []
    for name in names:
        folder = f"{name.strip('/').casefold()}/"
        inside = [each for each in every if each.casefold().startswith(folder)]
        chosen += inside or [roll_arguments.find_target(name, project.catalog).id]
    for table_id in chosen:
        roll_arguments.require_sound(root, project, table_id)
    return list(dict.fromkeys(chosen)) or every
