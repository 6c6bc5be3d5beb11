"""How a rule set looks, on the site and in print: its theme, fonts and colours."""

from dataclasses import dataclass

from wardenpress.bundled import installed_package

DEFAULT_THEME = "classic"
_RIGHT_TO_LEFT = ("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "syr", "ug", "ur", "yi")


@dataclass(frozen=True, slots=True)
class Face:
    """One font file."""

    path: str
    """The path is within the font's package if it has one, and otherwise within content/."""
    bold: bool = False
    italic: bool = False
    is_variable: bool = False


@dataclass(frozen=True, slots=True)
class Font:
    """A type family."""

    name: str
    faces: tuple[Face, ...]
    """The plainest comes first."""
    package: str = ""
    """The Python package that holds its files. Empty for the author's own."""
    licence: str = ""
    """The path of the font's licence within its package."""
    has_latin: bool = True

    def installed_file(self, path: str) -> bytes:
        folder = installed_package(self.package)
        assert folder
        return (folder / path).read_bytes()


SOURCE_SANS = Font(
    "Source Sans Pro",
    (
        Face("files/SourceSansPro-Regular.ttf"),
        Face("files/SourceSansPro-It.ttf", italic=True),
        Face("files/SourceSansPro-Bold.ttf", bold=True),
        Face("files/SourceSansPro-BoldIt.ttf", bold=True, italic=True),
    ),
    "font_source_sans_pro",
    "files/LICENSE.txt",
)
SOURCE_SERIF = Font(
    "Source Serif Pro",
    (Face("files/SourceSerifPro-Bold.ttf", bold=True),),
    "font_source_serif_pro",
    "files/LICENSE.txt",
)


@dataclass(frozen=True, slots=True)
class Fonts:
    """For each use, the fonts in the order in which they are tried for a character."""

    heading: tuple[Font, ...] = (SOURCE_SERIF,)
    text: tuple[Font, ...] = (SOURCE_SANS,)
    table: tuple[Font, ...] = (SOURCE_SANS,)

    def by_use(self) -> dict[str, tuple[Font, ...]]:
        return {"text": self.text, "table": self.table, "heading": self.heading}


@dataclass(frozen=True, slots=True)
class Colours:
    """The author's colours besides the accent. An empty one is left to the theme."""

    heading: str = ""
    paper: str = ""


@dataclass(frozen=True, slots=True)
class Look:
    """Rule sets with equal looks share a style sheet. Each still has its own accent."""

    theme: str = DEFAULT_THEME
    fonts: Fonts = Fonts()
    colours: Colours = Colours()


def is_right_to_left(language: str) -> bool:
    """A script in the code, as in `ku-Arab` or `sd-Deva`, overrules the language's usual one."""
    name, *rest = language.lower().split("-")
    if scripts := [each for each in rest if len(each) == 4 and each.isalpha()]:
        return scripts[0] in ("arab", "hebr", "syrc", "thaa", "nkoo", "adlm")
    return name in _RIGHT_TO_LEFT
