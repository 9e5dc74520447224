"""Changing a scenario's rules, areas and marks, so that whatever names them keeps up."""

import re
from collections.abc import Callable, Collection, Mapping
from itertools import count
from typing import Any, TypeVar, cast

from hexaid.board.areas import Area
from hexaid.board.board import Board
from hexaid.errors import InputError
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hex, gap
from hexaid.model.forces import Zone
from hexaid.model.references import (
    AreaName,
    ConditionText,
    MarkName,
    Reference,
    parts_named_by,
    references,
)
from hexaid.model.units import BUILT_IN_MARKS
from hexaid.rules.parts.activation import Activation
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.timed_roll import TimedRoll
from hexaid.schema import Frozen

T = TypeVar("T")

_KEYWORDS = ("turn", "and", "or", "not", "is", "referee")
_LONGEST_ID = 30


def id_for(name: str, taken: Collection[str] = ()) -> str:
    """A word for a file, made from a name. A condition could not mistake it for its own."""
    words = re.findall(r"[^\W_]+", name.lower())
    stem = "-".join(words[1:] if words[:1] == ["the"] and words[1:] else words)[:_LONGEST_ID]
    ids = (f"{stem or 'it'}-{n}".removesuffix("-1") for n in count(1))
    return next(word for word in ids if word not in taken and word not in _KEYWORDS)


def rule_id(scenario: Scenario, name: str) -> str:
    return id_for(name, {*scenario.parts, *scenario.sides, *scenario.all_rulings})


def with_rule(scenario: Scenario, name: str, part: Part[Any]) -> Scenario:
    """Add or change a rule, with any marks that it is the first to use."""
    for _, word in references(part):
        if isinstance(word, MarkName) and word not in (*scenario.marks, *BUILT_IN_MARKS):
            scenario = with_mark(scenario, word)
    return with_sleepers_marked(scenario.replace(parts=scenario.parts | {name: part}), scenario)


def with_sleepers_marked(scenario: Scenario, before: Scenario) -> Scenario:
    """Have the kinds of unit that an edit has put to sleep begin unready, and no longer others."""
    old, new = _sleepers(before), _sleepers(scenario)
    if not scenario.deck or old == new:
        return scenario
    cards = dict(scenario.cards)
    for key in (key for key in cards if old.get(key) != new.get(key)):
        marks = (*(mark for mark in cards[key].marked if mark != old.get(key)), new.get(key))
        cards[key] = cards[key].replace(marked=tuple(dict.fromkeys(filter(None, marks))))
    return scenario.replace(deck=scenario.deck.replace(cards=cards))


def _sleepers(scenario: Scenario) -> dict[str, str]:
    """The cards that have a table to wake on, each with the mark of a unit that is not ready."""
    if not (part := scenario.part(Activation)):
        return {}
    words = {k: (k, side, *scenario.cards[k].tags) for k, side in scenario.kinds.items()}
    return {k: part.unready for k in words if not part.tables.keys().isdisjoint(words[k])}


def with_mark(scenario: Scenario, name: str) -> Scenario:
    if not name.strip() or (mark := id_for(name)) in (*scenario.marks, *BUILT_IN_MARKS):
        return scenario
    letters = (
        mark[:2].capitalize() if mark[0].upper() in scenario.marks.values() else mark[0].upper()
    )
    return scenario.replace(marks=scenario.marks | {mark: letters[:2]})


def rules_naming(scenario: Scenario, name: str) -> list[str]:
    """The other rules that cannot work without one."""
    found = scenario_problems(without_rule(scenario, name), may_be_unfinished=True)
    return list(dict.fromkeys(str(path[1]) for path, _ in found if path[:1] == ("parts",)))


def without_rule(scenario: Scenario, name: str) -> Scenario:
    """The rulings that only it understood go too."""
    parts = {k: part for k, part in scenario.parts.items() if k != name}
    needed = {word for part in parts.values() for word in (*part.SWITCHES, *parts_named_by(part))}
    idle = scenario.parts[name].SWITCHES.keys() - needed
    rulings = {k: ruling for k, ruling in scenario.rulings.items() if k not in idle}
    return with_sleepers_marked(scenario.replace(parts=parts, rulings=rulings), scenario)


def with_stage_renamed(scenario: Scenario, name: str, at: int, text: str) -> Scenario:
    roll = scenario.parts[name]
    assert isinstance(roll, TimedRoll)
    old, others = roll.track[at], (*roll.track[:at], *roll.track[at + 1 :])
    if not text.strip() or id_for(text) in others:
        raise InputError("each stage needs a name of its own")
    new = "-".join(re.findall(r"[^\W_]+", text.lower()))[:_LONGEST_ID]
    new = new if new and new not in _KEYWORDS else id_for(text)
    clause = re.compile(rf"(?<!\S){re.escape(name)} is {re.escape(old)}(?!\S)")

    def change(word: Reference) -> Reference:
        is_condition = isinstance(word, ConditionText)
        return ConditionText(clause.sub(f"{name} is {new}", word)) if is_condition else word

    roll = roll.replace(track=(*others[:at], new, *others[at:]))
    return scenario.replace(parts=_rewritten(scenario.parts | {name: roll}, change))


