"""The scripts from which a link shows its entry's stat block in place."""

from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.data.entries import BLOCKS_IN_FILE, blocks_path
from wardenpress.web.data.tables import script_json
from wardenpress.web.renderer import SiteRenderer


def make_stat_blocks(library: Library, theme: Theme, table_id: str) -> Made:
    """Their addresses start from the site's root, since any page may show them."""
    renderer, entries = SiteRenderer(library, theme, ""), library.table(table_id).entries
    files: dict[str, str | bytes] = {}
    for start in range(0, len(entries), BLOCKS_IN_FILE):
        some = entries[start : start + BLOCKS_IN_FILE]
        blocks = {each.anchor: str(renderer.stat_block(each, anchored=False)) for each in some}
        script = f"wardenpress.bundles.entries.addStatBlocks({script_json(blocks)});\n"
        files[blocks_path(table_id, start)] = script
    return Made(files)
