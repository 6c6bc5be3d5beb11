"""Reads what each release produced, and compares today's output with it."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Release:
    commit: str

    @property
    def project(self):
        return Path(__file__).parent / self.commit / "project"

    @property
    def recordings(self):
        return Path(__file__).parent / self.commit / "recorded"

    def recorded(self, name):
        text = (self.recordings / name).read_text(encoding="utf-8")
        return json.loads(text) if name.endswith(".json") else text.splitlines()


FIRST, SECOND = RELEASES = Release("c8e7cf9"), Release("7bb0c87")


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


def assert_in_order(phrases, text):
    for phrase in phrases:
        assert phrase in text
        text = text.partition(phrase)[2]
