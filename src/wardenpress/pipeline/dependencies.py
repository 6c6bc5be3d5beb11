"""Notes what a job asks of the project, so that a later build can tell if it would differ."""

from collections.abc import Callable, Iterable
from typing import Any, cast

import msgspec

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.source import Source
from wardenpress.pipeline.cache import digest, to_json
from wardenpress.pipeline.source_files import ProjectLibrary, SourceFiles

Query = tuple[str, tuple[Any, ...], tuple[tuple[str, Any], ...]]
"""A method of the catalog, with its arguments and keywords."""
_LONG = 500
"""An answer of this many bytes is hashed once, rather than again for each job that gets it."""


class TrackedCatalog:
    """Stands in for a catalog, and notes each query. A repeated query is answered from memory."""

    def __init__(self, catalog: Catalog) -> None:
        self.settings, self.cuts = catalog.settings, catalog.cuts
        self.asked: dict[Query, bytes] = {}
        self._catalog = catalog
        self._answers: dict[Query, tuple[Any, bytes]] = {}

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def ask(*arguments: Any, **keywords: Any) -> Any:
            query = (method, arguments, tuple(keywords.items()))
            answer, self.asked[query] = self._answers.get(query) or self._answer(query)
            return answer

        setattr(self, method, ask)
        return ask

    def _answer(self, query: Query) -> tuple[Any, bytes]:
        method, arguments, keywords = query
        answer = getattr(self._catalog, method)(*arguments, **dict(keywords))
        encoded = to_json(answer)
        self._answers[query] = answer, encoded if len(encoded) < _LONG else digest(encoded).encode()
        return self._answers[query]

    def take_queries(self) -> tuple[str, str]:
        """The queries asked since the last call, and a digest of their answers."""
        asked, self.asked = self.asked, {}
        return to_json(list(asked)).decode(), _joined(asked.values())

    def replay(self, queries: str) -> str:
        """The digest that the answers to these queries would have now."""
        try:
            for method, arguments, keywords in msgspec.json.decode(queries):
                getattr(self, method)(*arguments, **dict(keywords))
        except LookupError:
            self.asked = {}
            return "it asked about something that is gone"
        asked, self.asked = self.asked, {}
        return _joined(asked.values())


class TrackedLibrary(ProjectLibrary):
    def __init__(self, source_files: SourceFiles, catalog: Catalog) -> None:
        self.tracked_catalog = TrackedCatalog(catalog)
        self.opened: dict[str, None] = {}
        super().__init__(source_files, cast(Catalog, self.tracked_catalog))

    def source(self, file: str) -> Source:
        self.opened[file] = None
        return super().source(file)


def _joined(answers: Iterable[bytes]) -> str:
    return digest(b"\n".join(answers))
