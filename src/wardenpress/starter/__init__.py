"""The files of a new project."""

import json
import re
from pathlib import Path

from wardenpress.bundled import bundled
from wardenpress.kinds.registry import KINDS
from wardenpress.read.settings import FILE as SETTINGS_FILE
from wardenpress.read.settings import SettingsKeys
from wardenpress.read.yaml.schema import json_schema

_HERE = Path(__file__).parent
# Their real names would make git and editors act on them here.
_SUPPORT = {
    "README.md": "readme.txt",
    ".gitignore": "gitignore",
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


def as_started(source: Path) -> bytes:
    """The shipped rules are published for Wardens, but a new project keeps its secrets."""
    data = source.read_bytes()
    return re.sub(rb"(?m)^edition:.*\n", b"", data) if source.name == SETTINGS_FILE else data


def support_files() -> dict[str, bytes]:
    """What git and editors use. A project builds without them."""
    files = {name: (_HERE / "support" / source).read_bytes() for name, source in _SUPPORT.items()}
    described = [(kind.name, kind.keys(), kind.files) for kind in KINDS.values()]
    applies_to = {}
    for name, keys, patterns in (*described, ("settings", SettingsKeys, (SETTINGS_FILE,))):
        if keys:
            schema = f".schemas/{name}.schema.json"
            files[schema] = _as_json(json_schema(keys, f"Wardenpress {name}"))
            short = (each.replace(".yaml", ".yml") for each in patterns)
            applies_to[f"./{schema}"] = [*patterns, *short]
    return files | {".vscode/settings.json": _as_json({"yaml.schemas": applies_to})}


def _as_json(value: object) -> bytes:
    return f"{json.dumps(value, ensure_ascii=False, indent=2)}\n".encode()


def _files_in(folder: Path, prefix: str) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {(prefix / path.relative_to(folder)).as_posix(): path for path in files}
