"""A procedure is checked as a journey is, and the map that it names has rooms."""

from collections.abc import Iterator

from wardenpress.codes import Code
from wardenpress.kinds.journey.check.tables import check_journey
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import map_played_on
from wardenpress.model.maps.points import PointMap
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library


def check_procedure(procedure: Journey, library: Library) -> Iterator[Problem]:
    yield from check_journey(procedure, library)
    if not procedure.map:
        return
    (name, line), region = procedure.map, map_played_on(procedure, library)
    if not region:
        ids = [aid.id for aid in library.catalog.play_aids("map")]
        hint = did_you_mean(name, ids, "Name a NAME.map.yaml by its path in content/.")
        yield Problem(Code.UNKNOWN_NAME, f"no map is named '{name}'", procedure.file, line, hint)
    elif not isinstance(region, PointMap):
        hint = "Name a map that has points and paths."
        yield Problem(Code.BAD_VALUE, f"'{name}' is a map of hexes", procedure.file, line, hint)
    elif all(point.place.hidden for point in region.points.values()):
        message, hint = f"'{name}' has no room to start in", "Leave one point not hidden."
        yield Problem(Code.BAD_VALUE, message, procedure.file, line, hint)
