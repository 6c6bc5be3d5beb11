"""Keeps the search index in step with its documents, by patching the last build's."""

from wardenpress.pipeline.draft import Draft
from wardenpress.web.search import index as search_index
from wardenpress.web.search.document import is_document, words_of


class Indexer:
    def __init__(self, draft: Draft, saved: dict[str, str]) -> None:
        self._draft = draft
        self.files = saved if saved.items() <= draft.intact.items() else {}
        """The digest of each search file. Empty if any was damaged: then all are made again."""
        self._changes = search_index.Changes()

    def note(self, path: str, words: str) -> None:
        """A document has been made again."""
        old = words_of(self._read(path)) if path in self.files else ""
        self._changes.note(path, old.split(), words.split())

    def write(self) -> None:
        draft, before = self._draft, self.files
        for path in filter(is_document, before.keys() - draft.digests.keys()):
            self.note(path, "")
        documents = list(filter(is_document, draft.digests))
        parts = search_index.update(documents, self._changes, self._read if before else None)
        for path, text in parts.items():
            if text is None:
                draft.add(path, before[path])
            else:
                draft.write(path, text)
        self.files = {path: draft.digests[path] for path in (*documents, *parts)}

    def _read(self, path: str) -> bytes:
        return (self._draft.output.folder / path).read_bytes()
