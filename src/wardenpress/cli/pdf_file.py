"""What the commands that write one PDF share."""

import re
import secrets
import zlib
from contextlib import suppress
from pathlib import Path

import click

from wardenpress import limits
from wardenpress.cli import report
from wardenpress.model.print.paper import Paper, paper_named
from wardenpress.model.problem import CannotRun
from wardenpress.model.project.catalog import Catalog
from wardenpress.render.job import Made

_OBJECT_STREAM = re.compile(rb"/ObjStm\b[^>]{0,200}>>\s*stream\r?\n")


def chosen_paper(given: Paper | None, catalog: Catalog) -> Paper:
    return given or paper_named((*catalog.settings.papers, "letter")[0])


def new_seed() -> str:
    """Short enough to type again."""
    return str(secrets.randbelow(1_000_000))


def save_pdf(root: Path, made: Made, output: Path, force: bool) -> None:
    """Reports the problems, and leaves `output` as it was if any is an error."""
    report.stop_at_errors(root, made.problems)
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
