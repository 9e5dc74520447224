"""From one phase or turn to the next, with all that each brings."""

from collections.abc import Sequence

from hexaid.game import orders, overstacking, permissions, questions, refereeing, upkeep
from hexaid.game.act import Act
from hexaid.game.casualties import casualties
from hexaid.game.initiative import roll_initiative
from hexaid.game.pending import InitiativeChoice
from hexaid.game.state import State
from hexaid.model.clock import Phase, Time
from hexaid.model.log import Entry


def end_phase(act: Act, victims: Sequence[str] = ()) -> None:
    """Go on to the next phase, unless the victim of some overstacking has still to be picked."""
    state = act.state
    if choice := overstacking.open_choice(state, victims):
        act.set(pending=choice)
        return
    if state.acting_side and state.phase and state.phase.kind not in ("flight", "airstrike"):
        upkeep.end_phase(act, state.acting_side, state.phase.kind, victims)
    _go_to_next_phase(act)


def begin_play(act: Act) -> None:
    """End the set-up. Any Vanguard units move, and then turn 1 opens."""
    state = act.state
    steps = state.set_up_steps
    on_ground = (state.field.card(k) for k, unit in state.units.items() if unit.on_ground)
    has_vanguard = state.table.has_unit_rules and any(c.amount("vanguard") for c in on_ground)
    if steps and has_vanguard and len(state.scenario.sides) == 2:
        time = Time(turn=state.time.turn, is_prelude=True)
        act.set(mode="play", first=steps[0].side, time=time)
        begin_phase(act, 0)
    else:
        _open_the_first_turn(act)


def _open_the_first_turn(act: Act) -> None:
    state, clock = act.state, act.state.scenario.clock
    first = clock.first or next(reversed(clock.set_up or list(state.scenario.sides)), None)
    opening = clock.phases[clock.opens_at]
    index = next(at for at, phase in enumerate(state.scenario.phases) if phase is opening)
    act.set(mode="play", first=first, time=Time(turn=state.time.turn, phase=index))
    if state.time.turn == 1:
        refereeing.happen(act, "turn-start")
    begin_phase(act, index)


def _go_to_next_phase(act: Act) -> None:
    state = act.state
    if state.time.phase + 1 < len(state.phases):
        begin_phase(act, state.time.phase + 1)
    elif state.time.is_prelude:
        upkeep.forget_turn(act)
        _open_the_first_turn(act)
    elif state.time.turn < state.last_turn or state.scenario.hold:
        begin_turn(act)
    else:
        refereeing.happen(act, "turn-end")
        if act.state.mode == "play":
            refereeing.end_game(act)


def skip_ahead(act: Act) -> None:
    """Go past a flight that is over, and to any turn that a part has asked for.

    Whatever each turn on the way brings still comes.
    """
    phase = act.state.phase
    if phase and phase.kind == "flight" and not (act.state.pending or act.state.acting_side):
        _go_to_next_phase(act)
    while act.state.mode == "play" and act.state.time.turn < min(act.skips_to, act.state.last_turn):
        begin_turn(act)


def begin_turn(act: Act) -> None:
    mode = act.state.mode
    refereeing.happen(act, "turn-end")
    if act.state.mode != mode:  # The turn's end was the game's.
        return
    act.set(time=Time(turn=act.state.time.turn + 1), mode="aid" if mode == "aid" else "play")
    act.log(Entry.of(f"The {act.state.scenario.clock.called.lower()} begins.", gist=""))
    upkeep.forget_turn(act)
    refereeing.happen(act, "turn-start")
    begin_phase(act, 0)


def begin_phase(act: Act, index: int) -> None:
    if act.state.mode != "play":
        return
    act.set(time=act.state.time.replace(phase=index))
    upkeep.forget_phase(act)
    phase = act.state.phases[index]
    if _is_left_out(act.state, phase):
        _go_to_next_phase(act)
        return
    act.log(Entry(text=f"{questions.phase_name(act.state)}.", is_heading=True))
    refereeing.happen(act, "phase-start")
    if phase.kind == "initiative":
        act.set(pending=InitiativeChoice(winner=roll_initiative(act)))
    elif phase.kind == "casualties":
        casualties(act)
    elif phase.kind == "movement" and (side := act.state.acting_side):
        upkeep.rally(act, side, "rallies-first")
    elif phase.is_for_firing and not act.has_own_dice:
        _roll_density(act)


def _is_left_out(state: State, phase: Phase) -> bool:
    """Whether nobody would have anything to do in the phase that is beginning."""
    if phase.kind == "initiative":
        return state.time.turn == 1 and state.scenario.clock.first is not None
    if phase.kind in ("flight", "airstrike") or state.time.is_prelude:
        return state.table.has_unit_rules and not permissions.yet_to_act(state)
    return False


def _roll_density(act: Act) -> None:
    """Roll every die that the side's shots could need, before it attacks or moves again."""
    if act.state.ground.cloud and (hexes := orders.density_due(act.state.view())):
        upkeep.roll_density(act, hexes)
