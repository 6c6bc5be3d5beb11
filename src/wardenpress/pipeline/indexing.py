"""Keeps the search index in step with its documents, by patching the last build's."""

from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.output.staged import StagedOutput
from wardenpress.web.search.documents import holds_documents
from wardenpress.web.search.index import FileWords, Index, words_of


class Indexer:
    def __init__(self, staged_output: StagedOutput, saved: dict[str, str]) -> None:
        self._staged_output = staged_output
        self.files = saved if saved.items() <= staged_output.intact.items() else {}
        """The digest of each search file. Empty if any was damaged: then all are made again."""
        self.made: dict[str, FileWords] = {}
        """The files of documents that this build has made."""

    def write(self) -> None:
        before, digests = self.files, self._staged_output.digests
        index = Index()
        if before:
            index.load(self._read)
        for path in filter(holds_documents, before):
            if before[path] != digests.get(path):
                index.remove(path, words_of(self._read(path)))
        index.add({p: words for p, words in self.made.items() if before.get(p) != digests[p]})
        paths = list(filter(holds_documents, digests))
        for path, script in index.files():
            if before.get(path) == digest(script):
                self._staged_output.add(path, before[path])
            else:
                self._staged_output.write(path, script)
            paths.append(path)
        self.files = {path: digests[path] for path in paths}

    def _read(self, path: str) -> bytes:
        return (self._staged_output.output.folder / path).read_bytes()
