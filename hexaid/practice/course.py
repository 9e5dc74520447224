"""The practice course: a scenario's rules and forces on a small board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from hexaid.board.layout import Layout, Placement
from hexaid.board.sheet import Sheet
from hexaid.errors import InputError
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.commands.smoke import RollDensity, RollEdge, SetSmoke
from hexaid.game.deployment import first_facing
from hexaid.game.editing.zones import with_objectives
from hexaid.game.engine import apply_or_raise
from hexaid.game.scenario import Scenario
from hexaid.game.state import Position, State
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.clock import PhaseKind, Time
from hexaid.model.mechanisms import Trait
from hexaid.model.units import Unit
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.score import Objective, Score
from hexaid.rules.parts.smoke import Smoke, Stage

_HELPING: tuple[Trait, ...] = ("surveying", "winch", "fascine")


@dataclass(frozen=True)
class Course:
    """The attacker is the side on the north bank, which has the stream to cross."""

    scenario: Scenario
    rulings: Mapping[str, str]

    @cached_property
    def attacker(self) -> str:
        return next((k for k, side in self.scenario.sides.items() if side.bank == "north"), "")

    @cached_property
    def defender(self) -> str:
        return next((k for k in self.scenario.sides if k != self.attacker), "")

    def cards(self, side: str, fits: Callable[[Card], object] = bool) -> list[str]:
        fielded = self.scenario.sides[side].units
        return [k for k, count in fielded.items() if count and fits(self.scenario.cards[k])]

    def with_ability(self, trait: Trait) -> list[str]:
        return self.cards(self.attacker, lambda card: card.has(trait))

    def tanks(self, side: str) -> list[str]:
        """Plain fighting vehicles, with no engineer's ability to confuse a question."""
        return self.cards(
            side,
            lambda c: (
                c.has("tracked")
                and c.speed > 1
                and all(c.at_vehicles)
                and not any(map(c.has, _HELPING))
            ),
        )

    def table(self, seed: int, edge: Sequence[int] | None = None, stage: Stage = "full") -> State:
        """With no units. The edge has these dice, or is rolled; with no dice it is left open."""
        state = State.new(self.scenario, seed)
        state = state.replace(units={}, rulings=dict(self.rulings))
        if edge is None or edge:
            state = apply_or_raise(state, RollEdge(), edge).state
        return apply_or_raise(state, SetSmoke(stage)).state

    def in_phase(self, state: State, kind: PhaseKind, side: str) -> State:
        """The attacker goes first."""
        player = "first" if side == self.attacker else "second"
        phases = [(phase.kind, str(phase.player)) for phase in self.scenario.clock.phases]
        time = Time(turn=state.time.turn, phase=phases.index((kind, player)))
        return state.replace(mode="play", first=self.attacker, time=time)

    @property
    def is_usable(self) -> bool:
        scenario = self.scenario
        phases = {(phase.kind, phase.player) for phase in scenario.clock.phases}
        return bool(
            {Smoke, Ford, Combat, Score} <= set(map(type, scenario.parts.values()))
            and self.attacker
            and self.defender
            and phases >= {("movement", "first"), ("assault", "first"), ("assault", "second")}
            and all(map(self.tanks, (self.attacker, self.defender)))
            and all(self.with_ability(trait) for trait in _HELPING)
        )


def practice_course(game: Position, usual: Scenario, sheet: Sheet) -> Course:
    """With the game's numbers and cards if they have all that is practised, else the usual ones.

    Either way, the game's rulings hold.
    """
    for scenario in (game.scenario, usual):
        small = scenario.replace(
            map=Layout(sheets=(Placement(sheet=sheet),)), title="Practice", subtitle=""
        )
        if any(scenario_problems(small, may_be_unfinished=True)) or not small.part(Score):
            continue
        small = _with_own_objectives(small, scenario)
        rulings = {
            k: game.rulings[k] if game.rulings.get(k) in r.options else r.default
            for k, r in small.switches.items()
        }
        if (found := Course(small, rulings)).is_usable:
            return found
    raise InputError(f"{usual.title} has nothing to practise")


def _with_own_objectives(small: Scenario, large: Scenario) -> Scenario:
    """A side's first objective in each kind of terrain goes to that terrain on the small board."""
    board, objectives = small.board, dict[tuple[str, str], Objective]()
    spots = {name: hex_ for hex_, name in board.terrain.items() if board.table[name].cover == "yes"}
    for objective in large.objectives:
        was = large.board.lookup(objective.hex)
        if was and (terrain := large.board.terrain[was]) in spots:
            moved = objective.replace(name=f"The {terrain}", hex=board.label(spots[terrain]))
            objectives.setdefault((terrain, objective.side), moved)
    sides = {k: side.replace(zones=()) for k, side in small.sides.items()}
    return with_objectives(small.replace(sides=sides), objectives.values())


def with_unit(state: State, card: str, hex_: Hex, **condition: object) -> State:
    """Its id is its card's."""
    unit = Unit(side=state.scenario.kinds[card], card=card, hex=hex_)
    state = state.replace(units=state.units | {card: unit})
    unit = unit.replace(facing=first_facing(state, card)).replace(**condition)
    return state.replace(units=state.units | {card: unit})


def with_dice(state: State, dice: Mapping[Hex, int]) -> State:
    return (
        apply_or_raise(state, RollDensity(list(dice)), list(dice.values())).state if dice else state
    )
