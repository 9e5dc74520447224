"""What a unit, or the side whose choice is pending, could do now."""

from collections.abc import Iterator, Mapping
from itertools import chain

from hexaid.game import permissions
from hexaid.game.command import Order, command_kinds
from hexaid.game.state import Position, View
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.cards import Card
from hexaid.rules.hex_game.density import waits_on_dice
from hexaid.rules.hex_game.engagement import Engagement
from hexaid.rules.hex_game.reach import Reach, reach
from hexaid.rules.hex_game.shots import Shot, aiming_lines, deciding_lines, plan_shot
from hexaid.rules.hex_game.sight import Sight, dice_needed
from hexaid.rules.parts.exit import Exit


def destinations(view: View, unit_id: str) -> dict[Hex, Reach]:
    """Where it could get to, leaving aside whether it is its turn."""
    if not view.units[unit_id].on_ground:
        return {}
    return reach(view.ground, permissions.mover_now(view, unit_id), view.field.hex(unit_id))


def shots(view: View, unit_id: str) -> list[Shot]:
    """Its usual shot at each enemy, leaving aside whether it is its turn; the nearest first."""
    field, unit = view.field, view.units[unit_id]
    if not (unit.in_play and view.ground.combat) or unit.layer == "obstacle":
        return []
    enemies = sorted(
        field.targets_of(unit.side), key=lambda k: field.hex(k).distance(field.hex(unit_id))
    )
    return [usual_shot(view, unit_id, enemy) for enemy in enemies]


def usual_shot(view: Position, unit_id: str, target: str) -> Shot:
    """Its ordinary attack; or, where that cannot be made or cannot hit, a special one that can."""
    if not view.field.card(unit_id).special_attacks:
        return plan_shot(view.field, unit_id, target)
    if not (found := open_shots(view, unit_id, target)):
        using = next(iter(permissions.attacks_left(view, unit_id)), None)
        return plan_shot(view.field, unit_id, target, using)
    return next((shot for shot in found if shot.attacks[0].blow.can_hit), found[0])


def open_shots(view: Position, unit_id: str, target: str) -> list[Shot]:
    """Each attack that a unit may make on a target now."""
    left = permissions.attacks_left(view, unit_id)
    planned = (plan_shot(view.field, unit_id, target, using) for using in left)
    return [shot for shot in planned if not shot.objections]


def special_orders(view: View, unit_id: str) -> list[Order]:
    """All that the rules allow it now, other than moving, turning and firing."""
    if not view.units[unit_id].in_play:
        return []
    kinds = (kind for kind in command_kinds().values() if issubclass(kind, Order))
    offered = (order for kind in kinds for order in kind.offers(view, unit_id))
    allowed = (order for order in offered if not any(order.objections(view)))
    return sorted(allowed, key=lambda order: order.sort_key(view))


def follow_ups(view: View, unit_id: str) -> list[Order]:
    """What it may still do once it has moved or fired: lay smoke, clear an obstacle, or leave."""
    has_any = has_follow_ups(view.field.card(unit_id)) or view.scenario.part(Exit)
    return special_orders(view, unit_id) if has_any else []


def has_follow_ups(card: Card) -> bool:
    return card.has("smoke-screen") or card.has("clears-obstacles")


def firers_with_targets(view: View) -> dict[str, list[Shot]]:
    """The acting side's units that may attack and have something to fire at."""
    own = (k for k, unit in view.units.items() if unit.side == view.acting_side)
    armed = (unit_id for unit_id in own if permissions.can_attack(view, unit_id))
    found = {k: [shot for shot in shots(view, k) if not shot.objections] for k in armed}
    return {unit_id: possible for unit_id, possible in found.items() if possible}


def density_due(view: View) -> list[Hex]:
    """As `density_for` all the acting side's shots, but it plans only those that may need a die."""
    found: dict[Hex, None] = {}
    for line, unit_id, target in sorted(_unrolled_lines(view), key=lambda item: item[0].range):
        missing = dict.fromkeys(dice_needed([line]))
        if not missing.keys() <= found.keys() and permissions.can_attack(view, unit_id):
            shot = usual_shot(view, unit_id, target)
            found |= missing if not shot.objections and shot.aim == "unrolled" else {}
    return list(found)


def _unrolled_lines(view: View) -> Iterator[tuple[Sight, str, str]]:
    """Each line that dice could still decide, with the firer and the target that it is for."""
    field, ground, side = view.field, view.ground, str(view.acting_side)
    targets = [(k, field.hex(k)) for k in field.targets_of(side)]
    is_open = LazyDict[Hex, list[str]](
        lambda here: [k for k, there in targets if waits_on_dice(ground, here, there)]
    )
    for unit_id, unit in view.units.items() if ground.cloud and ground.combat else ():
        if unit.side == side and unit.hex and unit.in_play:
            is_directed = field.card(unit_id).has("indirect-fire")
            for target in dict(targets) if is_directed else is_open[unit.hex]:
                lines = aiming_lines(Engagement(field, unit_id, target))
                yield from ((line, unit_id, target) for line in lines if line.verdict == "unrolled")


def density_for(view: View, firers: Mapping[str, list[Shot]]) -> list[Hex]:
    """Every density die that these shots could need."""
    possible = chain.from_iterable(firers.values())
    lines = (line for shot in possible for line in deciding_lines(shot))
    return dice_needed(list(lines)) if view.ground.cloud else []
