"""The output folder. Files are staged, then moved in; only files listed as ours are removed."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.cache import FOLDER, digest
from wardenpress.pipeline.files import SOURCE_NAMES, stamp
from wardenpress.pipeline.output.moves import Moves
from wardenpress.pipeline.output.saving import read_record, record_bytes

FILE_LIST = ".wardenpress-files.json"
_STAGE = ".wardenpress-stage-"


def is_safe_path(path: str) -> bool:
    """Whether a path stays within the folder that it is joined to, on any system."""
    parts = path.replace("\\", "/").split("/")
    drive = os.name == "nt" and ":" in path
    return not (drive or "\0" in path or path == FILE_LIST or {"", ".", ".."} & set(parts))


def new_folder(prefix: str) -> str:
    """On Windows, a file that is moved out of a `mkdtemp` folder can be read by its owner alone."""
    Path(folder := prefix + os.urandom(6).hex()).mkdir()
    return folder


class Output:
    def __init__(self, root: Path, folder: Path | None) -> None:
        project = root.resolve()
        self.folder = (folder or root / "output").resolve()
        if not folder and not self.folder.is_relative_to(project):
            raise CannotRun(
                f"output/ is a link out of the project. To write there: -o {self.folder}"
            )
        for source in (project / name for name in (*SOURCE_NAMES, FOLDER)):
            for path in (source, source.resolve()):
                if path.is_relative_to(self.folder) or self.folder.is_relative_to(path):
                    raise CannotRun(
                        f"the output folder {self.folder} would mix with {source.name}. "
                        "Choose a folder of its own, such as output."
                    )
        self._prefix = f"{self.folder}{os.sep}"
        self.id = digest(str(self.folder))
        """Tells this folder's cache files from those of the project's other output folders."""

    def stamp(self, path: str) -> str:
        try:
            return stamp(os.lstat(self._prefix + path))
        except OSError:
            return ""

    def written(self) -> dict[str, str]:
        """The digest of each file that earlier builds wrote, or "" if that was not recorded."""
        listed = read_record(self.folder / FILE_LIST)
        return {path: each for path, each in listed.items() if is_safe_path(path)}

    @contextmanager
    def staging(self) -> Iterator[str]:
        """A scratch folder on the output's own disk, so that each move out of it is atomic."""
        is_new = not self.folder.exists()
        self.folder.mkdir(parents=True, exist_ok=True)
        for left_over in self.folder.glob(f"{_STAGE}*"):
            shutil.rmtree(left_over, ignore_errors=True)
        stage = new_folder(self._prefix + _STAGE)
        try:
            yield stage
        finally:
            shutil.rmtree(stage, ignore_errors=True)
            if is_new:
                with suppress(OSError):
                    self.folder.rmdir()

    def commit(
        self, stage: str, staged: Mapping[str, str], wanted: dict[str, str], stale: Collection[str]
    ) -> None:
        """Moves the staged files in and the stale ones out. If any step fails, all are undone."""
        before = self.written()
        folders = {path.rpartition("/")[0] for path in staged}
        for folder in folders:
            if not self._is_inside(folder):
                raise CannotRun(f"{self.folder / folder} is a link out of the output. Remove it.")
        with Moves() as moves:
            # Listed before they exist, so that the next build can tidy up if this one is killed.
            if wanted.keys() - before.keys():
                self._list(moves, f"{stage}/first-list", before := wanted | before)
            for number, path in enumerate(stale):
                moves.remove(self.folder / path, Path(stage, f"stale-{number}"))
                moves.remove_if_empty((self.folder / path).parents[: path.count("/")])
            moves.make_folders(self.folder / folder for folder in folders)
            for path, file in staged.items():
                moves.put(file, self._prefix + path)
            if wanted != before:
                self._list(moves, f"{stage}/last-list", wanted)

    def holds(self, path: str) -> bool:
        """Whether there is a file at this path, which no link has led out of the folder."""
        is_there = bool(self.stamp(path)) and not (self.folder / path).is_dir()
        return is_there and self._is_inside(path.rpartition("/")[0])

    def _is_inside(self, folder: str) -> bool:
        return (self.folder / folder).resolve().is_relative_to(self.folder)

    def _list(self, moves: Moves, waiting: str, digests: Mapping[str, str]) -> None:
        Path(waiting).write_bytes(record_bytes(digests))
        moves.put(waiting, self._prefix + FILE_LIST)
