"""Every point of a map can be reached, its plan can be shown, and its journey knows its paths."""

from collections.abc import Iterator

from wardenpress.codes import Code
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.picture import picture_ratio
from wardenpress.model.maps.points import Detail, PointMap
from wardenpress.model.maps.travel import option_named, route_choices
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library


def check_points(region: PointMap, library: Library) -> Iterator[Problem]:
    # The players' edition may lack the hidden ways to a place, and a plan needs no paths.
    if region.has_key and (region.paths or not region.picture):
        yield from _check_reach(region)
    for line in dict.fromkeys(path.line for path in region.paths if "((" in path.text):
        hint = "Write plain dice, such as 1d6, or put the roll in the text of a point."
        yield Problem(
            Code.BAD_ROLL, "a path's text cannot hold a ((roll))", region.file, line, hint
        )
    found = region.picture and library.catalog.link(region.picture.name, region.id)
    is_file = found and found.kind == "asset"
    if region.picture and found and is_file and not picture_ratio(library.asset(found.key)):
        message = f"the size of the picture '{found.key}' cannot be read"
        hint = "Save it as PNG, JPEG or WebP, or as SVG with a viewBox."
        yield Problem(Code.UNREADABLE, message, region.file, region.picture.line, hint)


def _check_reach(region: PointMap) -> Iterator[Problem]:
    """The largest group of joined points is taken for the one that the party starts in."""
    groups = sorted(_groups(region), key=len, reverse=True)
    for group in groups[1:]:
        start = region.points[groups[0][0]].place
        for place in (region.points[at].place for at in group):
            message = f"'{place.name}' cannot be reached from '{start.name}'"
            hint = "Add a path that joins it to the rest. The path may say hidden: true."
            yield Problem(Code.UNREACHABLE, message, region.file, place.line, hint, "warning")


def _groups(region: PointMap) -> Iterator[list[str]]:
    exits, seen = region.exits(), set()
    for first in (at for at in region.points if at not in seen):
        group = [first]
        seen.add(first)
        for at in group:
            onward = dict.fromkeys(to for to, _ in exits[at] if to not in seen)
            seen.update(onward)
            group += onward
        yield group


def check_details(region: PointMap, journey: Journey) -> Iterator[Problem]:
    details = (each for path in region.paths for each in (*path.details, *path.back))
    for detail in dict.fromkeys(details):
        if fault := _fault(detail, journey):
            yield Problem(fault[0], fault[1], region.file, detail.line, fault[2])


def _fault(detail: Detail, journey: Journey) -> tuple[Code, str, str] | None:
    choices = {choice.name: choice for choice in route_choices(journey)}
    if not (choice := choices.get(detail.name)):
        hint = did_you_mean(detail.name, choices, f"Its route asks for {', '.join(choices)}.")
        return Code.UNKNOWN_KEY, f"the journey '{journey.id}' has no choice '{detail.name}'", hint
    if option_named(choice, detail.value):
        return None
    options = [option.name for option in choice.options]
    hint = did_you_mean(detail.value, options, f"It has {', '.join(options)}.")
    message = f"the journey '{journey.id}' has no {choice.name} '{detail.value}'"
    return Code.UNKNOWN_NAME, message, hint
