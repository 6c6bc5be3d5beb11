"""Makes the builds of one project take turns, since they share its cache and output."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from filelock import FileLock, Timeout

from wardenpress.pipeline.cache import Cache


@contextmanager
def turn_to_build(cache: Cache, progress: Callable[[str], None]) -> Iterator[bool]:
    """Yields whether it had to wait. The system lets go of the lock however a build ends."""
    has_waited = False
    with ExitStack() as held:
        # A project that cannot be written to may still be built into another folder.
        with suppress(OSError):
            lock = FileLock(cache.make_folder() / "build.lock")
            try:
                held.enter_context(lock.acquire(blocking=False))
            except Timeout:
                has_waited = True
                progress("Waiting for another build of this project to finish…")
                held.enter_context(lock.acquire())
        yield has_waited
