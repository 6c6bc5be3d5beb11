"""Thin commands; the only place that prints. Each imports its heavy parts when it runs."""

from wardenpress.cli.app import main
from wardenpress.cli.build import build
from wardenpress.cli.check import check
from wardenpress.cli.export import export
from wardenpress.cli.odds import odds
from wardenpress.cli.roll import roll
from wardenpress.cli.serve import serve

for _command in (
    build,
    check,
    roll,
    odds,
    serve,
    export,
):
    main.add_command(_command)

__all__ = ["main"]
