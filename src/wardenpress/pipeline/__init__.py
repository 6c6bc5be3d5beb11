"""The build, and what it shares with the other commands."""

import atexit
import gc


def collect_less() -> None:
    """Runs the garbage collector rarely: a build makes millions of objects and keeps most."""
    gc.set_threshold(200_000, 100, 100)
    # Python would otherwise go through all of them once more as it exits.
    atexit.register(gc.freeze)
