"""A map of points as the macros of templates/point-map.html see it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from wardenpress.model.maps.points import MapPath, PointMap
from wardenpress.model.maps.region import KeyEntry, MapPlace
from wardenpress.model.maps.symbols import LineStyle, Symbol, line_styles
from wardenpress.model.settings import RuleSet
from wardenpress.render.maps import point_layout, scenery
from wardenpress.render.maps.drawing import MapDrawing, content_id, listed, printed_size, with_ids
from wardenpress.render.maps.geometry import Box, Point, around, enclosing
from wardenpress.render.maps.labels import baselines
from wardenpress.render.maps.point_labels import Lettering, Text
from wardenpress.render.maps.point_layout import ICON_RADIUS, PIN_RADIUS, Curve
from wardenpress.render.theme import Theme

_MARGIN, _PLAN_MARGIN = 24, 2
_LEAST_FRAME = 560, 300
_PATCH_STEP = 45

Owner = tuple[str, str | int]
"""The attribute by which the players' view tells what a part belongs to: a point or a path."""


class Plan(NamedTuple):
    address: str
    ratio: float


class Pin(NamedTuple):
    at: str
    number: str
    place: MapPlace
    icon: Symbol | None
    centre: Point
    spot: Point
    """What it points to. On a crowded plan, that is not where it stands."""

    @property
    def box(self) -> Box:
        side = 2 * (ICON_RADIUS if self.icon else PIN_RADIUS) + 6 * (1 + self.place.hidden)
        return around(self.centre, side, side)


class Ground(NamedTuple):
    owner: Owner
    hidden: bool
    colour: str
    symbol: Symbol | None
    patches: Sequence[Point] = ()
    symbols_at: Sequence[Point] = ()

    @property
    def box(self) -> Box:
        return enclosing([around(each, 0, 0) for each in self.patches], scenery.PATCH_RADIUS)


class Label(NamedTuple):
    owner: Owner
    hidden: bool
    text: Text

    @property
    def extent(self) -> Box:
        return enclosing(self.text.cover())


