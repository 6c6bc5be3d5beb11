"""The files that come with Wardenpress: the default theme and the wilderness rules."""

from pathlib import Path


def bundled(name: str) -> Path:
    """`templates`, `content`, `tables` or `wardenpress.yaml`, in a wheel or in a checkout."""
    package = Path(__file__).resolve().parent
    shipped = package / "shipped"
    return (shipped if shipped.is_dir() else package.parents[1]) / name
