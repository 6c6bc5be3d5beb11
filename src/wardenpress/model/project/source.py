"""The result of reading one source file."""

from dataclasses import dataclass, replace
from typing import Any

from wardenpress.model.page import Page
from wardenpress.model.project.summary import Summary
from wardenpress.model.table import Table


@dataclass(frozen=True, slots=True)
class Source:
    summary: Summary
    tables: tuple[Table, ...] = ()
    page: Page | None = None
    play_aid: object = None
    """The model of a play aid, such as a `Screen`. `Library.play_aid` gives it with its type."""

    def with_summary(self, **changes: Any) -> "Source":
        return replace(self, summary=self.summary._replace(**changes))
