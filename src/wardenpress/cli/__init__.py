"""Thin commands, a module each; the only place that prints."""

from wardenpress.cli.app import COMMANDS, main

__all__ = ["COMMANDS", "main"]
