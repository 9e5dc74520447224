"""Why a unit may not move or attack just now. No reasons means that it may."""

from collections.abc import Iterator

from hexaid.game import arrivals, questions
from hexaid.game.deployment import to_set_up
from hexaid.game.pending import Moving
from hexaid.game.state import Position
from hexaid.model.abilities import SpecialAttack
from hexaid.model.clock import PhaseKind
from hexaid.model.units import Unit, use
from hexaid.rules.hex_game import mud
from hexaid.rules.hex_game.effects import effects_on
from hexaid.rules.hex_game.obstacles import obstructions, waivers
from hexaid.rules.hex_game.shots import can_fire_from_transport
from hexaid.rules.hex_game.speed import (
    Speed,
    hexes_not_closing,
    leave_while_disrupted,
    phase_speed,
    rush_allowance,
    vanguard_speed,
)
from hexaid.rules.hex_game.stacking import full_hexes
from hexaid.rules.hex_game.steps import Mover, Pace

_DEEDS: dict[tuple[PhaseKind, ...], str] = {
    ("movement", "assault"): "move",
    ("assault",): "attack",
    ("airstrike",): "make their air attacks",
    ("movement",): "board and leave transports",
}


def against_acting(view: Position, unit_id: str, *kinds: PhaseKind) -> Iterator[str]:
    """Whether it is this unit's phase. With no phases being kept, it always is."""
    side = view.units[unit_id].side
    if view.mode == "set-up":
        yield "the sides are still setting up"
    elif view.mode == "over":
        yield "the game is over"
    elif view.phase and (view.phase.kind not in kinds or view.acting_side != side):
        name, now = view.scenario.sides[side].name, questions.phase_name(view)
        yield f"the {name} {_DEEDS[kinds]} in their {' or '.join(kinds)} phase, and this is {now}"

    elif view.time.is_prelude and not view.field.card(unit_id).amount("vanguard"):
        yield "only units with Vanguard act before turn 1"


def against_moving(view: Position, unit_id: str, is_only_turning: bool = False) -> Iterator[str]:
    field, unit, name = view.field, view.units[unit_id], view.field.name(unit_id)
    card, moving = field.card(unit_id), _move_under_way(view, unit_id)
    if unit.layer != "ground":
        yield f"{name} is an {card.type}, and never moves"
    yield from against_acting(view, unit_id, "movement", "assault")
    if unit.aboard:
        yield f"{name} is a passenger"
    is_charging_on = moving and not moving.halted and card.has("unhalted")
    if unit.disrupted and not (is_charging_on or leave_while_disrupted(field, unit_id)):
        yield f"{name} is disrupted"
    if unit.is_stuck:
        yield from _against_winching(view, unit_id)
    if not moving:
        yield from bars_to_moving(view, unit_id)
    if view.mode != "play":
        return
    may_follow_attack = card.amount("attack-and-move") or (
        is_only_turning and effects_on(field, unit_id, "turns-after-attack")
    )
    if unit.has_attacked and not may_follow_attack:
        yield f"{name} has attacked in this phase"
    elif "move" in unit.this_phase and (not moving or moving.halted):
        yield f"{name} has had its move"
    if "clear" in unit.this_phase:
        yield f"{name} has ended its phase with its Demolitions"
    if "spot" in unit.this_turn and card.has("spots-only-at-rest") and field.phase == "assault":
        yield f"{name} has spotted in this {'phase' if 'spot' in unit.this_phase else 'turn'}"
    if card.has("fighting-platform") and any(
        view.units[rider].has_attacked for rider in field.passengers(unit_id)
    ):
        yield f"its passenger has fired, so {name} must stay put"


def bars_to_moving(view: Position, unit_id: str) -> Iterator[str]:
    """The refusal of each ability, and of each special rule, that keeps a unit where it is."""
    yield from view.bars(unit_id)
    for bar in effects_on(view.field, unit_id, "cannot-move"):
        yield f"{view.field.name(unit_id)} {bar.clause.refusal}"


def against_firing_phase(view: Position, unit_id: str) -> Iterator[str]:
    """Whether it is the phase in which this unit attacks."""
    is_aircraft = view.units[unit_id].layer == "air"
    return against_acting(view, unit_id, "airstrike" if is_aircraft else "assault")


def against_attacking(view: Position, unit_id: str, using: str | None = None) -> Iterator[str]:
    """`using` names a special attack, in place of its ordinary one."""
    field, unit, name = view.field, view.units[unit_id], view.field.name(unit_id)
    special = field.card(unit_id).special_attacks.get(using) if using else None
    if unit.layer == "obstacle":
        yield f"{name} is an obstacle"
    yield from against_firing_phase(view, unit_id)
    if unit.aboard and not can_fire_from_transport(field, unit_id):
        yield f"{name} cannot fire from its transport"
    if view.ground.ford and mud.is_busy_recovering(field, unit_id):
        yield f"{name} is taken up with a recovery"
    if using and (not special or (special.once_a_game and use(using) in unit.this_game)):
        yield f"{name} has no {using} left"
    if view.mode != "play":
        return
    if using and special and special.extra:
        yield from _against_extra_attack(unit, name, using, special)
    elif unit.this_phase.count("attack") >= field.card(unit_id).shots:
        yield f"{name} has had its attack"
    if "move" in unit.this_phase and not _may_attack_after_moving(view, unit_id, special):
        yield f"{name} has moved in this phase"
    if "be-left" in unit.this_phase:
        yield f"{name} was taken up with a recovery in this phase"
    if "winch" in unit.this_phase:
        yield f"{name} has winched in this phase"
    if "clear" in unit.this_phase:
        yield f"{name} has ended its phase with its Demolitions"
    if unit.aboard and "move" in view.units[unit.aboard].this_phase:
        yield f"{name}'s transport has moved in this phase"


