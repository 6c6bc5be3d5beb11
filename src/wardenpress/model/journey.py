"""A travel procedure."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Journey:
    id: str
    title: str
    file: str
    kind: str
