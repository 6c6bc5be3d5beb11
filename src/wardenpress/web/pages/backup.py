"""The page that saves and restores all that the browser stores for the site."""

from wardenpress.model.journey.campaigns import all_campaigns_ids
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import BACKUP
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.renderer import SiteRenderer


def make_backup_page(library: Library, theme: Theme) -> Made:
    return document(
        SiteRenderer(library, theme, BACKUP),
        "backup.html",
        title=theme.say("backup.title"),
        bundles=("backup",),
        journeys=script_json(all_campaigns_ids(library.catalog)),
    )
