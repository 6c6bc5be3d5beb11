from __future__ import annotations

import errno
import threading
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wardenpress.cli import report
from wardenpress.model.problem import CannotRun

if TYPE_CHECKING:
    from wardenpress.pipeline.files import Scan
    from wardenpress.pipeline.preview import Preview

_MOST_SHOWN = 100


@click.command()
@click.option("--port", "-p", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--pdf", is_flag=True, help="Keep the PDFs up to date too. Slower.")
@click.pass_obj
def serve(root: Path, port: int, pdf: bool) -> None:
    """Preview the site on this computer, and rebuild it whenever a file is saved."""
    from watchfiles import watch

    from wardenpress.pipeline.files import SOURCE_NAMES
    from wardenpress.pipeline.preview import Preview

    try:
        preview = Preview(root / "output", port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise CannotRun(f"port {port} is in use. Try: wardenpress serve --port 0") from error
    sources = [root / name for name in SOURCE_NAMES if (root / name).exists()]
    # It also yields each second, which catches what a watcher misses, such as a new tables/.
    saves = watch(*sources or [root], step=15, rust_timeout=1000, yield_on_timeout=True)
    with preview, suppress(KeyboardInterrupt):
        seen = _rebuild(root, preview, pdf, None)
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        click.echo(f"Serving at http://127.0.0.1:{preview.server_port}/ (Ctrl+C stops it)")
        for _ in saves:
            seen = _rebuild(root, preview, pdf, seen)


def _rebuild(root: Path, preview: Preview, pdf: bool, seen: Scan | None) -> Scan | None:
    """Builds unless the sources still match the scan `seen`. Returns the latest scan."""
    from wardenpress.pipeline.build import Options, build
    from wardenpress.pipeline.files import scan

    try:
        if (found := scan(root)) == seen:
            return seen
        outcome = build(root, Options(pdf=pdf), report.progress)
    except OSError as error:
        # Editors replace a file by removing it first; the next round will find it.
        preview.announce(changed=False, failed=True, problems=[str(error)])
        return None
    worst_first = sorted(outcome.problems, key=lambda problem: problem.severity)
    described = list(islice(report.describe(root, worst_first), _MOST_SHOWN))
    texts = [*map(click.unstyle, described), *filter(None, [outcome.no_pdf_because])]
    preview.announce(changed=bool(outcome.files), failed=not outcome.files, problems=texts)
    verdict = "Built" if outcome.files else "Not built"
    click.echo("\n\n".join(chain(described, [f"{verdict}: {report.tally(outcome.problems)}."])))
    return found
