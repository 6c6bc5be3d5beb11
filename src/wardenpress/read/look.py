"""Themes, and the keys of wardenpress.yaml that choose and adjust one."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.model.look import DEFAULT_THEME, Colours, Font, Fonts, Look
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.settings import RuleSet
from wardenpress.read.fonts import FontFinder
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.value_types import TEXT, TEXTS, converted, matching, section, unread

_USES = ("heading", "text", "table")
_Chosen = dict[str, tuple[Font, ...]]


def _six_digits(colour: str) -> str:
    """So that themes can do arithmetic on it."""
    return (re.sub(r"\w", r"\g<0>\g<0>", colour) if len(colour) == 4 else colour).lower()


def _colour(key: str) -> ValueType[str]:
    hint = f'Write a colour in quotes, such as {key}: "#2f5d50"'
    return converted(matching(r"#([0-9a-fA-F]{3}){1,2}", key, hint), _six_digits)


class FontKeys(Keys):
    """Each is a file in content/ or an installed family, or a list of them."""

    heading = Key(unread(TEXTS.schema), "This font is for titles and headings.")
    text = Key(
        unread(TEXTS.schema),
        "This font is for running text, and for tables unless `table` is given.",
    )
    table = Key(
        unread(TEXTS.schema),
        "This font is for tables, and for the small type of screens, sheets and cards.",
    )


class ColourKeys(Keys):
    heading = Key(_colour("heading"), "Headings and the titles of tables have this colour.")
    paper = Key(
        _colour("paper"),
        "This colour tints the site's background, and the stripes and boxes in PDFs.",
    )


class ThemeKeys(Keys):
    """A theme's theme.yaml."""

    accent = Key(
        _colour("accent"),
        'Links, buttons and ornaments have this colour. Write it in quotes: `"#2f5d50"`.',
    )
    fonts = Key(section(FontKeys), "These fonts replace the theme's: `{heading: fonts/marsh.ttf}`.")


class LookKeys(ThemeKeys):
    theme = Key(
        TEXT,
        "The look is `classic` (the default), `grimoire`, `storybook`, `starport`, or a folder "
        "in templates/themes/.",
    )
    colours = Key(section(ColourKeys), 'These colours replace the theme\'s: `{paper: "#f3ead2"}`.')


class LookChoices(NamedTuple):
    """What an author has asked for. A rule set starts from the project's choices."""

    theme: str = DEFAULT_THEME
    accent: str = ""
    fonts: Mapping[str, tuple[Font, ...]] = {}
    colours: Colours = Colours()


class Themes:
    """Every folder in templates/themes/. `templates` holds text by path in templates/."""

    def __init__(self, templates: Mapping[str, str], finder: FontFinder) -> None:
        self.finder = finder
        self.problems: list[Problem] = []
        self._templates = templates
        folders = (path.split("/") for path in templates if path.startswith("themes/"))
        self._names = {parts[1].lower(): parts[1] for parts in folders if len(parts) > 2}
        self._read: dict[str, tuple[str, _Chosen]] = {}

    def choices(self, keys: LookKeys, inherited: LookChoices) -> LookChoices:
        theme = self._names.get(keys.theme.lower(), "")
        if keys.theme and not theme:
            names = sorted(self._names.values())
            hint = did_you_mean(keys.theme, names, f"The themes are {', '.join(names)}.")
            message = f"there is no theme '{keys.theme}'"
            keys.reader.report(Code.BAD_VALUE, keys.nodes["theme"], message, hint)
        colours = Colours(
            keys.colours.heading or inherited.colours.heading,
            keys.colours.paper or inherited.colours.paper,
        )
        fonts = {**inherited.fonts, **self._fonts(keys.fonts)}
        return LookChoices(
            theme or inherited.theme, keys.accent or inherited.accent, fonts, colours
        )

    def with_look(self, rule_set: RuleSet, choices: LookChoices) -> RuleSet:
        """With the author's choices, and the theme's for all that they leave open."""
        accent, themes = self._theme(choices.theme)
        own = {"table": choices.fonts.get("text", ()), **choices.fonts}
        defaults = Fonts().by_use() | {"table": themes.get("text", Fonts().table), **themes}
        stacks = {use: _stack(own.get(use, ()), defaults[use]) for use in _USES}
        look = Look(choices.theme, Fonts(**stacks), choices.colours)
        return replace(rule_set, look=look, accent=choices.accent or accent or rule_set.accent)

    def _theme(self, name: str) -> tuple[str, _Chosen]:
        if name not in self._read:
            path = f"themes/{name}/theme.yaml"
            reader = FieldReader(f"templates/{path}", self._templates.get(path, ""))
            keys = ThemeKeys(reader, reader.only_document())
            self._read[name] = keys.accent, self._fonts(keys.fonts)
            self.problems += reader.problems
        return self._read[name]

    def _fonts(self, keys: FontKeys) -> _Chosen:
        found = {use: self.finder.fonts(keys.reader, getattr(keys, use)) for use in _USES}
        return {use: fonts for use, fonts in found.items() if fonts}


def _stack(own: tuple[Font, ...], themes: tuple[Font, ...]) -> tuple[Font, ...]:
    """The theme's fonts stay behind one that has only another script."""
    return own if any(font.has_latin for font in own) else (*own, *themes)
