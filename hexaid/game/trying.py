"""A new game of a draft, taken on to a later turn with nobody acting."""

from hexaid.game.command import Command
from hexaid.game.commands.set_up import BeginSetUp, DeployRest
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.deployment import to_set_up
from hexaid.game.engine import apply_or_raise
from hexaid.game.pending import InitiativeChoice
from hexaid.game.state import State


def at_turn(draft: State, turn: int, seed: int) -> State:
    """The units are set up, and every roll on the way is made. Turn 0 is the set-up."""
    state = State.new(draft.scenario, seed).replace(rulings=draft.rulings)
    if state.mode == "aid":
        state = apply_or_raise(state, BeginSetUp()).state
    while turn and (state.mode == "set-up" or (state.mode == "play" and state.time.turn < turn)):
        state = apply_or_raise(state, _onward(state), override=True).state
    return state


def _onward(state: State) -> Command:
    if isinstance(state.pending, InitiativeChoice):
        return GoFirst(state.pending.winner)
    is_placing = state.mode == "set-up" and state.table.has_unit_rules
    return DeployRest() if is_placing and to_set_up(state, state.acting_side) else NextPhase()
