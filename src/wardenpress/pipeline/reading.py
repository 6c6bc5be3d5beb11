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
        self._pool, self._cache = pool, cache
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
            self._whole |= {
                file: self._pool.local_worker.read(file) for file in filter(is_home, self._whole)
            }

    def results(self, withheld: Collection[str], cuts: Mapping[str, Cut]) -> dict[str, ReadResult]:
        """A withheld file leaves an empty summary. Each file with a cut is read again with it."""
        read = self._cut({file: cut for file, cut in cuts.items() if file in self._whole})
        read |= {file: ReadResult(Summary(file, is_draft=True), "", "") for file in withheld}
        for file, each in read.items():
            whole = self._whole[file].summary
            links = (*whole.hidden_links, *whole.uses, *(cited.text for cited in whole.citations))
            if file in withheld and whole.entry and whole.entry.picture:
                links += whole.entry.picture.values
            read[file] = each._replace(summary=each.summary._replace(hidden_links=links))
        return self._whole | read

    def save(self) -> None:
        if self._is_changed:
            self._cache.save("sources", self._used)

    def _cut(self, cuts: dict[str, Cut]) -> dict[str, ReadResult]:
        keys = {file: f"{file}\n{cut}\n{self._home_title}" for file, cut in cuts.items()}
        stamps, unread = self.found.stamps, {}
        for file, key in keys.items():
            known = self._used.get(key) or self._saved.get(key)
            if known and known.stamp == stamps[file]:
                self._used[key] = known
            else:
                unread[file] = cuts[file]
        # Only this process knows what a home page is called.
        homes = {file: unread.pop(file) for file in list(filter(is_home, unread))}
        read = {file: self._pool.local_worker.read(file, cut) for file, cut in homes.items()}
        for file, result in (*read.items(), *self._pool.read_again(unread)):
            self._used[keys[file]], self._is_changed = _Saved(stamps[file], result), True
        return {file: self._used[key].result for file, key in keys.items()}
