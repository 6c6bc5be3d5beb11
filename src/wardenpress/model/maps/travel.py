"""What a map's terrains and roads mean to the journey that is played on it."""

from wardenpress.model.journey.procedure import Barrier, Choice, Journey, Option
from wardenpress.model.journey.steps import as_name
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
    for choice in _route(journey):
        covers = {option.name: covered(choice, option) for option in choice.options}
        if _is_for_terrain(choice) or any(ROAD in each for each in covers.values()):
            fitting = (option for name in names for option in covers if name in covers[option])
            off_road = (option for option in covers if ROAD not in covers[option])
            leg[choice.name] = next(fitting, None) or next(off_road, choice.options[0].name)
    return leg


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
    return list(filter(_is_for_terrain, _route(journey)))


def known_terrains(journey: Journey) -> set[str]:
    choices = terrain_choices(journey)
    return {name for each in choices for option in each.options for name in covered(each, option)}


def covered(choice: Choice, option: Option) -> set[str]:
    """Returns the terrains that an option stands for: its `covers` and its own names.

    An option named `yes` takes the name of its choice, so `road: yes` stands for a road.
    """
    own = (choice.name,) if option.name == "yes" else (option.name, option.title, *option.rows)
    return set(map(as_name, (*own, *option.covers)))


def _route(journey: Journey) -> list[Choice]:
    return [choice for choice in journey.choices if choice.section == "route"]


def _is_for_terrain(choice: Choice) -> bool:
    listed = {as_name(name) for option in choice.options for name in option.covers}
    return as_name(choice.answers) == TERRAIN or bool(listed - {ROAD})


def _names(terrain: Terrain) -> list[str]:
    """Returns the terrain's own name and then its symbol's, such as `woods` and `forest`."""
    usual = terrain_styles().get(terrain.name.casefold())
    return [as_name(terrain.name), *([usual.symbol.name] if usual else [])]
