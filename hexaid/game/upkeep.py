"""What happens by itself as phases begin and end."""

from collections.abc import Sequence
from typing import Literal

from hexaid.dice.rolls import Total
from hexaid.errors import InputError
from hexaid.game import overstacking
from hexaid.game.act import Act, change, put
from hexaid.geometry.hexes import Hex
from hexaid.model.clock import PhaseKind
from hexaid.model.log import Entry
from hexaid.rules.hex_game import mud
from hexaid.rules.hex_game.blows import Harm
from hexaid.rules.hex_game.effects import strongest_on
from hexaid.rules.hex_game.hits import harmed

_MUST_PART = "It and its helper must part in their next movement phase."


def end_phase(act: Act, side: str, kind: PhaseKind, victims: Sequence[str] = ()) -> None:
    """Deal the hits for overstacking, on the `victims` picked for them; then go on recovering."""
    field = act.state.field
    for hex_ in overstacking.hexes_hit(act.state, side, kind):
        victim = overstacking.victim(act.state, side, hex_, victims)
        put(act, victim, harmed(field.units[victim], field.card(victim), Harm(hits=1)))
        where = field.ground.board.label(hex_)
        _news(act, f"{where} is overstacked: {field.name(victim)} takes a hit.")
    own = [k for k, unit in act.state.units.items() if unit.side == side and unit.in_play]
    for unit_id in own:
        if kind == "movement" and (parting := act.state.units[unit_id].parting):
            change(act, unit_id, parting=parting - 1)
        _recover(act, unit_id)
        if "screen" in act.state.units[unit_id].this_phase and act.state.mode == "play":
            lay_screen(act, unit_id)
    if kind == "movement":
        rally(act, side, "rallies-last")


def rally(act: Act, side: str, when: Literal["rallies-first", "rallies-last"]) -> None:
    """Lift the disruption of those that shed it as their movement phase starts, or ends."""
    field = act.state.field
    for unit_id, unit in field.units.items():
        is_down = unit.disrupted and unit.side == side and unit.in_play
        if is_down and (effect := strongest_on(field, unit_id, when)):
            change(act, unit_id, disrupted=False, stays_disrupted=False)
            _news(act, f"{effect.name}: {field.name(unit_id)} is no longer disrupted.")


def lay_screen(act: Act, unit_id: str) -> None:
    field, hex_ = act.state.field, act.state.field.hex(unit_id)
    act.set(smoke_screens=(*act.state.smoke_screens, hex_))
    name, where = field.card(unit_id).name_of("smoke-screen"), act.state.board.label(hex_)
    _news(act, f"{field.name(unit_id)} lays its {name} in {where}, until the turn ends.")


def forget_phase(act: Act) -> None:
    units = act.state.units.items()
    fresh = {k: u.replace(this_phase=(), charge=None) if u.this_phase else u for k, u in units}
    act.set(units=fresh, moving=None)


def forget_turn(act: Act) -> None:
    forget_phase(act)
    units = act.state.units.items()
    act.set(
        units={
            k: u.replace(this_turn=(), barred=None, targets=()) if u.this_turn else u
            for k, u in units
        }
    )
    if act.state.smoke_screens:
        act.set(smoke_screens=())


def _recover(act: Act, unit_id: str) -> None:
    """A recovery starts as one of the side's phases ends, and is done as the next one does."""
    field, unit = act.state.field, act.state.units[unit_id]
    if not unit.mud:
        return
    helpers = mud.recoverers(field, unit_id)
    idle = [helper for helper in helpers if "attack" not in field.units[helper].this_phase]
    if unit.mud.helper in helpers:
        free_from_mud(act, unit_id, phase_is_over=True)
        _news(act, f"{field.name(unit_id)} is recovered, and free on its own bank. {_MUST_PART}")
    elif idle and "attack" not in unit.this_phase:
        change(act, unit_id, mud=unit.mud.replace(helper=idle[0]))
        act.log(f"{field.name(idle[0])} begins to recover {field.name(unit_id)}.")
    elif unit.mud.helper:
        change(act, unit_id, mud=unit.mud.replace(helper=None))


def _news(act: Act, text: str) -> None:
    act.log(Entry(text=text, is_news=True))


def free_from_mud(act: Act, unit_id: str, phase_is_over: bool = False) -> None:
    """With a helper beside it, it has until the end of a whole movement phase to part."""
    phase = act.state.phase
    is_mid_movement = phase is not None and phase.kind == "movement" and not phase_is_over
    parting = 1 + is_mid_movement if mud.winchers(act.state.field, unit_id) else 0
    change(act, unit_id, mud=None, parting=parting)


def roll_density(act: Act, hexes: Sequence[Hex]) -> None:
    """Put a density die in each of these hexes, which must be in the smoke."""
    assert act.state.smoke
    (name, _, state), label, cloud = act.state.smoke, act.state.board.label, act.state.ground.cloud
    throws = {}
    for hex_ in hexes:
        if not cloud or hex_ not in cloud.hexes:
            raise InputError(f"{label(hex_)} is clear of smoke, so it takes no density die")
        throws[hex_] = act.dice.throw(Total("density", f"The density in {label(hex_)}."))
    faces = {hex_: throw.outcome for hex_, throw in throws.items()}
    names = [
        f"{label(hex_)} {face}" + (f" (was {state.density[hex_]})" if hex_ in state.density else "")
        for hex_, face in faces.items()
    ]
    act.set_part(name, state.replace(density=state.density | faces))
    act.log(Entry.of(f"Density: {', '.join(names)}.", *throws.values(), gist=""))
