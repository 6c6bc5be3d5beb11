"""Which journey and which procedures are played by one party."""

import posixpath

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.summary import PlayAidSummary


def campaigns_id(aid_id: str, catalog: Catalog) -> str:
    """Returns the id of the journey under which a browser keeps this procedure's campaigns.

    It is the nearest journey above the procedure in its rule set, or else the rule set's first. A
    rule set without one uses the id that its journey would have, so its procedures still share.
    """
    rule_set = catalog.settings.rule_set(aid_id)
    ids = [
        a.id for a in catalog.play_aids("journey") if catalog.settings.rule_set(a.id) == rule_set
    ]
    above = [each for each in ids if aid_id.startswith(each[: each.rfind("/") + 1])]
    nearest = sorted(above, key=len, reverse=True)
    return (*nearest, *ids, posixpath.join(rule_set.folder, "journey"))[0]


def played_with(aid_id: str, catalog: Catalog) -> list[PlayAidSummary]:
    """Returns the journey and the other procedures that share this one's campaigns."""
    own = campaigns_id(aid_id, catalog)
    aids = _played(catalog)
    return [aid for aid in aids if aid.id != aid_id and campaigns_id(aid.id, catalog) == own]


def all_campaigns_ids(catalog: Catalog) -> list[str]:
    return list(dict.fromkeys(campaigns_id(aid.id, catalog) for aid in _played(catalog)))


def _played(catalog: Catalog) -> tuple[PlayAidSummary, ...]:
    return (*catalog.play_aids("journey"), *catalog.play_aids("procedure"))
