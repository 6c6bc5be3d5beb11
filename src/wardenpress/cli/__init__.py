"""Thin commands; the only place that prints. Each imports its heavy parts when it runs."""

from wardenpress.cli.app import main
from wardenpress.cli.build import build
from wardenpress.cli.check import check
from wardenpress.cli.export import export
from wardenpress.cli.import_ import import_
from wardenpress.cli.init import init
from wardenpress.cli.odds import odds
from wardenpress.cli.roll import roll
from wardenpress.cli.screen import screen
from wardenpress.cli.serve import serve
from wardenpress.cli.sheet import sheet

for _command in (
    build,
    check,
    roll,
    odds,
    screen,
    sheet,
    serve,
    init,
    import_,
    export,
):
    main.add_command(_command)

__all__ = ["main"]
