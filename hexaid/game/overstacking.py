"""The hits for ending a phase overstacked, and the opponent's choice of who takes them."""

from collections.abc import Sequence

from hexaid.game.pending import VictimChoice
from hexaid.game.state import Position
from hexaid.geometry.hexes import Hex
from hexaid.model.clock import PhaseKind
from hexaid.rules.hex_game.stacking import overstacked_hexes


def hexes_hit(view: Position, side: str, kind: PhaseKind) -> list[Hex]:
    """The hexes where a side takes a hit if a phase of that kind ends now."""
    # With no phases being kept, the counters need not be all that is on the table.
    if view.mode != "play" or not view.ground.combat or kind in ("flight", "airstrike"):
        return []
    field = view.field
    for unit_id, unit in view.units.items():
        if kind == "movement" and unit.parting == 1:  # Its time to part from its helper is up.
            field = field.with_unit(unit_id, unit.replace(parting=0))
    return overstacked_hexes(field, side)


def open_choice(view: Position, picked: Sequence[str]) -> VictimChoice | None:
    """What the opponent has still to choose before the acting side's phase can end."""
    side, phase = view.acting_side, view.phase
    chooser = next((other for other in view.scenario.sides if other != side), None)
    if not (side and phase and chooser):
        return None
    for hex_ in hexes_hit(view, side, phase.kind):
        exposed = _exposed(view, side, hex_)
        if len(exposed) > 1 and set(exposed).isdisjoint(picked):
            return VictimChoice(chooser=chooser, hex=hex_, picked=tuple(picked))
    return None


def victims(view: Position, choice: VictimChoice) -> list[str]:
    """The units to choose among, the dearest first."""
    return _exposed(view, view.acting_side, choice.hex)


def victim(view: Position, side: str, hex_: Hex, picked: Sequence[str]) -> str:
    """The unit that was picked in a hex; if the choice was skipped, the dearest."""
    exposed = _exposed(view, side, hex_)
    return next((unit_id for unit_id in exposed if unit_id in picked), exposed[0])


def _exposed(view: Position, side: str | None, hex_: Hex) -> list[str]:
    own = (unit_id for unit_id in view.field.near(hex_) if view.units[unit_id].side == side)
    return sorted(own, key=lambda unit_id: -view.field.card(unit_id).cost)
