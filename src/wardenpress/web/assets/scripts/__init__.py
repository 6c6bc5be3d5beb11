"""Turns the ES modules of templates/scripts/ into classic scripts, which also run from disk."""
