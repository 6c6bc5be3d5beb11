import json
from pathlib import Path

import click

from wardenpress.cli import options, report
from wardenpress.exchange.map_places import with_places
from wardenpress.markup.cells import plain
from wardenpress.model.maps.contents import load_map
from wardenpress.model.maps.grid import parse_hex
from wardenpress.model.maps.points import PointMap
from wardenpress.model.maps.region import HexMap, KeyEntry, Map
from wardenpress.model.problem import CannotRun, did_you_mean, has_errors
from wardenpress.pipeline.output.saving import replace_files
from wardenpress.pipeline.project import Project, open_project
from wardenpress.roll.stocking import map_key


@click.command("map")
@click.argument("name", metavar="MAP")
@click.option(
    "--keep", multiple=True, metavar="HEX", help="Write a rolled hex into the map's file."
)
@options.output_format
@click.pass_obj
def map(root: Path, name: str, keep: tuple[str, ...], style: str | None) -> None:
    """Show a map's key: its places, and what was rolled for the rest."""
    project = open_project(root)
    region = _find(name, project)
    if has_errors(project.problems):
        report.stop_at_errors(root, project.problems)
    key = map_key(region, project.library, project.configuration.strings)
    if isinstance(region, PointMap):
        if keep:
            raise CannotRun("--keep is for hexes. Copy the words into the point's text instead.")
        _show_points(region, key, style)
        return
    assert isinstance(region, HexMap)
    if keep:
        kept = [_rolled_hex(number, region, key) for number in dict.fromkeys(keep)]
        file = (root / region.file).resolve()
        replace_files({file: with_places(file.read_bytes(), region.file, kept)})
        key = kept
    if style == "json":
        hexes = [
            {
                "hex": str(at),
                "terrain": terrain,
                "name": title,
                "text": plain(text),
                "hidden": hidden,
            }
            for at, _, terrain, title, text, hidden in key
        ]
        click.echo(json.dumps({"hexes": hexes}, ensure_ascii=False))
        return
    width = max(len(entry.terrain) for entry in key)
    for at, _, terrain, title, text, hidden in key:
        words = ": ".join(filter(None, (title + " (hidden)" * hidden, plain(text))))
        click.echo(report.printable(f"{at}  {terrain:{width}}  {words}".rstrip()))
    if keep:
        click.echo(f"Kept in {region.file}, under places.")


def _show_points(region: PointMap, key: list[KeyEntry], style: str | None) -> None:
    names = {at: point.place.name for at, point in region.points.items()}
    if style == "json":
        points = [
            {
                "number": int(number),
                "name": name,
                "at": [point.x, point.y],
                "terrain": terrain,
                "text": plain(text),
                "hidden": hidden,
            }
            for (_, number, terrain, name, text, hidden), point in zip(
                key, region.points.values(), strict=True
            )
        ]
        paths = [
            {
                "between": [names[path.start], names[path.end]],
                "details": {detail.name: detail.value for detail in path.details},
                "back": {detail.name: detail.value for detail in path.back},
                "name": path.name,
                "text": plain(path.text),
                "hidden": region.hides(path),
            }
            for path in region.paths
        ]
        click.echo(json.dumps({"points": points, "paths": paths}, ensure_ascii=False))
        return
    exits, width = region.exits(), len(str(len(key)))
    for at, number, _, name, text, hidden in key:
        words = ": ".join(filter(None, (name + " (hidden)" * hidden, plain(text))))
        click.echo(report.printable(f"{number:>{width}}  {words}"))
        for to, path in exits[str(at)]:
            way = f"to {names[to]}" + " (hidden)" * region.hides(path)
            words = ": ".join(filter(None, (way, path.words_from(str(at)), plain(path.text))))
            click.echo(report.printable(f"{'':{width}}    {words}"))


def _find(name: str, project: Project) -> Map:
    """By its id, its file, or the last part of its id."""
    maps, typed = project.catalog.play_aids("map"), name.replace("\\", "/").casefold()
    found = [aid for aid in maps if typed in (aid.id.casefold(), aid.file.casefold())]
    found = found or [aid for aid in maps if aid.id.casefold().endswith(f"/{typed}")]
    if len(found) != 1:
        ids = [aid.id for aid in found or maps]
        listed = f"There is {', '.join(ids)}." if ids else "A map is a content/NAME.map.yaml."
        raise CannotRun(f"no one map is named '{name}'. {did_you_mean(name, ids, listed)}")
    return load_map(project.library, found[0].id)


def _rolled_hex(number: str, region: HexMap, key: list[KeyEntry]) -> KeyEntry:
    at = parse_hex(number)
    if at not in region.hexes:
        raise CannotRun(f"'{number}' is not a hex of this map. Write it like 0302.")
    if at in region.places:
        raise CannotRun(f"{at} is a place already: {region.file}:{region.places[at].line}")
    return next(entry for entry in key if entry.at == at)
