"""What wardenpress.yaml says."""

from dataclasses import dataclass, field

from wardenpress.model.look import Look, is_right_to_left
from wardenpress.model.print.booklet import Booklet
from wardenpress.model.project.secrecy import Edition


@dataclass(frozen=True, slots=True)
class RuleSet:
    """A folder with its own title, look, credit and booklet. The project's root is one too."""

    folder: str
    title: str
    description: str = ""
    credit: str = ""
    """Inline Markdown, shown on every page and PDF."""
    accent: str = "#8a3324"
    booklet: Booklet | None = None
    author: str = ""
    look: Look = field(default_factory=Look)
    mark_once: str = ""
    """Characters, such as †, that screens and sheets show once in a block."""
    keep_higher: bool = False
    """Whether `d6+d6` in text is the higher die, and not the sum."""

    @property
    def origin(self) -> str:
        """What the links in its credit are relative to."""
        return f"{self.folder}/".lstrip("/")


@dataclass(frozen=True, slots=True)
class Settings:
    root: RuleSet = RuleSet("", "Rules")
    rule_sets: tuple[RuleSet, ...] = ()
    language: str = "en"
    base_url: str = ""
    """Empty, or an address that ends in a slash."""
    logo: str = ""
    """An image's path in content/."""
    papers: tuple[str, ...] = ("letter", "a4")
    strings: dict[str, str] = field(default_factory=dict)
    """Every interface string, by name."""
    edition: Edition = "players"
    """The one that the site is written for."""
    copy: tuple[str, ...] = ()
    """Patterns, as in .gitignore, for files in content/ to copy even if nothing uses them."""

    @property
    def right_to_left(self) -> bool:
        """Whether pages are mirrored, and books bound on the right."""
        return is_right_to_left(self.language)

    def rule_set(self, path: str) -> RuleSet:
        """The rule set that holds a folder, page or id."""
        holders = [each for each in self.rule_sets if f"{path}/".startswith(f"{each.folder}/")]
        return max(holders, key=lambda each: len(each.folder), default=self.root)
