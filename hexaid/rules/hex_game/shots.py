"""Whether one unit can fire at another, how it aims, and whom the shot hits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from hexaid.geometry.hexes import Hex
from hexaid.model.nations import nation_key
from hexaid.rules.hex_game.attack import Attack, band, plan_attack
from hexaid.rules.hex_game.engagement import LONG, Engagement, spotting_line
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.sight import Sight, blind_shot, from_the_air, look, through_one_hex

Aim = Literal["direct", "indirect", "unrolled", "blind", "hidden"]

_DIRECTING_NATION, _DIRECTING_RANGE = "us", 4
"""Whose commanders direct Improved Indirect Fire, and from how near."""


@dataclass(frozen=True)
class Shot:
    fire: Engagement
    aim: Aim
    sight: Sight
    """The line that decides: the spotter's, if there is one."""
    spotter: str | None
    attacks: tuple[Attack, ...]
    """At the target first, then at whatever else is caught. Empty if there are no dice to throw."""
    objections: tuple[str, ...]

    @property
    def attacker(self) -> str:
        return self.fire.attacker

    @property
    def target(self) -> str:
        return self.fire.target

    @property
    def using(self) -> str | None:
        return self.fire.using

    @property
    def missing_dice(self) -> list[Hex]:
        return self.sight.smoke.missing if self.aim == "unrolled" and self.sight.smoke else []

    @property
    def spotters(self) -> list[str]:
        """The units that spot for it: for indirect fire, or for an aircraft."""
        given = self.fire.given("dice") if self.fire.firer.is_aircraft else ()
        helping = (giver for effect, giver in given if "giver-spots" in effect.clause.when)
        return list(filter(None, (self.spotter, *helping)))

    @property
    def notes(self) -> list[str]:
        """A sentence for each ability that bears on it, beside the terms of its sums."""
        return [*_aiming_notes(self), *(self.attacks[0].notes if self.attacks else ())]


def plan_shot(
    field: Field, attacker: str, target: str, using: str | None = None, defensive: bool = False
) -> Shot:
    key = attacker, target, using, defensive
    if key not in field.planned:
        field.planned[key] = _planned(field, *key)
    return cast(Shot, field.planned[key])


def _planned(field: Field, attacker: str, target: str, using: str | None, defensive: bool) -> Shot:
    fire = Engagement(field, attacker, target, None, False, using, defensive)
    aim, sight, spotter = _aim(fire)
    fire = Engagement(field, attacker, target, band(fire), aim == "blind", using, defensive)
    objections = list(_objections(fire))
    if aim == "hidden":
        objections.append(f"{field.name(attacker)} cannot see {field.name(target)}")
    used = fire if fire.band is not None else fire._replace(band=LONG)
    if not (first := plan_attack(used)):
        objections.append(f"{field.name(attacker)} has no dice against that at this range")
        return Shot(fire, aim, sight, spotter, (), tuple(objections))
    others = (k for k in _also_caught(fire) if k not in (target, attacker))
    attacks = (first, *filter(None, (plan_attack(used._replace(target=k)) for k in others)))
    return Shot(fire, aim, sight, spotter, attacks, tuple(objections))


def deciding_lines(shot: Shot) -> list[Sight]:
    """Every line that could still give the shot its aim: the firer's own, and its spotters'."""
    return aiming_lines(shot.fire) if shot.aim == "unrolled" else []


def aiming_lines(fire: Engagement) -> list[Sight]:
    return [_own_line(fire), *(sight for _, sight in _spotted(fire))]


def can_fire_from_transport(field: Field, unit_id: str) -> bool:
    transport = field.units[unit_id].aboard
    is_platform = transport is not None and field.card(transport).has("fighting-platform")
    return is_platform and not field.card(unit_id).has("artillery")


def _also_caught(fire: Engagement) -> list[str]:
    """Everyone whom a shot at a hex rolls against. A salvo spares passengers."""
    field, hex_ = fire.field, fire.field.hex(fire.target)
    if fire.using and fire.given("salvo"):
        return list(field.near(hex_, within=1))
    has_blast = fire.firer.has("blast") and not fire.victim.is_aircraft
    return [*field.near(hex_), *field.passengers_in(hex_)] if has_blast else []


