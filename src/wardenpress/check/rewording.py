"""Suggests the right wording for a roll that was misremembered, such as ((gems twice))."""

import re
from collections.abc import Iterable

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Scope

_LONGEST = 100
_DICE = r"[0-9]*d[0-9]+"
_COUNT = rf"(?:{_DICE}(?: ?[-+] ?[0-9]+)?|[0-9]+)"
_REWORDINGS = (
    (r"(?:re-?roll|roll again)", "((again))"),
    (r"(?:re-?)?roll (?:again )?twice(?: more| again)?", "((2 x again))"),
    (r"(?:roll (?:on )?)?(.+?) twice", r"((2 x \1))"),
    (r"roll (?:on )?(.+)", r"((\1))"),
    (r"(.+)\.ya?ml", r"((\1))"),
    (rf"({_DICE}),? (d|k)(?:rop|eep) (?:the )?(l|h)(?:ow|igh)(?:est|er)?", r"((\1\2\g<3>1))"),
    (rf"({_DICE})k([0-9]+)", r"((\1kh\2))"),
    (r"[12]?(d[0-9]+) (?:with )?adv(?:antage)?", r"((2\1kh1))"),
    (r"[12]?(d[0-9]+) (?:with )?dis(?:adv(?:antage)?)?", r"((2\1kl1))"),
    (rf"({_DICE}) explod(?:ing|es?)|exploding ({_DICE})", r"((\1\2!))"),
    (r"1 ?[-–] ?([0-9]+)", r"((d\1))"),
    (rf"({_COUNT}) (?:x )?(?:unique|distinct) (.+)", r"((\1 different \2))"),
    (rf"({_COUNT}) (?:x )?(.+) (?:different|unique|distinct)", r"((\1 different \2))"),
    (rf"({_COUNT}) ?(?:times |\* ?| )(.+)", r"((\1 x \2))"),
    (rf"(.+?) ?[x×*] ?({_COUNT})", r"((\2 x \1))"),
    (r"(?:an?|a\(n\)|a/an) (.+)", r"a(n) ((\1))"),
    (r"capitali[sz]ed? (.+)", r"((capital \1))"),
)


def reworded(text: str, folder: str, catalog: Catalog, remembered: Iterable[str]) -> str:
    """Suggests the roll that the author probably meant, provided that it would work."""
    for pattern, wording in _REWORDINGS if len(text) <= _LONGEST else ():
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            meant = match.expand(wording)
            scope = Scope(catalog, folder, has_rows=True)
            for name in remembered:
                scope.remember(name, None)
            node = resolve_roll(meant.partition("((")[2].removesuffix("))"), scope)
            if not any(
                isinstance(each, nodes.Unreadable | nodes.RowName) for each in nodes.walk(node)
            ):
                return f"Did you mean {meant}?"
    return ""


def as_options(text: str) -> str:
    """Suggests bars for ((rain, sleet or hail)). A single slash is taken as part of an id."""
    options = re.split(r",? or |[,;] | / " + "|/" * (text.count("/") > 1), text[:_LONGEST])
    return f"For one of these, write (({' | '.join(options)}))." if len(options) > 1 else ""
