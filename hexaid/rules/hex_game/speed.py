"""How far a unit may go in this phase, and which abilities say so."""

from collections.abc import Iterator
from typing import NamedTuple

from hexaid.geometry.hexes import Hex
from hexaid.model.abilities import Effect
from hexaid.model.mechanisms import CardMechanism, UnitMechanism
from hexaid.rules.hex_game.effects import effects_on, strongest_on
from hexaid.rules.hex_game.field import Field


class Speed(NamedTuple):
    points: int
    by: tuple[Effect, ...] = ()
    """The abilities that bear on it."""

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(f"{effect.name}: {effect.says}" for effect in self.by))


def own_speed(field: Field, unit_id: str) -> Speed:
    """Its card's speed, less what harm has taken away."""
    return _in_its_condition(
        field, unit_id, Speed(field.card(unit_id).speed - _loss(field, unit_id))
    )


def phase_speed(field: Field, unit_id: str) -> Speed:
    """Its speed in this phase, with any help that it has."""
    unit, card, loss = field.units[unit_id], field.card(unit_id), _loss(field, unit_id)
    if field.phase and unit.has_attacked:
        speed = _rated(field, unit_id, "attack-and-move", loss)
    elif field.phase != "movement" and "assault-speed" in card.effects:
        speed = _rated(field, unit_id, "assault-speed")
    else:
        speed = Speed(max(0, card.speed - loss))
        if field.phase == "assault" and "move-and-attack" in card.effects:
            rush = _rated(field, unit_id, "move-and-attack", loss)
            speed = Speed(max(speed.points, rush.points), rush.by)
        least = strongest_on(field, unit_id, "least-speed")
        if least and least.amount > speed.points:
            speed = Speed(least.amount, (least,))
        if gains := effects_on(field, unit_id, "speed"):
            speed = Speed(speed.points + sum(gain.amount for gain in gains), (*speed.by, *gains))
    return _in_its_condition(field, unit_id, speed)


def vanguard_speed(field: Field, unit_id: str) -> Speed:
    return _in_its_condition(field, unit_id, _rated(field, unit_id, "vanguard"))


def rush_allowance(field: Field, unit_id: str) -> int:
    """What it may spend on a move in the assault phase, and still attack."""
    return _rated(field, unit_id, "move-and-attack", _loss(field, unit_id)).points


def leave_while_disrupted(field: Field, unit_id: str) -> Effect | None:
    """The ability by which it may move although it is disrupted, the freest first."""
    ways: list[UnitMechanism] = ["moves-disrupted", "closes-on-soldiers", "closes-on-nearest"]
    return next(filter(None, (strongest_on(field, unit_id, way) for way in ways)), None)


def hexes_not_closing(field: Field, unit_id: str, within: int) -> tuple[frozenset[Hex], str]:
    """The hexes round it that a disrupted unit may not enter, as it must close in; and why."""
    leave = leave_while_disrupted(field, unit_id) if field.units[unit_id].disrupted else None
    if not leave or leave.mechanism == "moves-disrupted" or not field.units[unit_id].hex:
        return frozenset(), ""
    here, quarry = field.hex(unit_id), list(_quarry(field, unit_id, leave))
    far = (h for h in here.within(within) if all(h.distance(q) >= here.distance(q) for q in quarry))
    whom = "an enemy soldier" if leave.mechanism == "closes-on-soldiers" else "the nearest enemy"
    return frozenset(far), f"is disrupted, and its {leave.name} lets it move only towards {whom}"


def _quarry(field: Field, unit_id: str, leave: Effect) -> Iterator[Hex]:
    here, enemies = field.hex(unit_id), field.enemies_of(field.units[unit_id].side)
    if leave.mechanism == "closes-on-soldiers":
        return (field.hex(k) for k in enemies if field.card(k).is_soldier)
    nearest = min((here.distance(field.hex(k)) for k in enemies), default=0)
    return (hex_ for hex_ in map(field.hex, enemies) if here.distance(hex_) == nearest)


def _loss(field: Field, unit_id: str) -> int:
    is_slowed = field.units[unit_id].damaged and field.card(unit_id).is_vehicle
    return field.ground.base.damaged_speed_loss if is_slowed else 0


def _rated(field: Field, unit_id: str, mechanism: CardMechanism, loss: int = 0) -> Speed:
    card = field.card(unit_id)
    return Speed(max(0, card.amount(mechanism) - loss), tuple(card.effects.get(mechanism, ())))


def _in_its_condition(field: Field, unit_id: str, speed: Speed) -> Speed:
    unit, card, points = field.units[unit_id], field.card(unit_id), max(0, speed.points)
    if bars := effects_on(field, unit_id, "cannot-move"):
        return Speed(0, tuple(bars))
    if unit.destroyed or unit.layer != "ground":
        return Speed(0)
    if not unit.disrupted:
        return Speed(points, speed.by)
    if not (leave := leave_while_disrupted(field, unit_id)):
        return Speed(0)
    return Speed(min(points, card.amount("disrupted-speed") or points), (*speed.by, leave))
