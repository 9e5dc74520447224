"""Defensive fire: at a unit that steps past, and at an aircraft that is placed nearby."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.attack import Attack
from hexaid.rules.hex_game.blows import halts, harm_odds
from hexaid.rules.hex_game.effects import strongest_on
from hexaid.rules.hex_game.engagement import Engagement
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.shots import Shot, can_fire_from_transport, plan_shot


class Opening(NamedTuple):
    """A defensive shot, at the mover in one of its step's two hexes."""

    hex: Hex
    shot: Shot
    by: str = ""
    """The ability without which there would be no such shot."""


def openings(field: Field, mover: str, origin: Hex) -> Iterator[Opening]:
    """The defensive shots that could do something at a step just made, whoever has fired."""
    moving, is_flying = field.units[mover], field.card(mover).is_aircraft
    beside = {origin, *origin.neighbours()}
    for firer, unit in field.units.items():
        if (unit.hex not in beside and not is_flying) or unit.side == moving.side:
            continue
        if not _is_fit_to_react(field, firer):
            continue
        spots = _at_aircraft if is_flying else _at_a_step
        for hex_, by in spots(Engagement(field, firer, mover, defensive=True), origin):
            shot = plan_shot(field.with_unit_in(mover, hex_), firer, mover, defensive=True)
            is_smoked_out = (
                shot.sight.smoke and field.ground.rulings["defensive-fire-in-smoke"] == "never"
            )
            if not (shot.objections or is_smoked_out) and shot.attacks[0].blow.can_hit:
                yield Opening(hex_, shot, by)


def halt_chance(shot: Shot, attack: Attack | None = None) -> Fraction:
    """The chance that defensive fire, once it sees, disrupts the mover or an `attack`'s target."""
    attack = attack or shot.attacks[0]
    is_fanatic = attack.fire.victim.has("fanatic")
    odds = harm_odds(attack.blow).items()
    stops = sum((p for h, p in odds if (h.is_killed if is_fanatic else halts(h))), Fraction())
    return 1 - (1 - stops) ** shot.fire.firer.shots


def _is_fit_to_react(field: Field, firer: str) -> bool:
    unit = field.units[firer]
    if not unit.in_play or unit.disrupted or unit.hidden or unit.layer == "obstacle":
        return False
    can_fire = not unit.aboard or can_fire_from_transport(field, firer)
    return can_fire and "be-suppressed" not in unit.this_turn


def _at_aircraft(fire: Engagement, _: Hex) -> Iterator[tuple[Hex, str]]:
    antiair = strongest_on(fire.field, fire.attacker, "antiair")
    if antiair and fire.range <= antiair.amount:
        yield fire.field.hex(fire.target), antiair.name


def _at_a_step(fire: Engagement, origin: Hex) -> Iterator[tuple[Hex, str]]:
    """Yield the hexes in which a unit beside a step's start may fire, each with any ability."""
    if fire.firer.is_aircraft:
        return
    by = ""
    if fire.firer.is_vehicle and fire.victim.is_soldier:
        if not (alert := fire.strongest("reacts-to-soldiers")):
            return
        by = alert.name
    if fire.range <= 1:
        yield from ((hex_, by) for hex_ in (fire.field.hex(fire.target), origin))
    elif watchful := fire.strongest("reacts-to-leaving"):
        yield origin, watchful.name
