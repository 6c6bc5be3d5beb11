"""The files of a new project."""

import json
from pathlib import Path

from wardenpress.bundled import bundled
from wardenpress.read.cards import CardsKeys
from wardenpress.read.hexmap.keys import MapKeys
from wardenpress.read.journey.file import JourneyKeys
from wardenpress.read.screen import ScreenKeys
from wardenpress.read.settings import SettingsKeys
from wardenpress.read.table.keys import TableKeys
from wardenpress.read.yaml.keys import Keys
from wardenpress.read.yaml.schema import json_schema

_HERE = Path(__file__).parent
_SCHEMAS: dict[str, type[Keys]] = {
    "table": TableKeys,
    "screen": ScreenKeys,
    "cards": CardsKeys,
    "journey": JourneyKeys,
    "map": MapKeys,
    "settings": SettingsKeys,
}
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


def support_files() -> dict[str, bytes]:
    """What git and editors use. A project builds without them."""
    files = {name: (_HERE / "support" / source).read_bytes() for name, source in _SUPPORT.items()}
    for name, keys in sorted(_SCHEMAS.items()):
        text = json.dumps(json_schema(keys, f"Wardenpress {name}"), ensure_ascii=False, indent=2)
        files[f".schemas/{name}.schema.json"] = f"{text}\n".encode()
    return files


def _files_in(folder: Path, prefix: str) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {(prefix / path.relative_to(folder)).as_posix(): path for path in files}
