"""Which worker does what next."""

from collections import deque
from collections.abc import Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item")

_PARTS = 5
"""A worker takes this fraction of a queue at once, so that all of them end at about one time."""
_SMALLEST_BATCH, _LARGEST_BATCH = 5, 200


class WorkQueues(Generic[Item]):
    """Each worker has a queue of quick items. Worker 0 also hands out the others' work."""

    def __init__(
        self, shares: Iterable[Iterable[Item]], slow: Iterable[Iterable[Item]] = ()
    ) -> None:
        """Each group of `slow` items stays with one worker, until another has nothing to do."""
        self._queues = [deque(share) for share in shares]
        self._slow = deque(deque(group) for group in slow)
        self._begun: list[deque[Item]] = [deque() for _ in self._queues]

    def batch_for(self, worker: int, is_idle: bool) -> list[Item]:
        """Its own items come first. Once it is idle, it gets a slow one or some of another's.

        Worker 0 gets one quick item at a time, so that it never keeps the others waiting long.
        """
        queue = self._queues[worker]
        if is_idle and not queue:
            if worker and self._slow and not self._begun[worker]:
                self._begun[worker] = self._slow.popleft()
            if worker and (group := self._begun[worker] or max(self._begun, key=len)):
                return [group.popleft()]
            # The last few items stay with their owner, who need not parse their files again.
            longest = max(self._queues, key=len)
            queue.extendleft(longest.pop() for _ in range(len(longest) // _PARTS))
        size = min(max(len(queue) // _PARTS, _SMALLEST_BATCH), _LARGEST_BATCH) if worker else 1
        return [queue.popleft() for _ in range(min(size, len(queue)))]
