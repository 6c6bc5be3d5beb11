"""Loads WeasyPrint, which is slow to import and needs the system's Pango."""

import io
import os
import platform
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

from wardenpress.model.problem import CannotRun

_INSTALL = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    "darwin": (
        "brew install pango\n"
        '  export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
        "   # unless Python is from Homebrew too"
    ),
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango   (in the UCRT64 shell of MSYS2, msys2.org)",
}


def require_pango() -> None:
    """Call it before importing anything from WeasyPrint."""
    # fontTools stamps the time into the fonts that it subsets, unless told a date.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    # On Windows, WeasyPrint ignores PATH and looks in MSYS2's folders. Conda has its own.
    if (conda := Path(sys.prefix, "Library", "bin")).joinpath("pango-1.0-0.dll").exists():
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(conda))
    try:
        # A failed import prints its own advice, which would spoil JSON output.
        with redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: F401
    except (OSError, ImportError) as error:
        raise CannotRun(
            "PDFs need the Pango library, which could not be loaded. Install it with:\n"
            f"  {install_line(_system_names())}\n"
            "With no administrator, install Wardenpress from its environment.yml instead.\n"
            "To do without PDFs, use: wardenpress build --no-pdf\n"
            "Screens can still be printed from a browser: open my-screen.html in the site."
        ) from error
    from wardenpress.press import shortcuts

    shortcuts.install()


def install_line(system_names: list[str]) -> str:
    return next((_INSTALL[name] for name in system_names if name in _INSTALL), _INSTALL["debian"])


def _system_names() -> list[str]:
    names = [sys.platform]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    return names
