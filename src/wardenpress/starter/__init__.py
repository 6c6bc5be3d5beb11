"""The files of a new project."""

from pathlib import Path

from wardenpress.bundled import bundled

_HERE = Path(__file__).parent
# Their real names would make git and editors act on them here.
_SUPPORT = {
    "README.md": "readme.txt",
    ".gitignore": "gitignore",
    ".vscode/settings.json": "vscode/settings.json",
    ".vscode/extensions.json": "vscode/extensions.json",
}


def source_files(wilderness: bool) -> dict[str, Path]:
    """Where each file goes in the project, and where it comes from."""
    if not wilderness:
        return _files_in(_HERE / "project", "")
    files = {"wardenpress.yaml": bundled("wardenpress.yaml")}
    for folder in ("content", "tables"):
        files |= _files_in(bundled(folder), folder)
    return files


def support_files() -> dict[str, Path]:
    """What git and editors use. A project builds without them."""
    named = {name: _HERE / "support" / source for name, source in _SUPPORT.items()}
    return named | _files_in(_HERE / "schemas", ".schemas")


def _files_in(folder: Path, prefix: str) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {(prefix / path.relative_to(folder)).as_posix(): path for path in files}
