"""The word that marks a secret in the Warden's edition, on the site and on paper."""

import re

from markupsafe import Markup

from wardenpress.render.theme import Theme

_SECRET_ELEMENT = re.compile(
    r"<(?!(?:table|thead|tbody|tfoot|tr|ul|ol|dl|hr|br|col|colgroup)\b)"
    r'\w+ [^<>]*class="secret"[^<>]*>'
    r"(?:\s*<summary[^<>]*>)?"
    r'|<(?:table|thead|tbody|tfoot|tr|ul|ol|dl) [^<>]*class="secret".*?<(?:td|th|li|dt)\b[^<>]*>',
    re.DOTALL,
)


def secret_tag(theme: Theme) -> Markup:
    return Markup('<span class="secret-tag">{}</span>').format(theme.say("secret.tag"))


def with_tags(html: str, theme: Theme) -> str:
    """For an author's HTML, once it is clean. A table or a list has its tag in its first item."""
    return _SECRET_ELEMENT.sub(lambda opening: opening[0] + str(secret_tag(theme)), html)
