"""Reads what the release produced, and compares today's output with it."""

import json
from pathlib import Path

RECORDED = Path(__file__).parent / "recorded"


def recorded(name):
    text = (RECORDED / name).read_text(encoding="utf-8")
    return json.loads(text) if name.endswith(".json") else text.splitlines()


def without_new_keys(today, released):
    """Today's JSON, less the keys that the release did not have. A list keeps every item."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {
            key: without_new_keys(today[key], released[key]) for key in today if key in released
        }
    if isinstance(today, list) and isinstance(released, list):
        return [*map(without_new_keys, today, released), *today[len(released) :]]
    return today


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
