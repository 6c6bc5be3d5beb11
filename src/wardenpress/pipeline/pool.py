"""Shares work among processes, each of which keeps what it has read."""

from __future__ import annotations

import os
import pickle
import signal
import traceback
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wardenpress.model.problem import CannotRun
from wardenpress.model.project.catalog import Catalog
from wardenpress.pipeline import collect_less
from wardenpress.pipeline.configuration import Configuration
from wardenpress.pipeline.worker import JobResult, ReadResult, Worker
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

WORTH_SHARING = 400
"""Fewer files or jobs than this are finished sooner than a process starts."""
_SMALLEST_BATCH, _LARGEST_BATCH = 20, 200
_MOST_WORKERS = 8


class WorkerPool:
    def __init__(self, root: Path) -> None:
        self.local_worker = Worker(root)
        self._processes: dict[Any, BaseProcess] = {}
        self._holders: dict[str, int] = {}

    def __enter__(self) -> WorkerPool:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.kill()
        for connection, process in self._processes.items():
            process.join()
            connection.close()

    def read(self, files: Sequence[str]) -> Iterator[tuple[str, ReadResult]]:
        if not self._start_if(len(files) >= WORTH_SHARING):
            yield from ((file, self.local_worker.read(file)) for file in files)
            return
        # Equal stretches of content/ and of tables/ mostly put a page and its tables together.
        shares: list[list[str]] = [[] for _ in self._processes]
        for folder in ("content/", "tables/"):
            inside = [file for file in files if file.startswith(folder)]
            for index, file in enumerate(inside):
                shares[index * len(shares) // len(inside)].append(file)
        for worker, file, result in self._share("read", [_batches(each) for each in shares]):
            self._holders[file] = worker
            yield file, result

    def run(
        self, jobs: Sequence[Job], configuration: Configuration, catalog: Catalog, stage: str | None
    ) -> Iterator[tuple[Job, JobResult]]:
        # A page and its search document then find the same cells freshly parsed.
        jobs = sorted(jobs, key=lambda job: job.source)
        slow = [job for job in jobs if job.label]
        if not self._start_if(len(jobs) >= WORTH_SHARING or len(slow) > 1):
            self.local_worker.prepare(configuration, catalog, stage)
            yield from ((job, self.local_worker.run(job)) for job in jobs)
            return
        message = pickle.dumps(("prepare", [(configuration, pickle.dumps(catalog), stage)]))
        for connection in self._processes:
            connection.send_bytes(message)
        shares: list[list[Job]] = [[] for _ in self._processes]
        for job in jobs:
            if not job.label:
                shares[self._holders.get(_heaviest(job.source, catalog), 0)].append(job)
        queues = [_batches(share) for share in shares]
        for index, job in enumerate(slow):
            queues[index % len(queues)].append([job])
        for connection in self._processes:
            _receive(connection)
        for _, job, result in self._share("run", queues):
            yield job, result

    def _start_if(self, worthwhile: bool) -> bool:
        size = min(os.cpu_count() or 1, _MOST_WORKERS)
        if worthwhile and size > 1 and not self._processes:
            import multiprocessing

            # Spawned everywhere, so that Linux runs the same code as macOS and Windows.
            context = multiprocessing.get_context("spawn")
            for _ in range(size):
                ours, theirs = context.Pipe()
                arguments = (theirs, self.local_worker.source_files.root)
                process = context.Process(target=_work, args=arguments, daemon=True)
                process.start()
                theirs.close()
                self._processes[ours] = process
        return bool(self._processes)

    def _share(self, method: str, queues: list[deque[list[Any]]]) -> Iterator[tuple[int, Any, Any]]:
        """Each worker takes from its own queue, and then from the far end of the longest."""
        from multiprocessing.connection import wait

        connections = list(self._processes)
        busy: dict[Any, tuple[int, list[Any]]] = {}

        def feed(worker: int) -> None:
            if any(queues):
                batch = queues[worker].popleft() if queues[worker] else max(queues, key=len).pop()
                connections[worker].send((method, [(item,) for item in batch]))
                busy[connections[worker]] = worker, batch

        for worker in range(len(connections)):
            feed(worker)
        while busy:
            for connection in wait(list(busy)):
                worker, batch = busy.pop(connection)
                results = _receive(connection)
                feed(worker)
                yield from ((worker, *pair) for pair in zip(batch, results, strict=True))


def _batches(items: list[Any]) -> deque[list[Any]]:
    """Large ones first, which cost less to pass on; small ones last, to share out the end."""
    batches: deque[list[Any]] = deque()
    while items:
        size = min(max(len(items) // 5, _SMALLEST_BATCH), _LARGEST_BATCH)
        batches.append(items[:size])
        items = items[size:]
    return batches


def _heaviest(source: str, catalog: Catalog) -> str:
    """Of the files behind a job, the one least worth reading twice: a page's tables."""
    page = catalog.page(source.removeprefix("content/"))
    table = page and page.embeds and catalog.table(page.embeds[0], page.path.rpartition("/")[0])
    return table.file if table else source


def _receive(connection: Any) -> list[Any]:
    try:
        reply: list[Any] | Exception = connection.recv()
    except (EOFError, ConnectionError) as error:
        raise CannotRun("a worker process was stopped, perhaps for lack of memory") from error
    if isinstance(reply, Exception):
        raise reply
    return reply


def _work(connection: Any, root: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_less()
    worker = Worker(root)
    with suppress(EOFError, ConnectionError):
        while True:
            method, calls = connection.recv()
            reply: object
            try:
                reply = [getattr(worker, method)(*arguments) for arguments in calls]
            except (OSError, CannotRun) as error:
                reply = error
            except Exception as error:
                reply = RuntimeError(repr(error))
                reply.add_note(traceback.format_exc())
            connection.send(reply)
