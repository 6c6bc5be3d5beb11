from __future__ import annotations

import errno
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wardenpress.cli import options, report
from wardenpress.model.problem import CannotRun, Problem

if TYPE_CHECKING:
    from wardenpress.pipeline.build import Options, Outcome
    from wardenpress.pipeline.files import Scan
    from wardenpress.pipeline.preview.server import Preview

_MOST_SHOWN = 100


@click.command()
@click.option("--port", "-p", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--pdf", is_flag=True, help="Also write every PDF on each save. Slower.")
@options.force_build
@click.pass_obj
def serve(root: Path, port: int, pdf: bool, force: bool) -> None:
    """Preview the site on this computer, and rebuild it whenever a file is saved."""
    from watchfiles import watch

    from wardenpress.pipeline.build import Options
    from wardenpress.pipeline.files import SOURCE_NAMES
    from wardenpress.pipeline.preview.server import Preview

    try:
        preview = Preview(root, port, partial(_plain_descriptions, root))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise CannotRun(f"port {port} is in use. Try: wardenpress serve --port 0") from error
    sources = [root / name for name in SOURCE_NAMES if (root / name).exists()]
    # It also yields each second, which catches what a watcher misses, such as a new tables/.
    saves = watch(*sources or [root], step=15, rust_timeout=1000, yield_on_timeout=True)
    builder = _Builder(root, Options(pdf=pdf, force=force), preview)
    with preview, suppress(KeyboardInterrupt):
        builder.build_if_changed()
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{preview.server_port}/"
        click.echo(f"Serving at {address} (Ctrl+C stops it)")
        click.echo(f"The pages of each PDF are at {address}__preview/")
        for _ in saves:
            try:
                builder.build_if_changed()
            except CannotRun as error:
                preview.announce(failed=True, problems=[str(error)])
                click.echo(f"Error: {error}", err=True)


class _Builder:
    def __init__(self, root: Path, wanted: Options, preview: Preview) -> None:
        self._root, self._options, self._preview = root, wanted, preview
        self._sources: Scan | None = None
        self._edition = preview.wanted
        self._pages: set[str] = set()
        """Those of the last build, if it succeeded."""
        self._builds = 0
        self._first_seen: dict[tuple[str, str], int] = {}
        """For each problem of the last build, the number of the build that brought it."""

    def build_if_changed(self) -> None:
        from wardenpress.pipeline.files import scan

        try:
            before, self._sources = self._sources, scan(self._root)
            # Someone may have deleted the output, or worked the switch.
            is_gone = self._pages and not (self._preview.folder / "index.html").exists()
            if before != self._sources or is_gone or self._edition != self._preview.wanted:
                self._show(self._build())
        except OSError as error:
            # Editors replace a file by removing it first; the next round will find it.
            self._preview.announce(failed=True, problems=[str(error)])
            self._sources = None

    def _build(self) -> Outcome:
        """Builds what `build` would, and the players' edition too if only the switch wants it."""
        from wardenpress.pipeline.build import build
        from wardenpress.pipeline.output.folder import Output

        was_shown, before = self._edition, self._pages
        self._edition, self._pages = self._preview.wanted, set()
        outcome = build(self._root, self._options, report.progress)
        folders, has_secrets = outcome.remarks.folders, outcome.remarks.has_secrets
        if outcome.files and has_secrets and self._edition not in folders:
            outcome = build(
                self._root, self._options._replace(edition=self._edition), report.progress
            )
            folders = outcome.remarks.folders
        if outcome.files:
            folder = Path(folders.get(self._edition) or next(iter(folders.values())))
            written = Output(self._root, folder).written()
            self._pages = {path for path in written if path.endswith(".html")}
            moved = _moves(before, self._pages) if was_shown == self._edition else {}
            self._preview.show(self._edition, folder, has_secrets, moved)
        return outcome

    def _show(self, outcome: Outcome) -> None:
        """Errors come first, and then what the latest save caused, where it will be seen."""
        self._builds += 1
        if outcome.files:
            self._note_tables(outcome)
        seen = self._first_seen = {
            key: self._first_seen.get(key, self._builds) for key in map(_key, outcome.problems)
        }
        problems = sorted(outcome.problems, key=lambda each: (each.severity, -seen[_key(each)]))
        described = list(report.describe(self._root, problems[:_MOST_SHOWN]))
        texts = [*map(click.unstyle, described), *filter(None, [outcome.no_pdf_because])]
        self._preview.announce(not outcome.files, texts, is_news=self._builds in seen.values())
        verdict = f"{'Built' if outcome.files else 'Not built'}: {report.tally(outcome.problems)}."
        click.echo("\n\n".join([*described, *map(report.printable, outcome.notes), verdict]))

    def _note_tables(self, outcome: Outcome) -> None:
        from wardenpress.pipeline.preview.table_notes import TableNotes
        from wardenpress.pipeline.project import open_project

        tables = outcome.tables
        self._preview.notes = TableNotes(
            open_project(self._root).catalog.tables() if tables is None else tables
        )


def _moves(before: set[str], after: set[str]) -> dict[str, str]:
    """If as many pages came as went, their files were most likely renamed."""
    gone, new = sorted(before - after), sorted(after - before)
    return dict(zip(gone, new, strict=True)) if len(gone) == len(new) else {}


def _plain_descriptions(root: Path, problems: Sequence[Problem]) -> list[str]:
    errors_first = sorted(problems, key=lambda each: each.severity)[:_MOST_SHOWN]
    return [click.unstyle(each) for each in report.describe(root, errors_first)]


def _key(problem: Problem) -> tuple[str, str]:
    """Without its line, which any edit above it changes."""
    return problem.file, problem.message
