"""wardenpress.yaml."""

import re
from collections.abc import Collection

from wardenpress.codes import Code
from wardenpress.model.printing.paper import PAPER_HINT, Paper, parse_paper
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.summary import Citation, Summary
from wardenpress.model.settings import RuleSet, Settings
from wardenpress.read.table.file import title_from_name
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node

FILE = "wardenpress.yaml"
RULE_SET_KEYS = ("title", "description", "credit", "accent", "booklet")
KEYS = (*RULE_SET_KEYS, "language", "base_url", "logo", "papers", "rule_sets", "strings")
_FORMS = {
    "accent": (r"#([0-9a-fA-F]{3}){1,2}", 'Write a colour in quotes, such as accent: "#2f5d50"'),
    "language": (r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", "Use a code such as en, fr or pt-BR."),
    "base_url": (r"https?://[^\s\"<>?#]+", "Give the whole address: https://example.com/my-game/"),
}


def read_settings(
    text: str, string_keys: Collection[str], folders: Collection[str]
) -> tuple[Settings, Summary]:
    reader = FieldReader(FILE, text)
    keys = reader.fields(reader.only_document(), KEYS)
    citations: list[Citation] = []
    defaults = Settings()

    def rule_set(folder: str, fields: dict[str, Node], parent: RuleSet) -> RuleSet:
        credit = reader.text(fields.get("credit"), parent.credit)
        if "credit" in fields:
            citations.extend(citations_in(credit, fields["credit"].line, f"{folder}/".lstrip("/")))
        return RuleSet(
            folder=folder,
            title=reader.text(fields.get("title")) or title_from_name(folder) or parent.title,
            description=reader.text(fields.get("description")),
            credit=credit,
            accent=_accent(_formed(reader, fields, "accent")) or parent.accent,
            booklet=reader.flag(fields.get("booklet"), default=bool(folder)),
        )

    root = rule_set("", keys, defaults.root)
    rule_sets = []
    for key, value in reader.pairs(keys.get("rule_sets")):
        folder = key.value.strip("/")
        if folder in folders:
            rule_sets.append(rule_set(folder, reader.fields(value, RULE_SET_KEYS), root))
        else:
            message = f"there is no folder '{folder}' in content/ or tables/"
            hint = did_you_mean(folder, sorted(folders), "Remove this rule set, or add its files.")
            reader.problems.append(
                Problem(Code.UNKNOWN_KEY, message, FILE, key.line, hint, "warning")
            )
    logo = reader.text(keys.get("logo")).removeprefix("content/")
    if logo:
        citations.append(Citation("image", logo, keys["logo"].line, ""))
    base_url = _formed(reader, keys, "base_url")
    settings = Settings(
        root=root,
        rule_sets=tuple(rule_sets),
        language=_formed(reader, keys, "language") or defaults.language,
        base_url=base_url and base_url.rstrip("/") + "/",
        logo=logo,
        papers=read_papers(reader, keys["papers"]) if "papers" in keys else defaults.papers,
        strings=read_strings(reader, keys.get("strings"), string_keys),
    )
    return settings, Summary(FILE, tuple(reader.problems), tuple(citations))


def read_strings(
    reader: FieldReader, node: Node | None, known: Collection[str] | None = None
) -> dict[str, str]:
    strings = {}
    for key, value in reader.pairs(node):
        if known is not None and key.value not in known:
            hint = did_you_mean(key.value, known, "The names are in templates/strings/.")
            reader.report(
                Code.UNKNOWN_KEY, key, f"no interface string is named '{key.value}'", hint
            )
        strings[key.value] = reader.text(value)
    return strings


def _formed(reader: FieldReader, keys: dict[str, Node], key: str) -> str:
    value = reader.text(keys.get(key))
    pattern, hint = _FORMS[key]
    if key not in keys or re.fullmatch(pattern, value):
        return value
    reader.report(Code.BAD_VALUE, keys[key], f"'{value}' will not do for {key}", hint)
    return ""


def _accent(colour: str) -> str:
    """Always six digits, so that themes can do arithmetic on it."""
    return (re.sub(r"\w", r"\g<0>\g<0>", colour) if len(colour) == 4 else colour).lower()


def read_papers(reader: FieldReader, node: Node) -> tuple[str, ...]:
    papers = (read_paper(reader, item) for item in reader.items(node))
    return tuple(dict.fromkeys(paper.name for paper in papers if paper))


def read_paper(reader: FieldReader, node: Node) -> Paper | None:
    typed = reader.text(node)
    if not (paper := parse_paper(typed)):
        reader.report(Code.BAD_VALUE, node, f"'{typed}' is not a paper size", PAPER_HINT)
    return paper
