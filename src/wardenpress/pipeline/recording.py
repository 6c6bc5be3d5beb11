"""Notes what a job asks of the project, so that a later build can tell if it would differ."""

from collections.abc import Callable, Iterable
from typing import Any, cast

import msgspec

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.source import Source
from wardenpress.pipeline.cache import digest, spell
from wardenpress.pipeline.shelf import ProjectLibrary, Shelf

Question = tuple[str, tuple[Any, ...], tuple[tuple[str, Any], ...]]
"""A method of the catalog, with its arguments and keywords."""
_LONG = 500


class RecordingCatalog:
    """Passes each call on to a catalog, once, and remembers the answer."""

    def __init__(self, catalog: Catalog) -> None:
        self.settings = catalog.settings
        self.asked: dict[Question, bytes] = {}
        self._catalog = catalog
        self._answers: dict[Question, tuple[Any, bytes]] = {}

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def ask(*arguments: Any, **keywords: Any) -> Any:
            question = (method, arguments, tuple(keywords.items()))
            answer, self.asked[question] = self._answers.get(question) or self._answer(question)
            return answer

        setattr(self, method, ask)
        return ask

    def _answer(self, question: Question) -> tuple[Any, bytes]:
        method, arguments, keywords = question
        answer = getattr(self._catalog, method)(*arguments, **dict(keywords))
        spelt = spell(answer)
        self._answers[question] = answer, spelt if len(spelt) < _LONG else digest(spelt).encode()
        return self._answers[question]

    def transcript(self) -> tuple[str, str]:
        """The questions asked since the last transcript, and a digest of their answers."""
        asked, self.asked = self.asked, {}
        return spell(list(asked)).decode(), _joined(asked.values())

    def replay(self, questions: str) -> str:
        """The digest that a transcript's questions would have now."""
        try:
            for method, arguments, keywords in msgspec.json.decode(questions):
                getattr(self, method)(*arguments, **dict(keywords))
        except LookupError:
            self.asked = {}
            return "it asked about something that is gone"
        asked, self.asked = self.asked, {}
        return _joined(asked.values())


class RecordingLibrary(ProjectLibrary):
    def __init__(self, shelf: Shelf, catalog: Catalog) -> None:
        self.recorder = RecordingCatalog(catalog)
        self.opened: dict[str, None] = {}
        super().__init__(shelf, cast(Catalog, self.recorder))

    def source(self, file: str) -> Source:
        self.opened[file] = None
        return super().source(file)


def _joined(answers: Iterable[bytes]) -> str:
    return digest(b"\n".join(answers))
