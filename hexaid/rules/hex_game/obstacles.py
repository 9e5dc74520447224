"""Obstacles: where they may go, and what they ask of the units that meet them."""

from collections.abc import Iterator

from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.cards import Card
from hexaid.model.mechanisms import CardMechanism
from hexaid.rules.hex_game.crossings import Hazard, Obstruction
from hexaid.rules.hex_game.field import Field


def lies_on_hexside(card: Card) -> bool:
    return card.is_obstacle and card.amount("hinders-soldiers") > 0


def obstructions(field: Field, card: Card) -> frozenset[Obstruction]:
    """The rolls that the obstacles on the map ask of a kind of unit. An AVRE makes none."""
    if not field.obstacles or card.has("avre"):
        return frozenset()
    return frozenset(found for k in field.obstacles for found in _rolls_of(field, k, card))


def waivers(field: Field, card: Card) -> list[str]:
    """A sentence for the ability, if there is one, by which a kind of unit makes no such rolls."""
    name = card.name_of("avre") if field.obstacles else ""
    return [f"{name}: it removes the obstacles on its path, with no roll."] if name else []


def _rolls_of(field: Field, obstacle: str, mover: Card) -> Iterator[Obstruction]:
    card, where = field.card(obstacle), field.units[obstacle].hexside or field.hex(obstacle)
    hinders: CardMechanism = "hinders-vehicles" if mover.is_vehicle else "hinders-soldiers"
    if needs := card.amount(hinders):
        yield Obstruction(where, Hazard("obstacle", card.name_of(hinders), needs))
    if (needs := card.amount("mines")) and not mover.has("fanatic"):
        yield Obstruction(where, Hazard("mines", card.name_of("mines"), needs))


def mines_in(field: Field, card: Card, hex_: Hex) -> Hazard | None:
    """The roll that a kind of unit makes for stopping in a hex."""
    found = (h for where, h in obstructions(field, card) if h.kind == "mines" and where == hex_)
    return next(found, None)


def obstacle_at(field: Field, where: Hex | Hexside) -> str | None:
    units = field.units
    return next((k for k in field.obstacles if (units[k].hexside or units[k].hex) == where), None)


def obstacles_round(field: Field, hex_: Hex) -> list[str]:
    """Those in a hex, and on its sides."""
    places: tuple[Hex | Hexside, ...] = (hex_, *field.ground.board.sides_of(hex_))
    return list(filter(None, (obstacle_at(field, where) for where in places)))


def occupants(field: Field) -> Iterator[tuple[str, str | None]]:
    """Yield each pillbox, and who has it now. The first soldier to come has it until leaving."""
    for pillbox in (k for k in field.obstacles if field.card(k).amount("shelter")):
        there = [k for k in field.near(field.hex(pillbox)) if field.card(k).is_soldier]
        holder = field.units[pillbox].occupant
        yield pillbox, holder if holder in there else next(iter(there), None)
