"""How writers and checks reach a project's content."""

from typing import Protocol

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.page import Page
from wardenpress.model.printing.screen import Screen
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.table import Table


class Library(Protocol):
    """Reads each file when it is first asked for. Ids and paths come from the catalog."""

    @property
    def catalog(self) -> Catalog: ...

    def table(self, table_id: str) -> Table: ...

    def page(self, path: str) -> Page: ...

    def screen(self, screen_id: str) -> Screen: ...

    def journey(self, journey_id: str) -> Journey: ...

    def asset(self, path: str) -> bytes: ...
