"""One source file, read."""

from dataclasses import dataclass

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.page import Page
from wardenpress.model.printing.screen import Screen
from wardenpress.model.project.summary import Summary
from wardenpress.model.table import Table


@dataclass(frozen=True, slots=True)
class Source:
    summary: Summary
    tables: tuple[Table, ...] = ()
    page: Page | None = None
    screen: Screen | None = None
    journey: Journey | None = None
