"""Thin commands, and what they share. This is the only package that prints."""

from wardenpress.cli.app import COMMANDS, main

__all__ = ["COMMANDS", "main"]
