"""The base of a playtest with something changed: options, rulings, or the scenario itself."""

from collections.abc import Iterable, Mapping, Sequence

from hexaid.dice.sources import DiceState
from hexaid.errors import InputError, unknown
from hexaid.game.command import Command
from hexaid.game.commands.revise import Revise
from hexaid.game.commands.set_up import ChooseOptions
from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.engine import apply_or_raise
from hexaid.game.questions import changed_rulings
from hexaid.game.scenario import Scenario
from hexaid.game.state import State
from hexaid.playtest.plan import Variant, require_playable

BEGUN = "the forces cannot be changed once the game has begun"


def base(start: State) -> Variant:
    return Variant("base", "Base", start)


def changed(start: State, changes: Sequence[str]) -> Variant:
    """A variant with some changes, each a balance option's id or a ruling as `name=value`."""
    state, texts = start, []
    if options := [change for change in changes if "=" not in change]:
        state = _with_options(state, options)
        texts += [start.scenario.options[name].text for name in options]
        dropped = (name for name in start.options if name not in state.options)
        texts += [f"not “{start.scenario.options[name].text}”" for name in dropped]
    for name, _, value in (change.partition("=") for change in changes if "=" in change):
        state = _done(state, SwitchRuling(name, value))
        texts.append(start.scenario.all_rulings[name].worded(value))
    if (state.options, state.rulings) == (start.options, start.rulings):
        raise InputError(f"the base already has {','.join(changes)}, so that is no variant")
    return Variant(",".join(changes), "; ".join(texts), state)


def each_option(start: State) -> list[Variant]:
    return [changed(start, [name]) for name in start.scenario.options if name not in start.options]


def each_ruling(start: State) -> list[Variant]:
    return [
        changed(start, [f"{name}={value}"])
        for name, current in start.rulings.items()
        for value in start.scenario.all_rulings[name].options
        if value != current
    ]


def on_scenario(start: State, scenario: Scenario, name: str) -> Variant:
    """The base's position, options and switched rulings, carried over to another scenario."""
    state = State.new(scenario, 0)
    require_playable(state)
    try:
        if has_position(start):
            state = _carried(start, scenario).replace(rulings=state.rulings)
        state = _with_choices(state, start.options, changed_rulings(start))
    except InputError as error:
        raise InputError(f"{name} cannot be compared with the base: {error}") from None
    return Variant(name, name, state)


def afresh(state: State) -> State:
    """The game before its set-up, with only its options and rulings kept."""
    return _with_choices(State.new(state.scenario, 0), state.options, changed_rulings(state))


def has_position(state: State) -> bool:
    """Whether anything is settled that a new game would leave to the players and the dice."""
    idle = {"luck": DiceState(seed=0), "strict": False, "sketches": ()}
    return state.replace(**idle).field_values() != afresh(state).replace(**idle).field_values()


def distinct(variants: Iterable[Variant]) -> tuple[Variant, ...]:
    return tuple({variant.name: variant for variant in variants}.values())


def _with_choices(state: State, options: Sequence[str], rulings: Mapping[str, str]) -> State:
    if tuple(options) != state.options:
        state = _with_options(state, options)
    for name, value in rulings.items():
        state = _done(state, SwitchRuling(name, value))
    return state


def _with_options(state: State, names: Sequence[str]) -> State:
    """Choose balance options, in the place of any that change the same units."""
    known = state.scenario.options
    for name in names:
        if name not in known:
            raise InputError(unknown("balance option", name, known))
    if state.mode == "play":
        raise InputError(BEGUN)
    kept = (k for k in state.options if not any(known[k].clashes_with(known[n]) for n in names))
    return _done(state, ChooseOptions([*kept, *names]))


def _carried(start: State, scenario: Scenario) -> State:
    state = _done(start.replace(strict=False), Revise(scenario, "another scenario"))
    if state.mode == "play" and _placed(state) != _placed(start):
        raise InputError(BEGUN)
    return state


def _placed(state: State) -> dict[str, bool]:
    return {unit_id: unit.hex is not None for unit_id, unit in state.units.items()}


def _done(state: State, command: Command) -> State:
    """Apply a command, keeping any pending choice so that the variant differs in nothing else."""
    return apply_or_raise(state.replace(pending=None), command).state.replace(pending=state.pending)
