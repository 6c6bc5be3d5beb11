"""The words between the items of a list."""

from collections.abc import Iterator, Mapping


def separators(count: int, last: str, strings: Mapping[str, str]) -> Iterator[str]:
    """What goes before each item. `last` names the string before the last: `and` or `or`."""
    for index in range(count):
        pattern = strings[f"list.{last if index == count - 1 else 'comma'}"]
        yield pattern.replace("{a}", "").replace("{b}", "") if index else ""
