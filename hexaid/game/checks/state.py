"""Whether a state that was read from a file fits its own scenario."""

from collections.abc import Iterator

from hexaid.game.checks.scenario import MOST_UNITS, TOO_MANY_UNITS
from hexaid.game.overstacking import victims
from hexaid.game.pending import DefenceChoice, InitiativeChoice, VictimChoice
from hexaid.game.state import State
from hexaid.model.units import MudMarker, Unit


def misfits(state: State, before: State | None) -> Iterator[str]:
    """What `before`, a sound state, shares with this one is not checked again."""
    scenario = state.scenario
    if state.parts.keys() != scenario.parts.keys():
        yield "its parts are not the scenario's"
    for name, spec, part_state in state.each_part():
        if part_state.kind != spec.start().kind or not spec.fits(part_state):
            yield f"the part '{name}' is in an impossible state"
    switches = scenario.switches
    if state.rulings.keys() != switches.keys() or any(
        option not in switches[name].options for name, option in state.rulings.items()
    ):
        yield "its rulings are not the scenario's"
    steps = len(state.set_up_steps) + 1 if state.mode == "set-up" else len(state.phases)
    if state.time.phase >= steps or (state.time.is_prelude and len(scenario.sides) != 2):
        yield "its phase is not on the clock"
    if state.mode == "play" and scenario.sides and state.first not in scenario.sides:
        yield "no side goes first"
    if not scenario.options.keys() >= set(state.options):
        yield "its balance options are not the scenario's"
    marked = (hex_ for marker in state.markers for hex_ in marker.hexside)
    if any(hex_ not in state.board for hex_ in (*marked, *state.smoke_screens)):
        yield "a marker is off the map"
    if not all(_is_in_the_bank(state, marker) for marker in state.mud_markers):
        yield "a mired miniature has no card, or no such hex"
    if any(hex_ not in state.board or side not in scenario.sides for hex_, side in state.masks):
        yield "a hidden unit's marker is off the map"
    if len(state.units) > 2 * MOST_UNITS:  # A scenario's own, and its options'.
        yield TOO_MANY_UNITS
    checked = before.units if before and before.scenario is scenario else {}
    for name, unit in state.units.items():
        if checked.get(name) is not unit and not _fits(state, unit):
            yield f"the unit '{name}' has no card, no side, no transport or no such hex"
    if not _is_pending_sound(state):
        yield "its unfinished move or choice is not possible"


def _fits(state: State, unit: Unit) -> bool:
    hexes = filter(None, (unit.hex, unit.mud and unit.mud.across, *(unit.hexside or ())))
    return (
        unit.card in state.scenario.cards
        and unit.layer == state.scenario.cards[unit.card].layer
        and (unit.occupant is None or unit.occupant in state.units)
        and unit.side in state.scenario.sides
        and (unit.aboard is None or unit.aboard in state.units)
        and (unit.mud is None or state.ground.ford is not None)
        and all(hex_ in state.board for hex_ in hexes)
    )


def _is_in_the_bank(state: State, marker: MudMarker) -> bool:
    is_on_map = marker.hex in state.board and marker.across in state.board
    has_ford = state.ground.ford is not None and marker.hex.distance(marker.across) == 1
    return is_on_map and has_ford and marker.card in state.scenario.kinds


def _is_pending_sound(state: State) -> bool:
    choice, moving = state.pending, state.moving
    if isinstance(choice, InitiativeChoice):
        return choice.winner in state.scenario.sides
    if isinstance(choice, VictimChoice):
        return choice.chooser in state.scenario.sides and bool(victims(state, choice))
    if isinstance(choice, DefenceChoice):
        mover = state.units.get(choice.mover)
        on_map = all(hex_ in state.board for hex_ in (choice.origin, *choice.rest))
        return bool(on_map and mover and mover.in_play and moving and moving.unit == choice.mover)
    return moving is None or moving.unit in state.units
