"""What the commands that write one PDF share."""

import re
import secrets
import zlib
from contextlib import suppress
from pathlib import Path

import click

from wardenpress import limits
from wardenpress.cli import report
from wardenpress.model.printing.paper import PAPER_HINT, Paper, paper_named, parse_paper
from wardenpress.model.problem import CannotRun
from wardenpress.model.project.catalog import Catalog
from wardenpress.render.job import Made


def to_paper(_context: click.Context, _option: click.Parameter, name: str | None) -> Paper | None:
    paper = None if name is None else parse_paper(name)
    if name is not None and not paper:
        raise click.BadParameter(f"'{name}' is not a paper size. {PAPER_HINT}")
    return paper


paper_option = click.option(
    "--paper",
    callback=to_paper,
    help="letter, a4, a5, half-letter, 4x6, or a size like 7x10in. [default: the project's first]",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The PDF to write.",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file that Wardenpress did not make."
)
_OBJECT_STREAM = re.compile(rb"/ObjStm\b[^>]{0,200}>>\s*stream\r?\n")


def chosen_paper(given: Paper | None, catalog: Catalog) -> Paper:
    return given or paper_named((*catalog.settings.papers, "letter")[0])


def new_seed() -> str:
    """Short enough to type again."""
    return str(secrets.randbelow(1_000_000))


def save_pdf(root: Path, made: Made, output: Path, force: bool) -> None:
    """Reports the problems, and leaves `output` as it was if any is an error."""
    report.print_problems(root, made.problems, err=True)
    if report.exit_code(made.problems):
        raise SystemExit(1)
    if not force and output.is_file() and not _is_replaceable(output.read_bytes()):
        raise CannotRun(f"{output} was not made by Wardenpress. Use --force to replace it.")
    (data,) = made.files.values()
    assert isinstance(data, bytes)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(data)
    click.echo(f"Wrote {output}")


def _is_replaceable(data: bytes) -> bool:
    """Whether a file is empty or one of our PDFs, which name their maker in a packed stream."""
    for start in _OBJECT_STREAM.finditer(data):
        with suppress(zlib.error):
            objects = zlib.decompressobj().decompress(data[start.end() :], limits.UNPACKED_BYTES)
            if b"/Creator (Wardenpress)" in objects:
                return True
    return not data
