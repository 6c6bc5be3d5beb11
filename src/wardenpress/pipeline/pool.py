"""Shares work among processes, and sends each job to the one that has read its files."""

from __future__ import annotations

import os
import pickle
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.secrecy import Cut
from wardenpress.pipeline.configuration import Configuration
from wardenpress.pipeline.work_queues import WorkQueues
from wardenpress.pipeline.worker import JobResult, ReadResult, Worker
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from concurrent.futures import Future

    from wardenpress.pipeline.worker_process import WorkerProcess

WORTH_SHARING = 1_400_000
"""A process is started for each time that the work amounts to reading this many bytes of text."""
_BYTES_PER_ITEM = 1_000
"""However short a file or a job is, it takes about as long as reading this much."""
_MOST_PROCESSES = 8
_PROGRESS_SECONDS = 0.5

Item = TypeVar("Item")
Result = TypeVar("Result")


class WorkerPool:
    """This process is worker 0. It does small builds alone, and imports nothing to share them."""

    def __init__(self, root: Path) -> None:
        self.local_worker = Worker(root)
        self.text_sizes: dict[str, int] = {}
        """The bytes of each file that is parsed, by which the work is judged."""
        self._root = root
        self._processes: list[WorkerProcess] = []
        self._read_by: dict[str, int] = {}
        """For each file, the number of the worker that has it parsed."""

    def __enter__(self) -> WorkerPool:
        return self

    def __exit__(self, *_: object) -> None:
        if self._processes:
            from wardenpress.pipeline.worker_process import stop_all

            stop_all(self._processes)
            self._processes, self._read_by = [], {}

    def read(self, files: Sequence[str]) -> Iterator[tuple[str, ReadResult]]:
        self._start_processes(self._processes_wanted(files))
        queues = WorkQueues(_divide_files(files, 1 + len(self._processes)))
        method = Worker.read_one_of_many if self._processes else Worker.read
        for number, file, result in self._work_through(queues, method):
            self._read_by[file] = number
            yield file, result

    def read_again(self, cuts: Mapping[str, Cut]) -> Iterator[tuple[str, ReadResult]]:
        """As the players have them. Each file goes to the worker that will run its jobs."""
        shares: list[list[tuple[str, Cut]]] = [[] for _ in range(1 + len(self._processes))]
        for file, cut in cuts.items():
            shares[self._read_by.get(file, 0)].append((file, cut))
        for _, (file, _), result in self._work_through(WorkQueues(shares), Worker.read_cut):
            yield file, result

    def run(
        self, jobs: Sequence[Job], configuration: Configuration, catalog: Catalog, stage: str | None
    ) -> Iterator[tuple[Job, JobResult]]:
        # Jobs of one source run together, while its parsed cells are still cached. PDFs keep
        # their order, in which the slowest come first.
        jobs = sorted(jobs, key=lambda job: (bool(job.label), "" if job.label else job.source))
        files = [_costliest_file(job.source, catalog) for job in jobs]
        # This process takes no slow job if it has others to look after, so they get every core.
        has_slow_jobs = sum(1 for job in jobs if job.label) > 1 and _cores() > 1
        self._start_processes(_cores() if has_slow_jobs else self._processes_wanted(files))
        self._prepare(configuration, catalog, stage)
        for _, job, result in self._work_through(self._divide_jobs(jobs, files), Worker.run):
            yield job, result

    def _processes_wanted(self, files: Collection[str]) -> int:
        """Besides this one, for some work on each of these files."""
        unread = sum(self.text_sizes.get(file, 0) for file in set(files) - self._read_by.keys())
        return min((unread + len(files) * _BYTES_PER_ITEM) // WORTH_SHARING, _cores() - 1)

    def _start_processes(self, count: int) -> None:
        while len(self._processes) < count:
            from wardenpress.pipeline.worker_process import WorkerProcess

            self._processes.append(WorkerProcess(self._root))

    def _prepare(self, configuration: Configuration, catalog: Catalog, stage: str | None) -> None:
        self.local_worker.prepare(configuration, catalog, stage)
        if self._processes:
            arguments = configuration, pickle.dumps(catalog), stage
            calls = {each: each.submit(Worker.prepare, *arguments) for each in self._processes}
            for process, call in calls.items():
                process.result_of(call)

    def _divide_jobs(self, jobs: Sequence[Job], files: Sequence[str]) -> WorkQueues[Job]:
        """Quick jobs go where their files are, or else to the last worker, which has read least.

        The PDFs of one thing go together, since the first measures much of the text for the rest.
        """
        last = len(self._processes)
        shares: list[list[Job]] = [[] for _ in range(last + 1)]
        slow: dict[tuple[str, ...], list[Job]] = defaultdict(list)
        for job, file in zip(jobs, files, strict=True):
            if job.label and last:
                slow[job.source, *job.arguments[:1]].append(job)
            else:
                shares[self._read_by.get(file, last)].append(job)
        return WorkQueues(shares, slow.values())

    def _work_through(
        self, queues: WorkQueues[Item], method: Callable[[Worker, Item], Result]
    ) -> Iterator[tuple[int, Item, Result]]:
        """Gives each result with its item and its worker's number."""
        sent: list[deque[tuple[list[Item], Future[Path]]]] = [deque() for _ in self._processes]
        while True:
            for number, (process, calls) in enumerate(zip(self._processes, sent, strict=True), 1):
                while calls and calls[0][1].done():
                    batch, call = calls.popleft()
                    for item, result in zip(batch, process.result_of(call), strict=True):
                        yield number, item, result
                # A second batch keeps the process busy while this one is at work of its own.
                while len(calls) < 2 and (batch := queues.batch_for(number, is_idle=not calls)):
                    calls.append((batch, process.submit(Worker.map, method, batch)))
            if own := queues.batch_for(0, is_idle=True):
                yield from ((0, item, method(self.local_worker, item)) for item in own)
            elif any(sent):
                self._wait_for_any([calls[0][1] for calls in sent if calls])
            else:
                return

    def _wait_for_any(self, calls: list[Future[Path]]) -> None:
        from concurrent.futures import FIRST_COMPLETED, wait

        wait(calls, _PROGRESS_SECONDS, FIRST_COMPLETED)
        for process in self._processes:
            process.pass_on_progress()


def _cores() -> int:
    return min(os.cpu_count() or 1, _MOST_PROCESSES)


def _divide_files(files: Sequence[str], count: int) -> list[list[str]]:
    """Cuts tables/ and the rest into equal runs, which mostly puts a page with its tables."""
    shares: list[list[str]] = [[] for _ in range(count)]
    for is_table in (False, True):
        inside = [file for file in files if file.startswith("tables/") == is_table]
        for index, file in enumerate(inside):
            shares[index * count // len(inside)].append(file)
    return shares


def _costliest_file(source: str, catalog: Catalog) -> str:
    """Of a job's files, the slowest to parse again. For a page, that is its first table."""
    page = catalog.page(source.removeprefix("content/"))
    table = page and page.embeds and catalog.table(page.embeds[0], page.path.rpartition("/")[0])
    return table.file if table else source
