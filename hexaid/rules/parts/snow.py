"""Areas that may pin whoever enters them: plotted by a referee, or rolled for."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from hexaid.board.areas import middle_of
from hexaid.dice.rolls import Lookup
from hexaid.errors import InputError
from hexaid.geometry.hexes import Hex, flood
from hexaid.geometry.trails import hex_trail
from hexaid.model.clock import Time
from hexaid.model.forces import REFEREE
from hexaid.model.log import Entry
from hexaid.model.references import AreaId, MarkId
from hexaid.model.rulings import Switches
from hexaid.rules.parts.base import Event, Moved, Scene, Watchful, news
from hexaid.rules.parts.panels import Figure, PanelButton, PanelLine, PanelTable, Patch
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Count, Frozen, Id

_MOST_IN_A_SCRAP = 5


class SnowState(Frozen):
    kind: Literal["snow"] = "snow"
    plot: tuple[Id, ...] = ()
    """The deep areas, if a referee has plotted any. Only the referee sees this."""
    known: dict[Id, bool] = Field(default_factory=dict)
    pins: dict[Id, Time] = Field(default_factory=dict)


class Snow(Watchful[SnowState]):
    CAN_BAR: ClassVar[bool] = True
    IS_SINGLE: ClassVar[bool] = True
    SWITCHES: ClassVar[Switches] = {
        "snow-rolls": ("every-entry", "remember"),
        "snow-roads": ("clear", "deep"),
    }

    kind: Literal["snow"] = "snow"
    areas: tuple[AreaId, ...]
    """A hex belongs to the first of these that holds it."""
    never_in: tuple[Id, ...] = ()
    """Kinds of terrain."""
    deep_up_to: Annotated[int, Field(ge=1, le=5)] = 3
    mark: MarkId
    rally_bonus: Count = 0

    def start(self) -> SnowState:
        return SnowState()

    def fits(self, state: SnowState) -> bool:
        return {*state.plot, *state.known} <= set(self.areas)

    def seen_by(self, state: SnowState, side: str | None, unseen: Collection[str]) -> SnowState:
        pins = {k: at for k, at in state.pins.items() if k not in unseen}
        return state if side == REFEREE else state.replace(plot=(), pins=pins)

    def on(self, event: Event, state: SnowState, scene: Scene) -> SnowState:
        setting, moved = scene.setting, scene.moved
        if event == "change":
            return state.replace(
                pins={k: at for k, at in state.pins.items() if self._is_pinned(k, setting)}
            )
        if not (event == "move" and moved and setting.is_playing):
            return state
        for area in self._entered(moved, setting):
            if (state := self._explore(area, state, scene)).known[area]:
                middle = middle_of(self._patches(setting)[area])
                unit, name = setting.units[moved.unit], setting.name(moved.unit)
                scene.put(moved.unit, unit.replace(hex=middle, hidden=False).marked(self.mark))
                scene.say(news(f"{name} is {self.mark} in the middle of it.", reveals=unit.hidden))
                return state.replace(pins=state.pins | {moved.unit: setting.time})
        return state

    def press(self, action: str, state: SnowState, scene: Scene) -> SnowState:
        verb, _, name = action.partition(" ")
        setting = scene.setting
        if verb == "rally" and name in state.pins:
            if not self._may_rally(name, state, setting):
                scene.object_that(f"{setting.name(name)} cannot rally before its side's next phase")
            scene.put(name, setting.units[name].marked(self.mark, False))
            scene.say(f"{setting.name(name)} rallies.")
            return state
        if verb not in ("enter", "plot") or name not in self.areas:
            raise InputError(f"{self.name} has no such area or pinned unit")
        if verb == "enter":
            if not setting.is_playing:
                scene.object_that("the game is not under way")
            return self._explore(name, state, scene)
        is_deep = name not in state.plot
        text = f"Plotted: {setting.areas[name].name} is {'deep' if is_deep else 'clear'}."
        scene.say(Entry(text=text, secret_of=REFEREE))
        return state.replace(plot=tuple(k for k in self.areas if (k in state.plot) != (k == name)))

    def bars(
        self, state: SnowState, setting: Setting, unit_id: str, to: Hex | None
    ) -> Iterator[str]:
        if self._is_pinned(unit_id, setting):
            yield f"{setting.name(unit_id)} is {self.mark}, and must rally first"

    def _explore(self, area: str, state: SnowState, scene: Scene) -> SnowState:
        name, throws = scene.setting.areas[area].name, []
        is_settled = state.plot or scene.setting.rulings["snow-rolls"] == "remember"
        if area in state.known and is_settled:
            is_deep = state.known[area]
        elif state.plot:
            is_deep = area in state.plot
        else:
            rows = {face: face <= self.deep_up_to for face in range(1, 7)}
            throws.append(scene.dice.throw(Lookup(self.name, f"{self.name} in {name}?", rows=rows)))
            is_deep = throws[0].outcome
        if is_deep or area not in state.known or throws:
            text = f"{self.name} in {name}: {'yes' if is_deep else 'no'}."
            scene.say(news(text, *throws, reveals=area not in state.known))
        return state.replace(known=state.known | {area: is_deep})

    def _entered(self, moved: Moved, setting: Setting) -> list[str]:
        """Each area as it is entered along the straight way, unless that way is a road's."""
        owners, start = self._owners(setting), moved.origin or moved.target
        way = hex_trail([start.centre, moved.target.centre])
        paved = self._cleared(setting)
        if _is_by_road(way, paved, buildings=set(way) - owners.keys() - paved):
            return []
        runs = [area for area, _ in groupby(map(owners.get, way))]
        return list(filter(None, runs[1:] if moved.origin else runs))

    def _cleared(self, setting: Setting) -> frozenset[Hex]:
        return setting.board.paved if setting.rulings["snow-roads"] == "clear" else frozenset()

    def _owners(self, setting: Setting) -> dict[Hex, str]:
        """A clear road is in no area, so to step off it is to enter one."""
        terrain, paved = setting.board.terrain, self._cleared(setting)
        owners: dict[Hex, str] = {}
        for name in self.areas:
            left = setting.area(name) - paved - owners.keys()
            own = frozenset(hex_ for hex_ in left if terrain[hex_] not in self.never_in)
            owners |= dict.fromkeys(own - _scraps(own, paved), name)
        return owners

    def _patches(self, setting: Setting) -> dict[str, frozenset[Hex]]:
        owners = self._owners(setting).items()
        return {k: frozenset(hex_ for hex_, owner in owners if owner == k) for k in self.areas}

    def _is_pinned(self, unit_id: str, setting: Setting) -> bool:
        unit = setting.units.get(unit_id)
        return unit is not None and unit.in_play and self.mark in unit.marks

    def _may_rally(self, unit_id: str, state: SnowState, setting: Setting) -> bool:
        return (
            setting.acting_side == setting.units[unit_id].side
            and setting.time != state.pins[unit_id]
        )

    # What it shows

    def lines(self, state: SnowState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        for unit_id in (k for k in state.pins if k in setting.units):
            if self._may_rally(unit_id, state, setting):
                text = f"may rally now, at +{self.rally_bonus}."
                yield PanelLine(
                    f"{setting.name(unit_id)}:",
                    text,
                    [PanelButton("Rallied", f"rally {unit_id}")],
                    True,
                )
            else:
                yield PanelLine(
                    f"{setting.name(unit_id)}:",
                    f"{self.mark}; it may rally in its side's next phase.",
                )
        for area in self.areas:
            is_open = area not in state.known or setting.rulings["snow-rolls"] != "remember"
            actions = [PanelButton("Enter", f"enter {area}")] * (is_open and setting.is_playing)
            if setting.viewer == REFEREE and area not in state.known:
                actions.append(
                    PanelButton("Clear" if area in state.plot else "Plot", f"plot {area}")
                )
            yield PanelLine(
                f"{setting.areas[area].name.capitalize()}:",
                f"{self._status(area, state, setting)}.",
                actions,
            )

    def figures(self, state: SnowState, setting: Setting) -> Iterator[Figure]:
        for area, hexes in self._patches(setting).items():
            is_deep, name = state.known.get(area, area in state.plot), setting.areas[area].name
            text = (
                name
                if area not in {*state.known, *state.plot}
                else f"{name}: {self._status(area, state, setting)}"
            )
            yield Patch(hexes, text, "edge" if is_deep else "")

    def _status(self, area: str, state: SnowState, setting: Setting) -> str:
        if area in state.known:
            last = " last time" * (setting.rulings["snow-rolls"] != "remember")
            return f"{'deep' if state.known[area] else 'clear'}{last}"
        return "plotted deep" if area in state.plot else "unknown"

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield (
            f"{self.name}: on entering an area, 1-{self.deep_up_to} on a d6. The unit goes to its "
            f"middle, {self.mark}, and may rally at +{self.rally_bonus} from its side's next phase."
        )


@lru_cache(maxsize=64)
def _scraps(area: frozenset[Hex], paved: frozenset[Hex]) -> frozenset[Hex]:
    """The few hexes of an area that lie across a road from the rest of it."""
    verge, scraps = {h for road in paved for h in road.neighbours()} & area, set[Hex]()
    while verge:
        piece = flood([verge.pop()], lambda _, there: there in area)
        verge -= piece
        if len(piece) <= _MOST_IN_A_SCRAP < len(area) / 2:
            scraps |= piece
    return frozenset(scraps)


def _is_by_road(way: list[Hex], paved: frozenset[Hex], buildings: set[Hex]) -> bool:
    """Whether a road joins a straight way's ends, beside it all along and no longer than it.

    It may go through the buildings on the way, and take one step more to turn into those.
    """
    open_ = buildings | paved & {near for hex_ in way for near in hex_.within(1)}
    reached = {way[0]} & open_
    for _ in range(way[0].distance(way[-1]) + bool(buildings)):
        reached |= {near for hex_ in reached for near in hex_.neighbours()} & open_
    return way[-1] in reached
