"""What the last build wrote to an output folder, and how much of that is still there."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from wardenpress.model.problem import Problem
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.output.folder import FILE_LIST, Output


class _WrittenFile(NamedTuple):
    digest: str
    stamp: str


class Remarks(NamedTuple):
    folders: dict[str, str] = {}  # noqa: RUF012
    """Where each edition was written. The one that was asked for comes first."""
    lines: tuple[str, ...] = ()
    """What was left out or kept back."""
    has_secrets: bool = False


class _SavedBuild(NamedTuple):
    inputs: str | None
    """A digest of the sources and options. None if the build left work undone."""
    files: dict[str, _WrittenFile]
    file_list_stamp: str
    problems: list[Problem]
    remarks: Remarks = Remarks()


class LastBuild:
    def __init__(self, cache: Cache, output: Output) -> None:
        self.cache, self.output = cache, output
        self._name = f"files-{output.id}"
        self._stamp = cache.stamp(self._name)
        self._saved = cache.load(self._name, _SavedBuild) or _SavedBuild(None, {}, "", [])
        self.problems = self._saved.problems
        self.remarks = self._saved.remarks
        self.digests = {path: file.digest for path, file in self._saved.files.items()}
        self.intact = {
            path: file.digest
            for path, file in self._saved.files.items()
            if output.stamp(path) == file.stamp
        }
        """The digest of each file that nobody has changed or removed since."""

    def is_up_to_date(self, inputs: str) -> bool:
        return (
            self._saved.inputs == inputs
            and len(self.intact) == len(self._saved.files)
            and self._saved.file_list_stamp == self.output.stamp(FILE_LIST)
        )

    def site(self) -> tuple[str, ...]:
        return tuple(self.digests)

    def digests_of_any_version(self) -> dict[str, set[str]]:
        """For an output whose own list has none, since Wardenpress 0.1 kept them in the cache.

        Every folder's cache is read, as the project may have been moved.
        """
        digests: dict[str, set[str]] = {}
        for saved in self.cache.unchecked("files-*"):
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                for path, (content, stamp) in json.loads(saved)[1].items():
                    digests.setdefault(path, set()).add(content)
                    # The zip's digest was not that of its bytes.
                    if path.endswith(".zip") and stamp == self.output.stamp(path):
                        digests[path].add(digest((self.output.folder / path).read_bytes()))
        return digests

    def is_superseded(self) -> bool:
        """Whether another build has ended since this was loaded."""
        return self._stamp != self.cache.stamp(self._name)

    def replace(
        self,
        inputs: str | None,
        digests: Mapping[str, str],
        problems: list[Problem],
        remarks: Remarks,
    ) -> None:
        """Saves the build that has just been committed, for the next one to find."""
        stamp = self.output.stamp
        files = {path: _WrittenFile(digest, stamp(path)) for path, digest in digests.items()}
        saved = _SavedBuild(inputs, files, stamp(FILE_LIST), problems, remarks)
        self.cache.save(self._name, saved)
