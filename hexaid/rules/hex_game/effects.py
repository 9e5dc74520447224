"""Which abilities bear on a unit as things stand: its own, and the auras that reach it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from hexaid.model.abilities import Effect
from hexaid.model.mechanisms import Mechanism, UnitCondition, UnitMechanism
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.sight import look

_FAST = 3

ShotTest = Callable[[str, str | None], bool]
"""Whether a condition about a shot holds, given the unit whose aura asks."""


class Modifier(NamedTuple):
    """A number that goes into a sum, and why."""

    reason: str
    value: int


def total(terms: Iterable[Modifier]) -> int:
    return sum(term.value for term in terms)


def effects_on(field: Field, unit_id: str, mechanism: UnitMechanism) -> Sequence[Effect]:
    """List what abilities put into a mechanism that needs no shot."""
    if mechanism not in field.card(unit_id).effects and mechanism not in field.gifts:
        return ()
    return [effect for effect, _ in applying(field, unit_id, mechanism, lambda *_: False)]


def strongest_on(field: Field, unit_id: str, mechanism: UnitMechanism) -> Effect | None:
    return max(effects_on(field, unit_id, mechanism), key=lambda e: e.amount, default=None)


def applying(
    field: Field, unit_id: str, mechanism: Mechanism, shot_test: ShotTest
) -> list[tuple[Effect, str | None]]:
    """List the effects whose conditions hold, each with the unit whose aura it is, if any."""

    def holds(condition: str, giver: str | None) -> bool:
        test = UNIT_CONDITIONS.get(cast(UnitCondition, condition))
        return test(field, unit_id) if test else shot_test(condition, giver)

    found: dict[str, tuple[Effect, str | None]] = {}
    for effect, giver in _candidates(field, unit_id, mechanism):
        is_wanted = all(holds(name, giver) for name in effect.clause.when)
        if is_wanted and not any(holds(name, giver) for name in effect.clause.unless):
            found.setdefault(effect.origin, (effect, giver))
    return list(found.values())


def _candidates(
    field: Field, unit_id: str, mechanism: Mechanism
) -> Iterator[tuple[Effect, str | None]]:
    for effect in field.card(unit_id).effects.get(mechanism, ()):
        yield effect, None
    for giver, effect in field.gifts.get(mechanism, ()):
        if _reaches(field, giver, effect, unit_id):
            yield effect, giver


def _reaches(field: Field, giver: str, effect: Effect, unit_id: str) -> bool:
    """A near aura is a commander's: it stops while he is disrupted, and works from a transport."""
    aura, source, unit = effect.aura, field.units[giver], field.units[unit_id]
    assert aura
    if (source.side != unit.side) != aura.enemies:
        return False
    if isinstance(aura.within, int):
        is_near = unit.hex is not None and field.hex(giver).distance(unit.hex) <= aura.within
        if source.disrupted or giver == unit_id or not is_near:
            return False
    return all(UNIT_CONDITIONS[name](field, unit_id) for name in aura.to)


def terrain_under(field: Field, unit_id: str) -> str | None:
    hex_ = field.units[unit_id].hex
    return field.ground.board.terrain.get(hex_) if hex_ else None


def _is_in_the_open(field: Field, unit_id: str) -> bool:
    terrain = field.ground.board.table.get(terrain_under(field, unit_id) or "")
    return terrain is not None and terrain.cover == "no" and terrain.soldier.entry == "open"


def _others(field: Field, unit_id: str, within: int, friends: bool) -> Iterator[str]:
    """Yield the friends, or else the enemies, that close to a unit. Passengers count."""
    unit = field.units[unit_id]
    for other_id, other in field.units.items() if unit.hex else ():
        is_sought = other_id != unit_id and (other.side == unit.side) == friends and other.in_play
        if is_sought and field.hex(other_id).distance(field.hex(unit_id)) <= within:
            yield other_id


def _has_soldier_near(field: Field, unit_id: str, within: int, friends: bool = False) -> bool:
    """A friend counts only if it has a printed speed of 1."""
    afoot = (k for k in _others(field, unit_id, within, friends) if field.units[k].on_ground)
    return any(c.is_soldier and (c.speed == 1 or not friends) for c in map(field.card, afoot))


def _is_beside_commander(field: Field, unit_id: str) -> bool:
    return any(field.card(k).has("commander") for k in _others(field, unit_id, 1, friends=True))


def _is_with_antiair(field: Field, unit_id: str) -> bool:
    cards = map(field.card, _others(field, unit_id, 0, friends=True))
    return any(not e.clause.when for card in cards for e in card.effects.get("antiair", ()))


def _sees_enemy(field: Field, unit_id: str) -> bool:
    unit = field.units[unit_id]
    enemies = field.enemies_of(unit.side) if unit.on_ground else ()
    lines = (look(field.ground, field.hex(unit_id), field.hex(k)) for k in enemies)
    return any(line.verdict == "seen" for line in lines)


def _has_enemy_lost_a_unit(field: Field, unit_id: str) -> bool:
    side, units = field.units[unit_id].side, field.units.values()
    return any(u.side != side and u.destroyed and 0 < u.lost_on == field.turn - 1 for u in units)


def _has_fired(deeds: Iterable[str]) -> bool:
    return not {"attack", "extra-attack", "defensive-fire"}.isdisjoint(deeds)


UNIT_CONDITIONS: dict[UnitCondition, Callable[[Field, str], bool]] = {
    "soldier": lambda f, k: f.card(k).is_soldier,
    "vehicle": lambda f, k: f.card(k).is_vehicle,
    "aircraft": lambda f, k: f.card(k).is_aircraft,
    "artillery": lambda f, k: f.card(k).has("artillery"),
    "on-foot": lambda f, k: f.card(k).has("on-foot"),
    "paratrooper": lambda f, k: f.card(k).has("paratrooper"),
    "fast": lambda f, k: f.card(k).speed >= _FAST,
    "disrupted": lambda f, k: f.units[k].disrupted,
    "damaged": lambda f, k: f.units[k].damaged,
    "has-moved": lambda f, k: "travel" in f.units[k].this_game,
    "has-attacked": lambda f, k: _has_fired(f.units[k].this_game),
    "has-attacked-ground": lambda f, k: "attack-ground" in f.units[k].this_game,
    "attacked-this-turn": lambda f, k: _has_fired(f.units[k].this_turn),
    "in-clear": _is_in_the_open,
    "in-forest": lambda f, k: terrain_under(f, k) == "forest",
    "in-marsh": lambda f, k: terrain_under(f, k) == "marsh",
    "in-town": lambda f, k: terrain_under(f, k) == "town",
    "in-water": lambda f, k: terrain_under(f, k) == "pond",
    "on-hill": lambda f, k: terrain_under(f, k) == "hill",
    "beside-commander": _is_beside_commander,
    "beside-slow-soldier": lambda f, k: _has_soldier_near(f, k, 1, friends=True),
    "beside-enemy-soldier": lambda f, k: _has_soldier_near(f, k, 1),
    "near-enemy-soldier": lambda f, k: _has_soldier_near(f, k, 2),
    "with-antiair": _is_with_antiair,
    "sees-enemy": _sees_enemy,
    "enemy-lost-a-unit": _has_enemy_lost_a_unit,
    "movement-phase": lambda f, _: f.phase == "movement",
    "assault-phase": lambda f, _: f.phase == "assault",
}
