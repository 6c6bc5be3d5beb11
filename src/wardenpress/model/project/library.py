"""How writers and checks reach a project's content."""

from typing import Protocol, TypeVar

from wardenpress.model.page import Page
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.table import Table

T = TypeVar("T")


class Library(Protocol):
    """Reads each file when it is first asked for. Ids and paths come from the catalog."""

    @property
    def catalog(self) -> Catalog: ...

    def table(self, table_id: str) -> Table: ...

    def page(self, path: str) -> Page: ...

    def play_aid(self, model: type[T], aid_id: str) -> T:
        """Loads a play aid, as in `library.play_aid(Screen, "fens/wilderness")`."""

    def asset(self, path: str) -> bytes: ...
