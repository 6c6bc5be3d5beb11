"""Shares work among processes, and sends each job to the one that has read its files."""

from __future__ import annotations

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from wardenpress.model.project.catalog import Catalog
from wardenpress.pipeline.configuration import Configuration
from wardenpress.pipeline.worker import JobResult, ReadResult, Worker
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from wardenpress.pipeline.worker_process import WorkerProcess

WORTH_SHARING = 400
"""Fewer files or jobs than this are finished sooner than a process starts."""
_SMALLEST_BATCH, _LARGEST_BATCH = 20, 200
_MOST_PROCESSES = 8
_PROGRESS_SECONDS = 0.5

Item = TypeVar("Item")
Result = TypeVar("Result")


class WorkerPool:
    """Small amounts of work are done in this process, which imports nothing for sharing them."""

    def __init__(self, root: Path) -> None:
        self.local_worker = Worker(root)
        self._root = root
        self._processes: list[WorkerProcess] = []
        self._read_by: dict[str, int] = {}
        """For each file, the number of the process that has it parsed."""

    def __enter__(self) -> WorkerPool:
        return self

    def __exit__(self, *_: object) -> None:
        if self._processes:
            from wardenpress.pipeline.worker_process import stop_all

            stop_all(self._processes)

    def read(self, files: Sequence[str]) -> Iterator[tuple[str, ReadResult]]:
        if len(files) >= WORTH_SHARING:
            self._start_processes()
        if not self._processes:
            yield from ((file, self.local_worker.read(file)) for file in files)
            return
        queues = [_batches(share) for share in _divide_files(files, len(self._processes))]
        for number, file, result in self._work_through(queues, Worker.read):
            self._read_by[file] = number
            yield file, result

    def run(
        self, jobs: Sequence[Job], configuration: Configuration, catalog: Catalog, stage: str | None
    ) -> Iterator[tuple[Job, JobResult]]:
        # Jobs of one source run together, while its parsed cells are still cached.
        jobs = sorted(jobs, key=lambda job: job.source)
        if len(jobs) >= WORTH_SHARING or sum(1 for job in jobs if job.label) > 1:
            self._start_processes()
        if not self._processes:
            self.local_worker.prepare(configuration, catalog, stage)
            yield from ((job, self.local_worker.run(job)) for job in jobs)
            return
        from wardenpress.pipeline.worker_process import result_of

        arguments = configuration, pickle.dumps(catalog), stage
        preparing = [process.submit(Worker.prepare, *arguments) for process in self._processes]
        queues = self._divide_jobs(jobs, catalog)
        for call in preparing:
            result_of(call)
        for _, job, result in self._work_through(queues, Worker.run):
            yield job, result

    def _start_processes(self) -> None:
        size = min(os.cpu_count() or 1, _MOST_PROCESSES)
        if size > 1 and not self._processes:
            from wardenpress.pipeline.worker_process import WorkerProcess

            for _ in range(size):
                self._processes.append(WorkerProcess(self._root))

    def _divide_jobs(self, jobs: Sequence[Job], catalog: Catalog) -> list[deque[list[Job]]]:
        """Quick jobs go where their files are. Slow ones are dealt out singly."""
        shares: list[list[Job]] = [[] for _ in self._processes]
        for job in jobs:
            if not job.label:
                shares[self._read_by.get(_costliest_file(job.source, catalog), 0)].append(job)
        queues = [_batches(share) for share in shares]
        for index, job in enumerate(job for job in jobs if job.label):
            queues[index % len(queues)].append([job])
        return queues

    def _work_through(
        self, queues: list[deque[list[Item]]], method: Callable[[Worker, Item], Result]
    ) -> Iterator[tuple[int, Item, Result]]:
        """Each process takes from its own queue, and then from the far end of the longest."""
        from concurrent.futures import FIRST_COMPLETED, wait

        from wardenpress.pipeline.worker_process import result_of

        running = {}

        def submit_next(number: int) -> None:
            if any(queues):
                batch = queues[number].popleft() if queues[number] else max(queues, key=len).pop()
                running[self._processes[number].submit(Worker.map, method, batch)] = number, batch

        for number in range(len(queues)):
            submit_next(number)
        while running:
            done = wait(running, _PROGRESS_SECONDS, FIRST_COMPLETED).done
            for process in self._processes:
                process.pass_on_progress()
            for call in done:
                number, batch = running.pop(call)
                submit_next(number)
                for item, result in zip(batch, result_of(call), strict=True):
                    yield number, item, result


def _divide_files(files: Sequence[str], count: int) -> list[list[str]]:
    """Cuts content/ and tables/ into equal runs, which mostly puts a page with its tables."""
    shares: list[list[str]] = [[] for _ in range(count)]
    for folder in ("content/", "tables/"):
        inside = [file for file in files if file.startswith(folder)]
        for index, file in enumerate(inside):
            shares[index * count // len(inside)].append(file)
    return shares


def _batches(items: list[Item]) -> deque[list[Item]]:
    """Large batches cost less to send. Small ones come last, so that processes end together."""
    batches: deque[list[Item]] = deque()
    while items:
        size = min(max(len(items) // 5, _SMALLEST_BATCH), _LARGEST_BATCH)
        batches.append(items[:size])
        items = items[size:]
    return batches


def _costliest_file(source: str, catalog: Catalog) -> str:
    """Of a job's files, the slowest to parse again. For a page, that is its first table."""
    page = catalog.page(source.removeprefix("content/"))
    table = page and page.embeds and catalog.table(page.embeds[0], page.path.rpartition("/")[0])
    return table.file if table else source
