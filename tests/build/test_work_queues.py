"""How a build's work is shared out."""

import random

import pytest

from wardenpress.pipeline import pool
from wardenpress.pipeline.work_queues import WorkQueues


@pytest.mark.parametrize("seed", range(10))
def test_each_item_is_given_out_once_whoever_asks(seed):
    dice = random.Random(seed)
    queues = WorkQueues([range(300), range(300, 310), []], slow=[range(310, 314), [314]])
    given = {0: [], 1: [], 2: []}
    for _ in range(2000):
        worker = dice.randrange(3)
        given[worker] += queues.batch_for(worker, is_idle=dice.random() < 0.5)
    assert sorted(given[0] + given[1] + given[2]) == list(range(315))
    assert max(given[0]) < 310, "the worker that hands out the work took a slow item"
    assert min(given[2]) < 300, "an idle worker did not help a busy one"


def test_a_busy_worker_takes_only_its_own_items():
    queues = WorkQueues([range(100), []], slow=[["PDF"]])
    assert queues.batch_for(1, is_idle=False) == []
    assert queues.batch_for(1, is_idle=True) == ["PDF"]


@pytest.mark.parametrize(
    ("file", "size", "started"),
    [("a.md", 100, 0), ("a.md", 2 * pool.WORTH_SHARING, 2), ("a.png", 2 * pool.WORTH_SHARING, 0)],
)
def test_the_amount_of_text_decides_how_many_processes_start(
    project, monkeypatch, file, size, started
):
    asked = []
    monkeypatch.setattr(pool.os, "cpu_count", lambda: 8)
    monkeypatch.setattr(pool.WorkerPool, "_start_processes", lambda _, count: asked.append(count))
    project({f"content/{file}": "x" * size}).run("check")
    assert asked == [started]


def test_a_group_of_slow_items_is_divided_only_when_nothing_else_is_left():
    queues = WorkQueues([[], [], []], slow=[["a1", "a2", "a3"], ["b1"], ["c1"]])
    taken = [queues.batch_for(worker, is_idle=True) for worker in (1, 2, 2, 1, 2, 1)]
    assert taken == [["a1"], ["b1"], ["c1"], ["a2"], ["a3"], []]