def attacks_left(view: Position, unit_id: str) -> list[str | None]:
    """The attacks that it may make now: None for its ordinary one, and the scarcest last."""
    if not (view.units[unit_id].in_play and view.ground.combat):
        return []
    specials = view.field.card(unit_id).special_attacks
    named = sorted(specials, key=lambda k: (specials[k].once_a_game, not specials[k].extra))
    return [k for k in (None, *named) if not any(against_attacking(view, unit_id, k))]


def _against_extra_attack(
    unit: Unit, name: str, using: str, special: SpecialAttack
) -> Iterator[str]:
    if use(using) in unit.this_phase:
        yield f"{name} has used its {using} in this phase"
    has_moved = special.after == "move-or-attack" and "move" in unit.this_phase
    if special.after and not (has_moved or "attack" in unit.this_phase):
        first = "its main attack" if special.after == "attack" else "moving or attacking"
        yield f"{name} has its {using} only after {first}"


def _may_attack_after_moving(view: Position, unit_id: str, special: SpecialAttack | None) -> bool:
    unit = view.units[unit_id]
    if unit.charge or (special and special.after == "move-or-attack"):
        return True
    return "outrun" not in unit.this_phase and rush_allowance(view.field, unit_id) > 0


def free_winchers(view: Position, unit_id: str) -> list[str]:
    return [
        k for k in mud.winchers(view.field, unit_id) if "attack" not in view.units[k].this_phase
    ]


def _against_winching(view: Position, unit_id: str) -> Iterator[str]:
    name = view.field.name(unit_id)
    if not free_winchers(view, unit_id):
        yield f"{name} is stuck, and no winch is free in its hex"
    elif "be-winched" in view.units[unit_id].this_turn:
        yield f"{name} has had its one try with the winch this turn"


def mover_now(view: Position, unit_id: str) -> Mover:
    """The unit with all that bears on its next step: the phase, the mud, the crowd, its points."""
    field, unit, moving = view.field, view.units[unit_id], _move_under_way(view, unit_id)
    card, speed = field.card(unit_id), _speed(view, unit_id)
    points = moving.speed if moving else speed.points
    kept_from, why = hexes_not_closing(field, unit_id, points + card.amount("road-speed") + 1)
    has_reroll = "reroll" not in unit.this_turn and "keep-reroll" not in unit.this_phase
    return Mover.of(
        card,
        name=field.name(unit_id),
        side=unit.side,
        speed=points,
        surveyed=mud.surveyed_hexes(field, unit.side, unit_id),
        pace=moving.pace if moving else Pace(),
        full=full_hexes(field, unit_id),
        barred=unit.barred,
        too_dear=frozenset(moving.too_dear if moving else ()),
        mired_towards=unit.mud.across if unit.mud else None,
        obstructions=obstructions(field, card),
        reroll=card.name_of("rerolls-moves") if card.has("rerolls-moves") and has_reroll else "",
        kept_from=frozenset() if unit.charge else kept_from,
        why_kept=why,
        notes=(*speed.notes, *waivers(field, card)),
    )


def speed_now(view: Position, unit_id: str) -> int:
    """In this phase, and with any leader that it has."""
    moving = _move_under_way(view, unit_id)
    return moving.speed if moving else _speed(view, unit_id).points


def _speed(view: Position, unit_id: str) -> Speed:
    return (vanguard_speed if view.time.is_prelude else phase_speed)(view.field, unit_id)


def _move_under_way(view: Position, unit_id: str) -> Moving | None:
    return view.moving if view.moving and view.moving.unit == unit_id else None


def can_move(view: Position, unit_id: str) -> bool:
    if not view.units[unit_id].in_play or any(against_moving(view, unit_id)):
        return False
    return view.field.card(unit_id).speed > 0 or speed_now(view, unit_id) > 0


def can_attack(view: Position, unit_id: str) -> bool:
    return bool(attacks_left(view, unit_id))


def yet_to_act(view: Position) -> list[str]:
    """The acting side's units that have still to be placed, or to take their turn in this phase."""
    own = {k: unit for k, unit in view.units.items() if unit.side == view.acting_side}
    if view.mode == "set-up":
        return to_set_up(view, view.acting_side)
    if not view.table.has_unit_rules:
        return []  # The players keep track of that.
    due = set(arrivals.due_to_arrive(view))
    return [
        k
        for k, unit in own.items()
        if k in due or ("move" not in unit.this_phase and can_move(view, k)) or can_attack(view, k)
    ]