class PointDrawing(MapDrawing):
    """A plan shows its own paths and names, so only the pins are drawn on it."""

    def __init__(
        self, region: PointMap, theme: Theme, rule_set: RuleSet, plan: Plan | None
    ) -> None:
        super().__init__(theme, rule_set)
        self.region, self.plan = region, plan
        self._plan_box = plan and point_layout.plan_box(region, plan.ratio)
        self.pins = list(self._pins())
        centres = {pin.at: pin.centre for pin in self.pins}
        self.curves = point_layout.path_curves(region.paths, centres)
        self.labels: list[Label] = []
        self._grounds: list[Ground] = []
        if not plan:
            lettering = Lettering((pin.box for pin in self.pins), self.curves)
            self.labels += self._lettered(lettering)
            self._grounds += self._scenery(lettering)
        self.frame = self.frame_of(hidden=True)

    def frame_of(self, hidden: bool) -> Box:
        """Encloses all that is drawn, or all but what is hidden."""
        boxes = [pin.box for pin in self.pins if hidden or not pin.place.hidden]
        if self._plan_box:
            return enclosing([*boxes, self._plan_box], _PLAN_MARGIN)
        for path, curve in zip(self.region.paths, self.curves, strict=True):
            boxes += [_extent(curve)] * (hidden or not self.region.hides(path))
        boxes += (each.extent for each in self.labels if hidden or not each.hidden)
        boxes += (each.box for each in self._grounds if hidden or not each.hidden)
        whole = enclosing(boxes or [Box(0, 0, 0, 0)], _MARGIN)
        return enclosing([whole, around(whole.centre, *_LEAST_FRAME)])

    def unnamed(self) -> list[KeyEntry]:
        named = sum(label.owner[0] == "data-hex" for label in self.labels)
        pins = self.pins if named < len(self.pins) else []
        return [KeyEntry(pin.at, pin.number, "", pin.place.name, "", False) for pin in pins]

    def svg(self, scale: float = 0, key_address: str | None = None) -> Markup:
        return self.part(self.frame, scale, key_address)

    def part(self, frame: Box, scale: float, key_address: str | None = None) -> Markup:
        """What one sheet of paper shows."""
        region, pins = self.region, [pin for pin in self.pins if frame.meets(pin.box)]
        grounds = [g for g in self._grounds if frame.meets(g.box)]
        view = {
            "title": region.title,
            "name": content_id(region.id, frame),
            "frame": frame,
            "border": self.frame,
            "font": self._font,
            "accent": self._accent,
            "plan": self.plan and {"address": self.plan.address, "box": self._plan_box},
            "symbols": with_ids([*(pin.icon for pin in pins), *(g.symbol for g in grounds)]),
            "grounds": [(g, scenery.outline(g.patches), content_id(g.symbol)) for g in grounds],
            "paths": [
                (index, str(curve), _style(path), region.hides(path))
                for index, (path, curve) in enumerate(zip(region.paths, self.curves, strict=True))
                if frame.meets(_extent(curve))
            ],
            "pins": [(pin, region.anchor(pin.at), content_id(pin.icon)) for pin in pins],
            "key_address": key_address,
            "labels": [
                (*label, baselines(*label.text[:3]))
                for label in self.labels
                if frame.holds(label.extent)
            ],
        }
        macros = self._theme.macros("point-map.html")
        return Markup(macros.drawing(view, printed_size(frame, scale)))

    def _pins(self) -> Iterator[Pin]:
        region = self.region
        if self._plan_box:
            spots = point_layout.pinned_centres(region, self._plan_box)
        else:
            spots = {at: (each, each) for at, each in point_layout.drawn_centres(region).items()}
        for number, (at, point) in enumerate(region.points.items(), 1):
            spot, centre = spots[at]
            icon = None if self.plan else point.place.icon
            yield Pin(at, str(number), point.place, icon, centre, spot)

    def _lettered(self, lettering: Lettering) -> Iterator[Label]:
        for pin in self.pins:
            if text := lettering.name(pin.place.name, pin.box):
                yield Label(("data-hex", pin.at), pin.place.hidden, text)
        for index, (path, curve) in enumerate(zip(self.region.paths, self.curves, strict=True)):
            if text := lettering.caption(path.name, path.caption, curve):
                yield Label(("data-path", index), self.region.hides(path), text)

    def _scenery(self, lettering: Lettering) -> Iterator[Ground]:
        region, grounds, lines = self.region, [], []
        for pin in self.pins:
            name, _, colour, symbol = region.points[pin.at].terrain
            if name:
                grounds.append(Ground(("data-hex", pin.at), pin.place.hidden, colour, symbol))
                lines.append((pin.place.hidden, [pin.centre]))
        for index, (path, curve) in enumerate(zip(region.paths, self.curves, strict=True)):
            if path.ground:
                grounds.append(Ground(("data-path", index), region.hides(path), *path.ground))
                lines.append((region.hides(path), curve.points(_PATCH_STEP)[1:-1]))
        for ground, patches in zip(grounds, scenery.share_out(lines), strict=True):
            free = [p for p in patches if (box := scenery.symbol_box(p)) and lettering.is_free(box)]
            if patches:
                yield ground._replace(patches=patches, symbols_at=free if ground.symbol else [])

    def _legend_view(self) -> dict[str, object]:
        icons: dict[Symbol, list[Pin]] = defaultdict(list)
        for pin in self.pins:
            if pin.icon:
                icons[pin.icon].append(pin)
        kinds: dict[str, list[int]] = defaultdict(list)
        paths = () if self.plan else self.region.paths
        for index, path in enumerate(paths):
            if path.kind:
                kinds[path.kind.casefold()].append(index)
        return {
            "lines": [(kind, _style(paths[on[0]]), listed(on)) for kind, on in kinds.items()],
            "icons": [
                (icon, listed(pin.at for pin in pins), all(pin.place.hidden for pin in pins))
                for icon, pins in icons.items()
            ],
            "hidden": listed(pin.at for pin in self.pins if pin.place.hidden),
        }


def _style(path: MapPath) -> LineStyle:
    styles = line_styles()
    return styles.get(path.kind.casefold()) or next(iter(styles.values()))


def _extent(curve: Curve) -> Box:
    return enclosing([around(curve.at(n / 4), 10, 10) for n in range(5)])
