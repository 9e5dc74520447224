"""An answer as plain marks to lay over the map."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from hexaid.app.counters import Livery
from hexaid.board.board import Board
from hexaid.board.sheet import Feature
from hexaid.game.state import View
from hexaid.game.words import percent
from hexaid.geometry.hexes import Hex, Hexside, Point
from hexaid.geometry.windows import RADIUS
from hexaid.model.events import ShotResult
from hexaid.rules.hex_game.reach import Reach
from hexaid.rules.hex_game.sight import Sight
from hexaid.rules.hex_game.survey import Survey
from hexaid.rules.parts.panels import Figure

Tone = Literal["good", "maybe", "bad", "pick"]
Shade = Literal["lit", "dim", "smoke", "terrain"]
Layer = Literal[
    "labels",
    "grid",
    "photo",
    "smoke",
    "dice",
    "units",
    "objectives",
    "sketches",
    "trails",
    "answer",
    "status",
    "north",
    "legend",
    "position",
]
"""What a picture can be without."""

OVERLAY_RANGE = RADIUS
"""How far an answer is marked on the map. Hexes further away are answered one at a time."""


class Badge(NamedTuple):
    text: str
    tone: Tone


class Key(NamedTuple):
    """A line of the legend: a sample of a mark, and what it means."""

    meaning: str
    shade: Shade | None = None
    badge: Badge | None = None


class Handle(NamedTuple):
    """A file's grip on the smoke's edge."""

    side: Hexside
    text: str
    is_next: bool = False


class Slide(NamedTuple):
    """A counter, with its passenger, part of the way along some hexes."""

    unit: str
    trail: Sequence[Hex]
    share: float


class Trail(NamedTuple):
    """The way that a unit went."""

    hexes: Sequence[Hex]
    livery: Livery
    strength: float
    """It is 1 for the latest phase, and fades with each one before."""


class ShotLine(NamedTuple):
    origin: Hex
    target: Hex
    result: ShotResult
    strength: float


class Tracks(NamedTuple):
    """What has lately happened on the map."""

    trails: Sequence[Trail] = ()
    shots: Sequence[ShotLine] = ()


NO_TRACKS = Tracks()


class Callout(NamedTuple):
    """Dice and their result, beside a hex."""

    hex: Hex
    dice: tuple[int, ...]
    text: str


@dataclass(frozen=True)
class ActionMarks:
    """One action, suggested or under way. It is drawn as well as whatever a tool has marked."""

    rings: Mapping[str, str] = field(default_factory=dict)
    """Round the unit that acts, and then round its target."""
    line: Sequence[Hex] = ()
    """A path, or the two ends of a shot."""
    is_shot: bool = False
    reach: float = 1
    """The share of its way that the shot has flown."""
    hexes: Collection[Hex] = ()
    sides: Collection[Hexside] = ()
    slide: Slide | None = None
    callout: Callout | None = None


@dataclass(frozen=True)
class Overlay:
    shades: Mapping[Hex, Shade] = field(default_factory=dict)
    badges: Mapping[Hex, Badge] = field(default_factory=dict)
    keys: Sequence[Key] = ()
    origin: Hex | None = None
    target: Hex | None = None
    crossed: Collection[Hex] = ()
    obstacles: Collection[Hex] = ()
    path: Sequence[Hex] = ()
    """An arrow through these hexes' centres."""
    path_tone: Tone = "pick"
    routes: Sequence[Sequence[Hex]] = ()
    """An arrow for each unit of a group."""
    box: tuple[Point, Point] | None = None
    """Two corners of the box that is being dragged round some units."""
    tracks: Tracks = NO_TRACKS
    wanted_die: Hex | None = None
    sides: Collection[Hexside] = ()
    handles: Sequence[Handle] = ()
    cursor: Hex | None = None
    rings: Mapping[str, str] = field(default_factory=dict)
    """A colour round some units' counters."""
    spent: Collection[str] = ()
    """Units that have had their turn in this phase."""
    carried: tuple[str, Point] | None = None
    """A counter under the mouse."""
    action: ActionMarks | None = None
    is_editing: bool = False
    """Show every photo and objective, and only a hint of the smoke."""
    fills: Mapping[Hex, str] = field(default_factory=dict)
    """A colour that is about to be painted."""
    lines: Mapping[Feature, Collection[Hexside]] = field(default_factory=dict)
    """Hexside features as plain lines, which show over a photo."""
    zone: Collection[Hex] = ()
    faults: Collection[Hexside] = ()
    sheets: Mapping[int, bool] = field(default_factory=dict)
    """The sheets to outline, and whether each is the chosen one."""
    figures: Sequence[Figure] = ()
    hidden: frozenset[Layer] = frozenset()

    def shows_objectives(self, view: View) -> bool:
        """Not on a bare map, where they would only be in the way."""
        if self.is_editing:
            return not self.badges
        return view.mode != "aid" and "objectives" not in self.hidden


SIGHT_TONES: dict[str, Tone] = {
    "seen": "good",
    "unrolled": "maybe",
    "smoke": "bad",
    "terrain": "bad",
}

_SIGHT_SHADES: dict[str, Shade] = {"seen": "lit", "smoke": "smoke", "terrain": "terrain"}
_SIGHT_KEYS = (
    Key("in sight", "lit"),
    Key("chance to see", badge=Badge("38%", "maybe")),
    Key("hidden by smoke", "smoke"),
)
_REACH_KEYS = (
    Key("certain to arrive", "lit"),
    Key("chance of arriving", badge=Badge("26%", "maybe")),
    Key("out of reach", "dim"),
)


def sight_overlay(firer: Hex, sights: Survey) -> Overlay:
    shades, badges = {}, {}
    for hex_, verdict in sights.verdicts.items():
        if verdict == "unrolled":
            badges[hex_] = Badge(percent(sights.chance(hex_)), "maybe")
        else:
            shades[hex_] = _SIGHT_SHADES[verdict]
    blocked = "out of sight" if sights.ground.hazes else "blocked by terrain"
    keys = (*_SIGHT_KEYS, Key(blocked, "terrain"))
    return Overlay(shades, badges, keys, origin=firer)


def line_overlay(under: Overlay, sight: Sight) -> Overlay:
    return replace(
        under,
        target=sight.target,
        path=(sight.firer, sight.target) if sight.range else (),
        path_tone=SIGHT_TONES[sight.verdict],
        crossed=sight.between,
        obstacles=[hex_ for obstacle in sight.obstacles for hex_ in obstacle.hexes],
    )


def reach_overlay(start: Hex, reached: Mapping[Hex, Reach], board: Board) -> Overlay:
    near = board.near(start, OVERLAY_RANGE)
    shades: dict[Hex, Shade] = {h: "dim" for h in near if h not in reached and h != start}
    shades |= {hex_: "lit" for hex_, there in reached.items() if there.chance == 1}
    risky = {hex_: there.chance for hex_, there in reached.items() if there.chance < 1}
    badges = {hex_: Badge(percent(chance), "maybe") for hex_, chance in risky.items()}
    return Overlay(shades, badges, _REACH_KEYS, origin=start)
