"""What the commands that write one PDF share."""

import secrets
from pathlib import Path

import click

from wardenpress.cli import report
from wardenpress.model.print.paper import Paper, paper_named
from wardenpress.model.project.catalog import Catalog
from wardenpress.pipeline.output.saving import Record, save
from wardenpress.render.job import Made


def chosen_paper(given: Paper | None, catalog: Catalog) -> Paper:
    return given or paper_named((*catalog.settings.papers, "letter")[0])


def new_seed() -> str:
    """Short enough to type again."""
    return str(secrets.randbelow(1_000_000))


def save_pdf(root: Path, made: Made, output: Path, force: bool) -> None:
    """Reports the problems, and leaves `output` as it was if any is an error."""
    report.stop_at_errors(root, made.problems)
    (data,) = made.files.values()
    save_file(root, data, output, force)


def save_file(root: Path, content: str | bytes, output: Path, force: bool) -> None:
    save({output: content}, Record(root), force, advice="Choose another name with -o")
    click.echo(f"Wrote {output}")
