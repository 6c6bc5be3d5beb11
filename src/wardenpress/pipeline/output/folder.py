"""The output folder. Files are staged, then moved in; only files listed as ours are removed."""

import json
import os
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.cache import FOLDER, digest
from wardenpress.pipeline.files import SOURCE_NAMES, stamp

FILE_LIST = ".wardenpress-files.json"
_STAGE = ".wardenpress-stage-"


def is_safe_path(path: str) -> bool:
    """Whether a path stays within the folder that it is joined to, on any system."""
    parts = path.replace("\\", "/").split("/")
    drive = os.name == "nt" and ":" in path
    return not (drive or "\0" in path or path == FILE_LIST or {"", ".", ".."} & set(parts))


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

    def written(self) -> list[str]:
        """The files that earlier builds wrote."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            listed = json.loads((self.folder / FILE_LIST).read_bytes())["files"]
            return [path for path in listed if is_safe_path(path)]
        return []

    @contextmanager
    def staging(self) -> Iterator[str]:
        """A scratch folder on the output's own disk, so that each move out of it is atomic."""
        is_new = not self.folder.exists()
        self.folder.mkdir(parents=True, exist_ok=True)
        for left_over in self.folder.glob(f"{_STAGE}*"):
            shutil.rmtree(left_over, ignore_errors=True)
        stage = tempfile.mkdtemp(prefix=_STAGE, dir=self.folder)
        try:
            yield stage
        finally:
            shutil.rmtree(stage, ignore_errors=True)
            if is_new:
                with suppress(OSError):
                    self.folder.rmdir()

    def commit(self, stage: str, staged: Mapping[str, str], wanted: Collection[str]) -> None:
        """Moves the staged files in, and removes ours that are no longer wanted."""
        before = self.written()
        stale = [path for path in before if path not in wanted]
        folders = {path.rpartition("/")[0] for path in staged}
        for folder in folders:
            if not self._is_inside(folder):
                raise CannotRun(f"{self.folder / folder} is a link out of the output. Remove it.")
        # Listed before they exist, so that the next build can tidy up if this one is cut short.
        listed = sorted({*before, *wanted})
        if listed != before:
            self._list(stage, listed)
        for path in stale:
            self._remove(path)
        for folder in folders:
            (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for path, file in staged.items():
            os.replace(file, self._prefix + path)
        if stale:
            self._list(stage, sorted(wanted))

    def _is_inside(self, folder: str) -> bool:
        return (self.folder / folder).resolve().is_relative_to(self.folder)

    def _list(self, stage: str, paths: list[str]) -> None:
        file = Path(stage, "file-list")
        file.write_bytes(json.dumps({"version": 1, "files": paths}, indent=0).encode())
        file.replace(self.folder / FILE_LIST)

    def _remove(self, path: str) -> None:
        file = self.folder / path
        if not self._is_inside(path.rpartition("/")[0]) or file.is_dir():
            return
        with suppress(FileNotFoundError, NotADirectoryError):
            file.unlink()
        with suppress(OSError):
            for folder in file.parents[: path.count("/")]:
                folder.rmdir()