def with_new_area(scenario: Scenario, name: str = "") -> tuple[Scenario, str]:
    """Add an area that has still to be drawn, and give its id."""
    taken = {area.name for area in scenario.areas.values()}
    names = (f"{name or 'area'} {n}".removesuffix(" 1" if name else "") for n in count(1))
    area = Area(name=next(text for text in names if text not in taken))
    key = id_for(area.name, scenario.areas)
    return scenario.replace(areas=scenario.areas | {key: area}), key


def with_area(scenario: Scenario, key: str, area: Area) -> Scenario:
    """Change an area. If its id was made from its name, that follows a new name."""
    old, new = scenario.areas[key], key
    if area.name != old.name and key == id_for(old.name):
        new = id_for(area.name, scenario.areas.keys() - {key})

    def change(word: Reference) -> Reference:
        return AreaName(new) if isinstance(word, AreaName) and word == key else word

    areas = dict((new, area) if k == key else (k, other) for k, other in scenario.areas.items())

    def followed(zone: Zone) -> Zone:
        is_its = zone.area == key and zone.name == f"in {old.name}"
        return zone.replace(name=f"in {area.name}") if is_its else zone

    if area.name == old.name:
        return scenario.replace(areas=areas)
    sides = {k: s.replace(zones=tuple(map(followed, s.zones))) for k, s in scenario.sides.items()}
    parts, sides = _rewritten((scenario.parts, sides), change)
    return scenario.replace(areas=areas, parts=parts, sides=sides)


def without_area(scenario: Scenario, key: str) -> Scenario:
    """Any set-up zone in it goes too."""
    sides = {
        name: side.replace(zones=tuple(zone for zone in side.zones if zone.area != key))
        for name, side in scenario.sides.items()
    }
    return scenario.replace(
        sides=sides, areas={k: a for k, a in scenario.areas.items() if k != key}
    )


def with_set_up_in(scenario: Scenario, side_id: str, key: str, is_so: bool) -> Scenario:
    """Make an area the zone of all a side's units that have no other; or take its zones away."""
    side = scenario.sides[side_id]
    zones = [zone for zone in side.zones if zone.area != key and (zone.units or not is_so)]
    zones += [Zone(name=f"in {scenario.areas[key].name}", area=key)] * is_so
    return scenario.replace(sides=scenario.sides | {side_id: side.replace(zones=tuple(zones))})


def renamed(value: T, ids: Mapping[str, str]) -> T:
    """Give whatever some records name its new id, if it has one."""

    def change(word: Reference) -> Reference:
        return type(word)(" ".join(ids.get(each, each) for each in word.split()))

    return cast(T, _rewritten(value, change))


def areas_named_by(record: Frozen) -> list[str]:
    return list(dict.fromkeys(word for _, word in references(record) if isinstance(word, AreaName)))


def is_drawn(area: Area) -> bool:
    return bool(area.corners or area.near or area.road or area.terrain or area.bank)


def spot_name(board: Board, hex_: Hex) -> str:
    """What a file calls a hex: on an open table, its inches, if those lead back to it."""
    label = board.label(hex_)
    return label if board.scale and board.lookup(label) == hex_ else board.lasting_name(hex_)


def edge_spots(board: Board, edge: str) -> tuple[str, ...]:
    """The two ends of the table's north, south, east or west edge."""
    upright = {hex_: board.grid.upright(hex_.centre) for hex_ in board.terrain}

    def corner(east: int, south: int) -> str:
        return spot_name(
            board, max(upright, key=lambda h: east * upright[h][0] + south * upright[h][1])
        )

    far = 1 if edge in ("south", "east") else -1
    return tuple(
        corner(*((end, far) if edge in ("north", "south") else (far, end))) for end in (-1, 1)
    )


def _rewritten(value: Any, change: Callable[[Reference], Reference]) -> Any:
    if isinstance(value, Reference):
        return change(value)
    if isinstance(value, Frozen):
        return value.replace(**{k: _rewritten(v, change) for k, v in value.field_values().items()})
    if isinstance(value, dict):
        return {_rewritten(k, change): _rewritten(inner, change) for k, inner in value.items()}
    return tuple(_rewritten(inner, change) for inner in value) if type(value) is tuple else value


def middle(board: Board) -> Hex:
    """The hex nearest to the table's middle that a soldier can stand in."""
    centres = [hex_.centre for hex_ in board.terrain]
    x, y = ((min(axis) + max(axis)) / 2 for axis in zip(*centres, strict=True))
    rows = ((hex_, board.table[name]) for hex_, name in board.terrain.items())
    open_hexes = [hex_ for hex_, terrain in rows if terrain.soldier.entry == "open"]
    return min(open_hexes or board.terrain, key=lambda hex_: gap(hex_.centre, (x, y)))
