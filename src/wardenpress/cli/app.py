"""The command group, and the one place where failures become messages and exit codes."""

import io
import os
import sys
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import Any

import click

from wardenpress.cli.report import print_problems
from wardenpress.model.problem import CannotRun, ProblemError, did_you_mean
from wardenpress.pipeline import collect_less

COMMANDS = (
    "init",
    "serve",
    "build",
    "check",
    "roll",
    "odds",
    "screen",
    "sheet",
    "cards",
    "map",
    "import",
    "export",
)


class _App(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Imports only the command that was called, so that none pays for the others."""
        if cmd_name not in COMMANDS:
            ctx.fail(f"No such command '{cmd_name}'. {did_you_mean(cmd_name, COMMANDS)}")
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"{__package__}.commands.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProblemError as error:
            print_problems(ctx.obj, [error.problem], err=True)
            raise SystemExit(1) from error
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except CannotRun as error:
            message = str(error)
        except OSError as error:
            message = ": ".join(str(part) for part in (error.filename, error.strerror) if part)
            message = message or str(error)
        except Exception as error:
            if os.environ.get("WARDENPRESS_DEBUG"):
                raise
            message = (
                f"Wardenpress failed, through no fault of your files: {error!r}\n"
                "Please report it. Setting WARDENPRESS_DEBUG=1 shows where it happened."
            )
        click.echo(f"Error: {message}", err=True)
        raise SystemExit(2)


@click.group(cls=_App, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The project's folder, if it is not this one.",
)
@click.version_option(package_name="wardenpress")
@click.pass_context
def main(ctx: click.Context, root: Path) -> None:
    """Write a table once: it is checked, rollable on a rules site, and typeset for print."""
    ctx.obj = root
    collect_less()
    # Windows gives a redirected stream a code page that lacks most of what tables hold.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
