"""wardenpress.yaml."""

import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import quote

from wardenpress.codes import Code
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.links import LinkIndex, folders_above
from wardenpress.model.project.secrecy import EDITIONS, Cut
from wardenpress.model.project.summary import Citation, Summary
from wardenpress.model.settings import RuleSet, Settings
from wardenpress.model.wording import title_from_name
from wardenpress.read.booklet import BOOKLET, read_booklet
from wardenpress.read.look import LookChoices, LookKeys, Themes
from wardenpress.read.papers import PAPER_NAMES
from wardenpress.read.strings import Strings
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    TEXTS,
    mapping_of,
    matching,
    one_of,
    optional,
    section,
    unread,
)

FILE = "wardenpress.yaml"

_LANGUAGE = matching(
    r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", "language", "Use a code such as en, fr or pt-BR."
)
_ADDRESS = matching(
    r'https?://[^\s"<>?#]+', "base_url", "Give the whole address: https://example.com/my-game/"
)


class RuleSetKeys(LookKeys):
    title = Key(TEXT, "This name appears on the site and the PDFs.")
    description = Key(TEXT, "This one sentence says what the game is.")
    credit = Key(
        optional(TEXT), "This line appears on every page and PDF. It may hold Markdown links."
    )
    author = Key(
        optional(TEXT), "This name appears on the site, on covers and in each PDF's details."
    )
    booklet = Key(
        BOOKLET,
        "`true` prints the pages as a booklet. "
        "You can give the booklet's own settings here instead.",
    )
    keep_higher = Key(
        optional(FLAG), "`true` makes the button for `d6+d6` keep the higher die instead of adding."
    )
    mark_once = Key(
        optional(TEXT),
        "If a block of a screen or sheet repeats this mark, such as `†`, it is printed only on "
        "the title.",
    )


class SettingsKeys(RuleSetKeys):
    """wardenpress.yaml. Every key may be left out."""

    language = Key(
        _LANGUAGE, "The content is in this language, such as `fr` or `pt-BR`. The default is `en`."
    )
    base_url = Key(
        _ADDRESS, "The site is hosted at this address, such as `https://example.com/fens/`."
    )
    logo = Key(
        TEXT,
        "This image in content/ is the site's logo and icon, such as `images/logo.png`. "
        "It gets a dark or pale backing where it would be hard to see.",
    )
    papers = Key(
        optional(PAPER_NAMES),
        "Each PDF is made for these papers. The default is `[letter, a4]`, and `[]` makes no PDFs.",
    )
    edition = Key(
        one_of(EDITIONS, "players"),
        "`warden` says that the site is written for Wardens, so that output/ has its secrets too.",
    )
    copy = Key(
        TEXTS,
        'These files in content/ are copied even if nothing uses them: `[downloads/, "*.epub"]`.',
    )
    rule_sets = Key(
        mapping_of(section(RuleSetKeys)),
        "These folders are games with their own title, look, credit and booklet.",
    )
    strings = Key(
        unread(mapping_of(TEXT).schema),
        "This rewords or translates the interface: `{table.result: Outcome}`.",
    )


def read_settings(
    text: str,
    strings: Strings,
    themes: Themes,
    files: Mapping[str, str | None],
    cut: Cut | None,
    old_title: str = "",
) -> tuple[Settings, Summary]:
    """`files` holds every file of the project, with the name of its kind.

    `old_title` is the site's name in the settings of the tool that it was moved from.
    """
    reader = FieldReader(FILE, text, cut)
    keys = SettingsKeys(reader, reader.only_document())
    citations: list[Citation] = []
    defaults = Settings()
    language = keys.language or defaults.language
    words = strings.in_language(language) | strings.read_overrides(reader, keys.strings)

    chosen = themes.choices(keys, LookChoices())

    def rule_set(folder: str, own: RuleSetKeys, parent: RuleSet) -> RuleSet:
        if own.credit:
            line = own.nodes["credit"].line
            citations.extend(citations_in(own.credit, line, f"{folder}/".lstrip("/")))
        plain = RuleSet(
            folder=folder,
            title=own.title or title_from_name(folder) or parent.title,
            description=own.description,
            credit=parent.credit if own.credit is None else own.credit,
            author=parent.author if own.author is None else own.author,
            booklet=read_booklet(own, folder, files, citations),
            mark_once=parent.mark_once if own.mark_once is None else own.mark_once,
            keep_higher=parent.keep_higher if own.keep_higher is None else own.keep_higher,
        )
        return themes.with_look(plain, chosen if own is keys else themes.choices(own, chosen))

    root = rule_set("", keys, RuleSet("", old_title or words["site.untitled"]))
    rule_sets, folders = [], _folders(files)
    for name, own in keys.rule_sets:
        folder = name.value.strip("/")
        if folder in folders:
            rule_sets.append(rule_set(folder, own, root))
        else:
            message = f"there is no folder '{folder}' in content/ or tables/"
            hint = did_you_mean(folder, sorted(folders), "Remove this rule set, or add its files.")
            reader.warn(Code.UNKNOWN_KEY, name, message, hint)
    logo = ""
    if keys.logo:
        link, logo = _find_logo(keys.logo, files)
        citations.append(Citation("image", link, keys.nodes["logo"].line, ""))
    # A file that nothing cites may be kept from the site.
    citations += [Citation("image", f"/{quote(path)}", 1, "") for path in themes.finder.used]
    settings = Settings(
        root=root,
        rule_sets=tuple(rule_sets),
        base_url=keys.base_url and keys.base_url.rstrip("/") + "/",
        language=language,
        logo=logo,
        papers=defaults.papers if keys.papers is None else keys.papers,
        strings=words,
        edition="warden" if keys.edition == "warden" else "players",
        copy=_patterns_to_copy(keys, files),
    )
    return settings, Summary(
        FILE, tuple(reader.problems), tuple(citations), secrets=tuple(reader.secrets)
    )


def _patterns_to_copy(keys: SettingsKeys, files: Mapping[str, str | None]) -> tuple[str, ...]:
    paths = [file.removeprefix("content/") for file, kind in files.items() if kind == "asset"]
    patterns = []
    for typed in keys.copy:
        from pathspec import GitIgnoreSpec

        pattern = re.sub(r"^(?:\./)?content/|^\./", "/", typed.replace("\\", "/"))
        with suppress(ValueError, re.error):
            if any(GitIgnoreSpec.from_lines([pattern.lstrip("!")]).match_files(paths)):
                patterns.append(pattern)
                continue
        hint = did_you_mean(pattern, paths, "Name a file or a folder in content/.")
        keys.reader.warn(Code.BROKEN_LINK, keys.nodes["copy"], f"'{typed}' names no file", hint)
    return tuple(patterns)


def _find_logo(typed: str, files: Mapping[str, str | None]) -> tuple[str, str]:
    """Its path as a link would give it, and its true path in content/, or nothing."""
    path = re.sub(r"(?i)^\.?/?content/", "", typed.replace("\\", "/"))
    content = (file for file, kind in files.items() if kind == "asset")
    assets = [Summary(file, asset=file.removeprefix("content/")) for file in content]
    found = LinkIndex(assets, {}, ()).find(path, "")
    return path, found.key if found and found.kind == "asset" else ""


def _folders(files: Mapping[str, str | None]) -> set[str]:
    """Every folder within content/ and tables/ that has more than pictures and the like."""
    holders = {
        file.rpartition("/")[0] for file, kind in files.items() if kind not in (None, "asset")
    }
    return {each for holder in holders for each in folders_above(f"{holder}/".partition("/")[2])}
