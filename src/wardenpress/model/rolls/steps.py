"""Recursion without Python's stack, since a chain of tables may be thousands long."""

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")
Steps = Generator[Any, Any, T]
"""A function that writes `value = yield other(...)` where it would call another such function."""


def run(steps: Steps[T]) -> T:
    stack: list[Steps[Any]] = [steps]
    value: Any = None
    while stack:
        try:
            stack.append(stack[-1].send(value))
            value = None
        except StopIteration as finished:
            stack.pop()
            value = finished.value
    result: T = value
    return result
