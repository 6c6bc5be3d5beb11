"""What the last build wrote to an output folder, and how much of that is still there."""

from collections.abc import Mapping
from typing import NamedTuple

from wardenpress.model.problem import Problem
from wardenpress.pipeline.cache import Cache
from wardenpress.pipeline.output import FILE_LIST, Output


class _WrittenFile(NamedTuple):
    digest: str
    stamp: str


class _SavedBuild(NamedTuple):
    inputs: str | None
    """A digest of the sources and options. None if the build left work undone."""
    files: dict[str, _WrittenFile]
    file_list_stamp: str
    problems: list[Problem]


class LastBuild:
    def __init__(self, cache: Cache, output: Output) -> None:
        self._cache, self._output = cache, output
        self._name = f"files-{output.id}"
        self._saved = cache.load(self._name, _SavedBuild) or _SavedBuild(None, {}, "", [])
        self.problems = self._saved.problems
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
            and self._saved.file_list_stamp == self._output.stamp(FILE_LIST)
        )

    def replace(
        self, inputs: str | None, digests: Mapping[str, str], problems: list[Problem]
    ) -> None:
        """Saves the build that has just been committed, for the next one to find."""
        stamp = self._output.stamp
        files = {path: _WrittenFile(digest, stamp(path)) for path, digest in digests.items()}
        self._cache.save(self._name, _SavedBuild(inputs, files, stamp(FILE_LIST), problems))
