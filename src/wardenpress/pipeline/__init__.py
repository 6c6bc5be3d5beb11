"""The build, and what it shares with the other commands."""

import gc


def collect_less() -> None:
    """A build makes millions of objects and keeps most; looking them over again is wasted."""
    gc.set_threshold(200_000, 100, 100)
