"""The `handout` key of a page's front matter."""

import re

from wardenpress.codes import Code
from wardenpress.model.print.handout import FORMS, Handout
from wardenpress.model.problem import Problem
from wardenpress.read.page.front_matter import FrontMatter


def read_handout(front: FrontMatter, file: str, problems: list[Problem]) -> Handout | None:
    typed = front.text("handout")
    form = re.sub(r"[-_ ]", "", typed.lower())
    if form in FORMS:
        return Handout(form, front.lines["handout"], front.text("description"))
    if form not in ("", "false", "no"):
        message = f"'{typed[:40]}' is no form of handout, so this page gets no PDF"
        hint = f"Write one of these after handout: {', '.join(FORMS)}."
        problems.append(Problem(Code.BAD_VALUE, message, file, front.lines["handout"], hint))
    return None