def _own_line(fire: Engagement) -> Sight:
    ground = fire.field.ground
    sight = look(ground, fire.field.hex(fire.attacker), fire.field.hex(fire.target))
    if fire.firer.is_aircraft or fire.victim.is_aircraft:
        return from_the_air(ground, sight)
    return (
        through_one_hex(ground, sight) if sight.obstacles and fire.given("sees-through") else sight
    )


def _aim(fire: Engagement) -> tuple[Aim, Sight, str | None]:
    own = _own_line(fire)
    if own.verdict == "seen":
        return "direct", own, None
    spotted = [] if fire.defensive else list(_spotted(fire))
    for spotter, sight in spotted:
        if sight.verdict == "seen":
            return "indirect", sight, spotter
    for eyes, sight in [(None, own), *spotted]:
        if sight.verdict == "unrolled":
            return "unrolled", sight, eyes
    blind = blind_shot(fire.field.ground, own)
    is_heard = fire.victim.is_vehicle and "travel" in fire.field.units[fire.target].this_turn
    is_blind = blind and blind.is_allowed and is_heard and not fire.defensive
    return "blind" if is_blind else "hidden", own, None


def _spotted(fire: Engagement) -> Iterator[tuple[str, Sight]]:
    """Each unit that could direct the attacker's fire, with its line to the target."""
    if not (fire.firer.has("indirect-fire") and fire.victim.is_soldier):
        return
    field, side = fire.field, fire.field.units[fire.attacker].side
    for unit_id in field.able("spotter", side):
        if line := spotting_line(field, unit_id, fire.target):
            yield unit_id, line
    for k in field.able("commander", side) if fire.firer.has("directed-by-commanders") else ():
        line = look(field.ground, field.hex(k), field.hex(fire.target))
        if nation_key(field.card(k).nation) == _DIRECTING_NATION and line.range <= _DIRECTING_RANGE:
            yield k, line


def _objections(fire: Engagement) -> Iterator[str]:
    field, unit, target = fire.field, fire.field.units[fire.attacker], fire.field.units[fire.target]
    firer, victim = field.name(fire.attacker), field.name(fire.target)
    if target.aboard and (fire.defensive or not field.is_exposed(fire.target)):
        yield f"{victim} is a passenger, and cannot be targeted"
    if target.layer == "obstacle":
        yield f"{victim} is an obstacle, and cannot be fired at"
    elif target.side == unit.side:
        yield f"{victim} is on the same side"
    if fire.band is None:
        limits = (e for e in fire.effects("most-range") if fire.range > e.amount)
        why = next((f", since {firer} has {limit.name}" for limit in limits), "")
        yield f"{victim} is out of range{why}"
    if fire.using and target.layer == "air" and fire.has_special_dice:
        yield f"{firer} cannot aim its {fire.using} at an aircraft"
    if unit.charge and not (fire.defensive or (fire.is_same_hex and target.layer == "ground")):
        yield f"{firer} has made its {unit.charge[0]}, and attacks only on the ground in that hex"
    yield from (f"{firer} {e.clause.refusal}" for e, _ in fire.given("cannot-fire"))
    yield from (f"{victim} {e.clause.refusal}" for e, _ in fire.given("cannot-be-fired-at"))


def _aiming_notes(shot: Shot) -> Iterator[str]:
    fire, field = shot.fire, shot.fire.field
    if shot.spotter:
        yield f"{fire.firer.name_of('indirect-fire')}: {field.name(shot.spotter)} spots for it."
    elif not shot.sight.obstacles and look(field.ground, *shot.sight[:2]).obstacles:
        optics = fire.strongest("sees-through")
        yield f"{optics.name}: {optics.says}" if optics else "Terrain never hides from an aircraft."
    if (recon := fire.firer.name_of("sees-camouflage")) and any(
        "seen-through" in e.clause.unless for e in fire.victim.effects.get("cannot-be-fired-at", ())
    ):
        yield f"{recon}: it sees through camouflage at medium range."
    ridden, platform = field.units[fire.target].aboard, field.units[fire.attacker].aboard
    if ridden and (ability := field.card(ridden).name_of("exposes-passengers")):
        yield f"{ability}: the passenger can be attacked."
    if platform and (ability := field.card(platform).name_of("fighting-platform")):
        yield f"{ability}: it fires from {field.name(platform)}."
