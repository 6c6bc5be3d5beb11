"""Keeps the search index in step with its documents, by patching the last build's."""

from wardenpress.pipeline.staged_output import StagedOutput
from wardenpress.web.search import index as search_index
from wardenpress.web.search.document import is_document, words_of


class Indexer:
    def __init__(self, staged_output: StagedOutput, saved: dict[str, str]) -> None:
        self._staged_output = staged_output
        self.files = saved if saved.items() <= staged_output.intact.items() else {}
        """The digest of each search file. Empty if any was damaged: then all are made again."""
        self._changes = search_index.Changes()

    def note(self, path: str, words: str) -> None:
        """A document has been made again."""
        old = words_of(self._read(path)) if path in self.files else ""
        self._changes.note(path, old.split(), words.split())

    def write(self) -> None:
        staged_output, before = self._staged_output, self.files
        for path in filter(is_document, before.keys() - staged_output.digests.keys()):
            self.note(path, "")
        documents = list(filter(is_document, staged_output.digests))
        parts = search_index.update(documents, self._changes, self._read if before else None)
        for path, text in parts.items():
            if text is None:
                staged_output.add(path, before[path])
            else:
                staged_output.write(path, text)
        self.files = {path: staged_output.digests[path] for path in (*documents, *parts)}

    def _read(self, path: str) -> bytes:
        return (self._staged_output.output.folder / path).read_bytes()
