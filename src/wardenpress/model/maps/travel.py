"""What a map's terrains, roads and paths mean to the journey that is played on it."""

from wardenpress.model.journey.procedure import Barrier, Choice, Journey, Option
from wardenpress.model.journey.steps import as_name
from wardenpress.model.maps.points import MapPath
from wardenpress.model.maps.region import TERRAIN, Terrain
from wardenpress.model.maps.symbols import terrain_styles

ROAD = "road"


def leg_into(journey: Journey, terrain: Terrain, by_road: bool) -> dict[str, str] | None:
    """Returns the route's options for entering a hex, or None if the party cannot enter it."""
    barrier = barrier_at(journey, terrain)
    if barrier and not (by_road or barrier.when):
        return None
    names = [*([ROAD] if by_road else []), *_names(terrain)]
    leg = {}
    for choice in route_choices(journey):
        covers = {option.name: covered(choice, option) for option in choice.options}
        if _is_for_terrain(choice) or any(ROAD in each for each in covers.values()):
            fitting = (option for name in names for option in covers if name in covers[option])
            off_road = (option for option in covers if ROAD not in covers[option])
            leg[choice.name] = next(fitting, None) or next(off_road, choice.options[0].name)
    return leg


def leg_along(journey: Journey, path: MapPath, start: str) -> dict[str, str]:
    """Returns the route's options that a path decides, for a party that leaves from `start`."""
    given = {detail.name: detail.value for detail in path.details_from(start)}
    chosen = (
        (each, option_named(each, given.get(each.name, ""))) for each in route_choices(journey)
    )
    return {choice.name: option.name for choice, option in chosen if option}


def option_named(choice: Choice, typed: str) -> Option | None:
    """Finds an option by its own name, or else by any other that it goes by."""
    own = (option for option in choice.options if option.name == as_name(typed))
    others = (option for option in choice.options if as_name(typed) in covered(choice, option))
    return next(own, None) or next(others, None)


def barrier_at(journey: Journey, terrain: Terrain) -> Barrier | None:
    """Returns the rule, if any, by which the terrain can be entered only by road.

    The terrain's own name is tried before the name of its symbol, so a journey can allow a coast
    while it forbids water.
    """
    barred = {each.terrain: each for each in journey.impassable}
    known = barred.keys() | known_terrains(journey)
    return barred.get(next((name for name in _names(terrain) if name in known), ""))


def is_known(journey: Journey, terrain: Terrain) -> bool:
    """Says whether the journey has a rule for this terrain, or treats all terrains alike."""
    if barrier_at(journey, terrain) or not terrain_choices(journey):
        return True
    return not known_terrains(journey).isdisjoint(_names(terrain))


def terrain_choices(journey: Journey) -> list[Choice]:
    return list(filter(_is_for_terrain, route_choices(journey)))


def known_terrains(journey: Journey) -> set[str]:
    choices = terrain_choices(journey)
    return {name for each in choices for option in each.options for name in covered(each, option)}


def covered(choice: Choice, option: Option) -> set[str]:
    """Returns the terrains that an option stands for: its `covers` and its own names.

    An option named `yes` takes the name of its choice, so `road: yes` stands for a road.
    """
    own = (choice.name,) if option.name == "yes" else (option.name, option.title, *option.rows)
    return set(map(as_name, (*own, *option.covers)))


def route_choices(journey: Journey) -> list[Choice]:
    return [choice for choice in journey.choices if choice.section == "route"]


def _is_for_terrain(choice: Choice) -> bool:
    listed = {as_name(name) for option in choice.options for name in option.covers}
    return as_name(choice.answers) == TERRAIN or bool(listed - {ROAD})


def _names(terrain: Terrain) -> list[str]:
    """Returns the terrain's own name and then its symbol's, such as `woods` and `forest`."""
    usual = terrain_styles().get(terrain.name.casefold())
    return [as_name(terrain.name), *([usual.symbol.name] if usual else [])]
