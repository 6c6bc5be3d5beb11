"""A `Worker` in a process of its own.

Each has an executor to itself. A shared one would give a job to whichever process was free, which
would then have to parse files that another had already parsed.

Calls and their results travel as files. If a process is killed halfway through a message too long
for its pipe, the executor waits for the rest for ever.
"""

import multiprocessing
import os
import pickle
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wardenpress.model.problem import CannotRun
from wardenpress.pipeline import collect_less
from wardenpress.pipeline.worker import Worker
from wardenpress.render.job import PROGRESS, report_progress

_worker: Worker
"""Set only in a child process."""


class WorkerProcess:
    def __init__(self, root: Path) -> None:
        self._messages = tempfile.mkdtemp(prefix="wardenpress-")
        # Spawned everywhere, so that Linux runs the same code as macOS and Windows.
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, context, _start, (root, self._messages))
        self._calls = 0
        self._progress = Path(self._messages, "progress").open("a+", encoding="utf-8")  # noqa: SIM115
        # The first call starts the process. It inherits the ignored signal, so that a Ctrl-C
        # while it is still importing prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._executor.submit(os.getpid)
        finally:
            signal.signal(signal.SIGINT, handler)

    def submit(self, method: Callable[..., Any], *arguments: object) -> Future[Path]:
        """Calls a method of the worker. `result_of` gives what it returned."""
        self._calls += 1
        message = Path(self._messages, str(self._calls))
        message.write_bytes(pickle.dumps((method, arguments)))
        with _explain_stop():
            return self._executor.submit(_call, message)

    def result_of(self, call: Future[Path]) -> Any:
        with _explain_stop():
            message = call.result()
        result = pickle.loads(message.read_bytes())
        message.unlink()
        return result

    def pass_on_progress(self) -> None:
        """What its job has reported since the last call."""
        for line in self._progress.readlines():
            report_progress(line.rstrip("\n"))

    def close(self) -> None:
        self._progress.close()
        self._executor.shutdown(cancel_futures=True)
        shutil.rmtree(self._messages, ignore_errors=True)


def stop_all(processes: list[WorkerProcess]) -> None:
    """At once: an executor would let a PDF finish, and its process free every object it holds."""
    for child in multiprocessing.active_children():
        child.kill()
    for process in processes:
        process.close()


@contextmanager
def _explain_stop() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool as error:
        raise CannotRun("a worker process was stopped, perhaps for lack of memory") from error


def _start(root: Path, messages: str) -> None:
    global _worker
    # Ctrl-C reaches every process, and is the parent's to answer. Windows does not inherit this.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(messages,), daemon=True).start()
    collect_less()
    _worker = Worker(root)
    lines = Path(messages, "progress").open("a", encoding="utf-8")  # noqa: SIM115
    PROGRESS.set(lambda line: print(line, file=lines, flush=True))


def _exit_with_parent(messages: str) -> None:
    """An executor's process would otherwise outlive a build that is killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    shutil.rmtree(messages, ignore_errors=True)
    os._exit(1)


def _call(message: Path) -> Path:
    method, arguments = pickle.loads(message.read_bytes())
    try:
        result = method(_worker, *arguments)
    except (OSError, CannotRun):
        raise
    except Exception as error:
        # An error that cannot be unpickled would be reported as a stopped process.
        raise RuntimeError(repr(error)) from error
    message.write_bytes(pickle.dumps(result))
    return message
