from pathlib import Path

import click

from wardenpress.cli import options, report, roll_arguments
from wardenpress.exchange.exporting.export import EXPORTERS, ExportRequest
from wardenpress.model.problem import CannotRun
from wardenpress.model.project.secrecy import Edition
from wardenpress.model.wording import counted
from wardenpress.pipeline.editions.editions import Editions
from wardenpress.pipeline.files import SOURCE_NAMES
from wardenpress.pipeline.output.saving import Record, named, place_of, save
from wardenpress.pipeline.project import Project, open_project

_TOOLS = click.Choice(list(EXPORTERS), case_sensitive=False)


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
@click.option("--force", is_flag=True, help="Replace files that you have made or changed.")
@options.edition
@options.strict
@click.pass_obj
def export(
    root: Path,
    names: tuple[str, ...],
    tool: str,
    output: Path | None,
    foundry_version: int,
    force: bool,
    edition: Edition | None,
    strict: bool,
) -> None:
    """Write the tables, or just those named, for another tool."""
    editions = Editions(open_project(root))
    project = editions.named(edition)
    output = output or root / "export" / (
        tool if edition in (None, editions.own) else f"{tool}-{edition}"
    )
    if any(output.resolve().is_relative_to((root / name).resolve()) for name in SOURCE_NAMES):
        raise CannotRun(f"{output} is among the project's own files. Choose another folder.")
    errors = [
        p for p in editions.problems if p.severity == "error" and p.file.startswith("tables/")
    ]
    if errors and not names:
        report.print_problems(root, errors)
        click.echo(f"Nothing was exported: {report.tally(errors)}.")
        raise SystemExit(1)
    chosen = _chosen(root, editions.warden, names)
    # Tables in a page may have other ids without its secrets, so they are found by their lines.
    wanted = {
        (each.file, each.line, each.title) for each in map(editions.warden.library.table, chosen)
    }
    found = (
        t for t in project.catalog.tables() if not names or (t.file, t.line, t.title) in wanted
    )
    ids = chosen if project is editions.warden else [each.id for each in found]
    tables = list(map(project.library.table, ids))
    request = ExportRequest(tables, project.library, project.configuration.strings, foundry_version)
    made = EXPORTERS[tool](request)
    report.print_briefly(made.problems)
    files = {output / name: text for name, text in made.files.items() if made.tables}
    _save(root, tool, output, files, force, is_whole=not names)
    if project is not editions.warden:
        click.echo("Secrets are kept back. To export them too, add --edition warden.")
    if not made.tables:
        raise CannotRun("there is no table to export.")
    click.echo(f"Wrote {counted(made.tables, 'table')} to {output}. {made.advice}".rstrip())
    raise SystemExit(report.exit_code(made.problems, strict))


def _save(
    root: Path, tool: str, output: Path, files: dict[Path, str], force: bool, is_whole: bool
) -> None:
    """An export of every table also removes what was written for tables that have gone."""
    folder, exports = output.resolve(), (root / "export").resolve()
    # In the project's own export/, the record stays with the files in a clone.
    is_own = folder.parent == exports
    record = Record(root, tool, exports if is_own else None)
    others = {path for path in folder.glob("[!.]*") if is_whole and path.is_file()}
    others -= set(map(place_of, files))
    stale = sorted(others & record.digests.keys())
    if files or stale:
        save(files, record, force, stale)
    if stale:
        removed = named([path.name for path in stale])
        click.echo(report.printable(f"Removed what is no longer among your tables: {removed}."))
    if is_own and (left := sorted(path.name for path in others.difference(stale))):
        advice = "Look at them before you share it."
        click.echo(report.printable(f"The folder holds other files too: {named(left)}. {advice}"))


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
