"""The files that come with Wardenpress: themes, fonts and the wilderness rules."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def bundled(name: str) -> Path:
    """`templates`, `content`, `tables` or `wardenpress.yaml`, in a wheel or in a checkout."""
    package = Path(__file__).resolve().parent
    shipped = package / "shipped"
    return (shipped if shipped.is_dir() else package.parents[1]) / name


def installed_package(name: str) -> Path | None:
    """The folder of a package of fonts, found without running any of its code."""
    spec = find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None
