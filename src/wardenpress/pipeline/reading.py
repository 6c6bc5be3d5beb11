"""The summaries of a project's files. Only what has changed since the last build is read."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from wardenpress.kinds.registry import kind_of
from wardenpress.model.project.secrecy import HOME_TITLE, Cut
from wardenpress.model.project.summary import Summary
from wardenpress.pipeline.cache import Cache
from wardenpress.pipeline.files import Scan
from wardenpress.pipeline.pool import WorkerPool
from wardenpress.pipeline.source_files import is_home
from wardenpress.pipeline.worker import ReadResult


class _Saved(NamedTuple):
    stamp: str
    result: ReadResult


class Readings:
    def __init__(self, pool: WorkerPool, found: Scan, cache: Cache) -> None:
        self.found, self.source_files = found, pool.local_worker.source_files
        self._worker, self._cache = pool.local_worker, cache
        self._saved = saved = cache.load("sources", dict[str, _Saved]) or {}
        stamps = {file: each for file, each in found.stamps.items() if kind_of(file)}
        changed = [
            file for file in stamps if file not in saved or saved[file].stamp != stamps[file]
        ]
        pool.text_sizes = {file: found.size_of(file) for file in stamps if kind_of(file) != "asset"}
        fresh = dict(pool.read(changed))
        self._whole = {file: fresh.get(file) or saved[file].result for file in stamps}
        self._used = {file: _Saved(stamps[file], each) for file, each in self._whole.items()}
        self._is_changed = bool(changed)
        self._home_title = HOME_TITLE

    def call_home(self, title: str) -> None:
        """Files are first read before the settings, which may have another word for a home page."""
        if title != self._home_title:
            self._home_title = title
            self.source_files.call_home(title)
            self._whole |= {file: self._worker.read(file) for file in filter(is_home, self._whole)}

    def results(self, withheld: Collection[str], cuts: Mapping[str, Cut]) -> dict[str, ReadResult]:
        """A withheld file leaves an empty summary. Each file with a cut is read again with it."""
        results = dict(self._whole)
        for file in results.keys() & {*withheld, *cuts}:
            whole = results[file].summary
            is_whole_file = file in withheld
            read = (
                ReadResult(Summary(file), "", "") if is_whole_file else self._cut(file, cuts[file])
            )
            links = (*whole.hidden_links, *whole.uses, *(each.text for each in whole.citations))
            summary = read.summary._replace(hidden_links=links, is_draft=is_whole_file)
            results[file] = read._replace(summary=summary)
        return results

    def save(self) -> None:
        if self._is_changed:
            self._cache.save("sources", self._used)

    def _cut(self, file: str, cut: Cut) -> ReadResult:
        key, stamp = f"{file}\n{cut}\n{self._home_title}", self.found.stamps[file]
        known = self._used.get(key) or self._saved.get(key)
        if not known or known.stamp != stamp:
            known, self._is_changed = _Saved(stamp, self._worker.read(file, cut)), True
        self._used[key] = known
        return known.result
