"""The commands that game systems add to Foundry's text, such as `[[/save dex dc=12]]`, as words."""

import re
from contextlib import suppress

from wardenpress.dice import DiceError, parse_dice
from wardenpress.exchange.importing.foundry.formulas import roll_of
from wardenpress.exchange.importing.literal import literal

_ARGUMENT = re.compile(r'(?:(\w+)[=:])?(?:"([^"]*)"|([^\s|,[\]"]+))')
_ONLY_STYLE = ("format", "average", "extended", "true", "false")


def command_words(name: str, arguments: str, after: str) -> str:
    """Named numbers come first, then the other values, then the name: `DC 12 dex save`."""
    numbers, words = [], []
    for key, quoted, bare in _ARGUMENT.findall(re.sub(r" ?([+*]) ?| (-) ", r"\1\2", arguments)):
        value = quoted or bare
        if key in _ONLY_STYLE or value in _ONLY_STYLE:
            continue
        if key and value.isdecimal():
            numbers.append(f"{key.upper() if len(key) < 3 else literal(key)} {value}")
        else:
            words.append(inline_roll(value) or literal(value))
    # Authors often go on with the name themselves, as in "[[/save dex]] saving throw".
    is_said = after.lstrip().lower().startswith(name[:3].lower())
    return " ".join([*numbers, *words, *([] if is_said else [name.lower()])])


def inline_roll(formula: str) -> str:
    """Empty if it is not dice that can be rolled here."""
    with suppress(DiceError):
        return f"(({parse_dice(roll_of(formula)).text}))"
    return ""
