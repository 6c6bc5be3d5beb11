"""A build in several processes, when one of them is stopped from outside."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

# Two further processes on any machine, even for a small project.
COMMAND = """
import os
from wardenpress.cli import main
from wardenpress.pipeline import pool
os.cpu_count, pool.WORTH_SHARING = lambda: 3, 1
main(["build", "--no-pdf"])
"""
# Each process reads one of three pages, so the second is written by a spawned one.
PAGES = {f"content/{name}.md": f"# {name}" for name in "ABC"}
ENDLESS = """{% if title == "B" %}
{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}
{% endif %}"""


class BusyBuild:
    """A build that has a worker in the middle of a page that would take hours."""

    def __init__(self, folder, temporary):
        self.folder, self.temporary = folder, temporary
        self.process = psutil.Popen(
            [sys.executable, "-c", COMMAND],
            cwd=folder.root,
            env=os.environ | {"TMPDIR": str(temporary)},
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.workers = []

    def wait_until_busy(self):
        while not any(self.folder.output.glob("*/*/*")):
            assert self.process.poll() is None, self.process.stderr.read()
            time.sleep(0.02)
        children = self.process.children()
        self.workers = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        assert len(self.workers) == 2

    def finish(self):
        """Workers share the error stream, so it ends only when all of them have."""
        _, errors = self.process.communicate(timeout=60)
        return self.process.returncode, errors.strip()


@pytest.fixture
def build(project, tmp_path_factory):
    folder = project(PAGES | {"templates/page.html": ENDLESS})
    busy = BusyBuild(folder, tmp_path_factory.mktemp("temporary"))
    try:
        busy.wait_until_busy()
        yield busy
    finally:
        for process in (busy.process, *busy.workers):
            if process.is_running():
                process.kill()


def test_a_killed_worker_is_explained(build):
    for worker in build.workers:
        worker.kill()
    assert build.finish() == (2, "Error: a worker process was stopped, perhaps for lack of memory")
    assert not build.folder.output.exists()
    assert not any(build.temporary.iterdir())


def test_ctrl_c_stops_busy_workers_and_leaves_nothing(build):
    os.killpg(build.process.pid, signal.SIGINT)
    assert build.finish() == (1, "Aborted!")
    assert not build.folder.output.exists()
    assert not any(build.temporary.iterdir())


def test_workers_do_not_outlive_a_killed_build(build):
    build.process.kill()
    assert build.finish()[0] == -signal.SIGKILL
    assert not any(build.temporary.iterdir())
