"""`import --from text-mapper`, which writes maps where the other imports write tables."""

from collections.abc import Iterable
from pathlib import Path

import click

from wardenpress.cli import report
from wardenpress.exchange.importing.importer import STANDARD_INPUT
from wardenpress.exchange.importing.problems import (
    CannotImport,
    FileWarnings,
    require_importable_size,
)
from wardenpress.exchange.importing.text_mapper import map_yaml
from wardenpress.exchange.names import slug
from wardenpress.model.problem import CannotRun, Problem, ProblemError
from wardenpress.model.wording import counted, title_from_name
from wardenpress.pipeline.output.saving import save
from wardenpress.read.text import decode


def import_maps(
    root: Path,
    inputs: Iterable[tuple[str, bytes]],
    name: str | None,
    into: str,
    encoding: str | None,
    force: bool,
) -> list[Problem]:
    texts: dict[Path, str] = {}
    problems: list[Problem] = []
    for file, data in inputs:
        stem = name or ("region" if file == STANDARD_INPUT else Path(file).stem)
        path = Path("content", into, f"{slug(stem)}.map.yaml")
        if not (root / path).resolve().is_relative_to(root.resolve() / "content"):
            raise CannotRun("--into takes the name of a folder within content/.")
        if path in texts:
            raise CannotRun(
                f"{path.as_posix()} would be written twice, so nothing was imported. "
                "Import one map at a time, and give each its own --name."
            )
        warnings = FileWarnings(file, problems)
        try:
            require_importable_size(data)
            texts[path] = map_yaml(decode(file, data, encoding)[0], title_from_name(stem), warnings)
        except CannotImport as error:
            raise ProblemError(error.problem._replace(file=file)) from error
    files = {root / path: text for path, text in texts.items()}
    save(files, None, force, advice="Choose another place with --name or --into")
    report.print_briefly(problems)
    click.echo("".join(f"Wrote {path.as_posix()}.\n" for path in texts), nl=False)
    click.echo(f"Imported {counted(len(texts), 'map')}: {report.tally(problems)}.")
    return problems
