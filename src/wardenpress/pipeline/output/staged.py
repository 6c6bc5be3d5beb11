"""The output as it will be: files kept from the last build, and files newly staged."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from wardenpress.check.addresses import clashes
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.output.folder import Output, is_safe_path

ZIP = "site.zip"
_ITCH_FILES = 1_000


class StagedOutput:
    def __init__(self, output: Output, stage: str, intact: dict[str, str]) -> None:
        self.output = output
        self.intact = intact
        """The digests of the files that are still as the last build left them."""
        self.digests: dict[str, str] = {}
        """The digest of every file that the output will hold."""
        self.staged: dict[str, str] = {}
        """For each new or changed file, where it waits in the stage."""
        self.outdated: set[str] = set()
        """PDFs that are removed, since this build does not make them again."""
        self.for_press: set[str] = set()
        """Files for a print shop, which readers are not offered."""
        self.left_behind: set[str] = set()
        """Files of a build whose list is lost, which are removed too."""
        self.stage = stage
        self._claims: list[tuple[str, str]] = []
        """Each path with the source that wants it, repeats included, for finding clashes."""

    def add(self, path: str, content_digest: str, staged: str = "", source: str = "") -> None:
        self._claims.append((path, source))
        self.digests[path] = content_digest
        if self.intact.get(path) != content_digest and staged:
            self.staged[path] = staged

    def write(self, path: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        file = Path(self.stage, f"late-{len(self._claims)}")
        file.write_bytes(data)
        self.add(path, digest(data), str(file))

    def site(self) -> dict[str, str]:
        """The digest of each file that readers are offered, in order."""
        return {path: self.digests[path] for path in sorted(self.digests.keys() - self.for_press)}

    def write_zip(self) -> list[Problem]:
        file, site = Path(self.stage, ZIP), self.site()
        with zipfile.ZipFile(file, "w") as archive:
            for path in site:
                # A bare ZipInfo has a fixed date, so the same site gives the same bytes.
                entry = zipfile.ZipInfo(path)
                entry.external_attr = 0o644 << 16
                data = Path(self.staged.get(path) or self.output.folder / path).read_bytes()
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        self.add(ZIP, digest(file.read_bytes()), str(file))
        if len(site) <= _ITCH_FILES:
            return []
        message = f"{ZIP} holds {len(site):,} files, and itch.io shows {_ITCH_FILES:,} at most"
        hint = "There, offer it as a download, or publish fewer pages, images or papers."
        return [Problem(Code.TOO_LARGE, message, "wardenpress.yaml", 1, hint, "warning")]

    def problems(self) -> Iterator[Problem]:
        for path, source in self._claims:
            if path not in self.intact and not is_safe_path(path):
                message = f"'{path}' is not a place within the output folder"
                yield Problem(Code.OUTSIDE_PROJECT, message, source, 1, "Rename it.")
        if self.digests.keys() - self.intact.keys() or len(self.digests) < len(self._claims):
            yield from clashes(self._claims)

    def withdrawn(self) -> list[str]:
        """The files of earlier builds that the commit will remove."""
        ours = self.output.written().keys() | self.intact.keys() | self.left_behind
        return sorted(filter(self.output.holds, ours - self.digests.keys()))

    def commit(self) -> None:
        self.output.commit(self.stage, self.staged, self.digests, self.withdrawn())
