from __future__ import annotations

import codecs
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wardenpress import limits
from wardenpress.cli import options, report
from wardenpress.dice import DiceError, parse_dice
from wardenpress.dice.decks import parse_deck
from wardenpress.model.problem import CannotRun, has_errors
from wardenpress.model.wording import counted
from wardenpress.pipeline.project import open_project

if TYPE_CHECKING:
    from wardenpress.exchange.importing.importer import Imported

_KINDS = click.Choice(
    ["csv", "tsv", "text", "markdown", "json", "text-mapper"], case_sensitive=False
)


def _encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name.removesuffix("-sig")
    except LookupError as error:
        raise click.BadParameter(f"'{name}' is not known. Try utf-8 or cp1252.") from error


def _dice(_context: click.Context, _option: click.Parameter, text: str) -> str:
    try:
        return text and (parse_deck(text) or parse_dice(text)).text
    except DiceError as error:
        raise click.BadParameter(str(error)) from error


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1)
@click.option("--name", help="The table's id, if not the file's name.")
@click.option("--into", default="", metavar="FOLDER", help="A folder within tables/.")
@click.option("--roll", default="", callback=_dice, metavar="DICE", help="The table's dice.")
@click.option("--header/--no-header", default=None, help="Whether a plain list has a header.")
@click.option("--weights", metavar="COLUMN", help="The heading of the column that holds the odds.")
@click.option("--no-weights", is_flag=True, help="No column holds the odds: keep each as text.")
@click.option("--entries", is_flag=True, help="Each row is an entry, with a name and fields.")
@click.option("--from", "kind", type=_KINDS, help="The kind of text, if it is guessed wrongly.")
@click.option("--encoding", callback=_encoding, help="Such as utf-8, cp1250 or shift-jis.")
@click.option("--force", is_flag=True, help="Replace tables that exist already.")
@options.strict
@click.pass_obj
def import_(
    root: Path,
    files: tuple[str, ...],
    name: str | None,
    into: str,
    roll: str,
    header: bool | None,
    weights: str | None,
    no_weights: bool,
    entries: bool,
    kind: str | None,
    encoding: str | None,
    force: bool,
    strict: bool,
) -> None:
    """Write tables/ from CSV, TSV, xlsx, ods, Markdown, JSON or pasted text (- reads that).

    JSON may be from Foundry VTT, Datasworn or export.
    """
    from wardenpress.exchange.importing.importer import Importer
    from wardenpress.exchange.importing.options import ImportOptions
    from wardenpress.pipeline.output.saving import save

    if kind == "text-mapper":
        from wardenpress.cli.import_map import import_maps

        problems = import_maps(root, _inputs(root, files or ("-",)), name, into, encoding, force)
        raise SystemExit(report.exit_code(problems, strict))
    if weights and (no_weights or roll):
        raise CannotRun(
            "--weights gives the odds, so it goes with neither --roll nor --no-weights."
        )
    folder, weights = Path(into).as_posix() if into else "", "" if no_weights else weights
    importer = Importer(ImportOptions(kind, encoding, name, folder, roll, header, weights, entries))
    for file, data in _inputs(root, files or ("-",)):
        importer.read(file, data)
    imported = importer.finish()
    for file, chosen in importer.encodings.items():
        doubt = "" if encoding or chosen.startswith("utf") else "; if that is wrong, use --encoding"
        click.echo(report.printable(f"Read {file} as {chosen.replace('_', '-')}{doubt}."))
    report.print_briefly(importer.problems)
    if has_errors(importer.problems):
        click.echo("Nothing was imported.")
        raise SystemExit(1)

    places = _places(root, Path("tables", into), imported)
    texts = {root / file: each.text for file, each in places.items()}
    save(texts, None, force, advice="Choose another place with --name or --into")
    project = open_project(root)
    rolls = {table.file: table.roll for table in project.catalog.tables()}
    for file, each in places.items():
        named = each.data.keys.get("entries")
        count = len(named if isinstance(named, dict) else each.data.rows)
        rows = "" if each.data.is_generator else f", {counted(count, 'row')}"
        click.echo(report.printable(f"Wrote {file}: {rolls.get(file) or 'no roll'}{rows}."))
    for remark in importer.remarks:
        click.echo(report.printable(remark))
    faults = [problem for problem in project.problems if problem.file in places]
    report.print_problems(root, faults)
    problems = [*importer.problems, *faults]
    click.echo(f"Imported {counted(len(places), 'table')}: {report.tally(problems)}.")
    raise SystemExit(report.exit_code(problems, strict))


def _inputs(root: Path, files: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """Each is read just far enough to know whether it is too large."""
    from wardenpress.exchange.importing.importer import STANDARD_INPUT

    for file in dict.fromkeys(files):
        if file != "-":
            with (Path(file) if Path(file).exists() else root / file).open("rb") as stream:
                yield file, stream.read(limits.FILE_BYTES + 1)
            continue
        if sys.stdin.isatty():
            click.echo("Paste the table, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        yield STANDARD_INPUT, sys.stdin.buffer.read(limits.FILE_BYTES + 1)


def _places(root: Path, folder: Path, imported: list[Imported]) -> dict[str, Imported]:
    """The file for each table. One that exists keeps its own ending and letter case."""
    if folder.parts[0] != "tables" or any(part.startswith(".") for part in folder.parts):
        raise CannotRun("--into takes the name of a folder within tables/.")
    present = {
        file.rpartition(".")[0].casefold(): file
        for file in (path.relative_to(root).as_posix() for path in root.glob("tables/**/*.*"))
        if file.lower().endswith((".yaml", ".yml"))
    }
    catalog, places = open_project(root).catalog, {}
    for each in imported:
        stem = (folder / each.id).as_posix()
        file = present.get(stem.casefold(), f"{stem}.yaml")
        holder = catalog.table(stem.removeprefix("tables/"))
        if not (root / file).parent.resolve().is_relative_to(root.resolve()):
            raise CannotRun(f"{file} would be outside the project, so nothing was imported.")
        if holder and holder.file != file:
            raise CannotRun(
                f"{holder.file} has the id '{holder.id}' already, so nothing was imported. "
                "Choose another with --name or --into."
            )
        places[file] = each
    return places
