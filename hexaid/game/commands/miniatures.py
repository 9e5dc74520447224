"""Rolls for a miniature on the table that has no counter in hexaid."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexaid.errors import InputError, unknown
from hexaid.game.act import Act
from hexaid.game.command import Command
from hexaid.game.commands.moving import attempt_entry
from hexaid.game.pending import FacingChoice
from hexaid.game.results import Turned
from hexaid.game.shooting import roll_blow
from hexaid.game.state import Position
from hexaid.game.words import counted
from hexaid.game.words.move_words import journey_text
from hexaid.geometry.names import NamedHex
from hexaid.model.units import MudMarker
from hexaid.rules.hex_game.blows import Blow
from hexaid.rules.hex_game.movement import Journey, drive, plan_route
from hexaid.rules.hex_game.steps import Mover


@dataclass(frozen=True)
class RollMove(Command):
    """Roll a move for a miniature on the table. No counter is needed, and none is moved."""

    mover: Mover
    path: Sequence[NamedHex]
    back_out: int | None = None
    """What it needs to back out of the mud first."""
    card: str | None = None
    """With this, a marker is left if it ends in the mud, and one that it pushes on from goes."""
    kind = "roll-move"
    label = "roll a move"

    def run(self, act: Act) -> Journey:
        ground, name, side = act.state.ground, self.mover.name, self.mover.side
        question = f"Can {name} back out?"
        if self.back_out and not act.check(side, "move/back-out", question, self.back_out):
            act.log(f"{name}: stuck in {ground.board.label(self.path[0])}.")
            return Journey(self.path[0], "stuck", 0, ())
        journey = drive(ground, plan_route(ground, self.mover, self.path), act.dice)
        act.log(f"{name} moves from {ground.board.label(self.path[0])}.")
        for attempt in journey.attempts:
            act.log(attempt_entry(ground, attempt, side))
        act.log(f"{name}: {journey_text(ground, journey)}.")

        if self.card:
            self._mark(act, self.card, journey)
        made = [attempt.step for attempt in journey.attempts if not attempt.stopped_by]
        in_smoke = ground.cloud and journey.ended in ground.cloud.hexes
        if made and in_smoke and self.mover.is_vehicle and not journey.failed_roll:
            facing = made[-1].origin.compass_to(made[-1].target)
            act.set(pending=FacingChoice(name=name, hex=journey.ended, facing=facing))
        return journey

    def _mark(self, act: Act, card: str, journey: Journey) -> None:
        left = None
        if journey.status != "free":
            across, is_stuck = journey.attempts[-1].step.target, journey.status == "stuck"
            left = MudMarker(card=card, hex=journey.ended, across=across, stuck=is_stuck)
        way = card, self.path[0], self.mover.mired_towards
        was = next((m for m in act.state.mud_markers if (m.card, m.hex, m.across) == way), None)
        _swap_marker(act, was, left)


@dataclass(frozen=True)
class RollBackOut(Command):
    """Roll for a marked miniature to back out of the mud. If it fails, it is stuck."""

    marker: MudMarker
    is_surveyed: bool = False

    kind = "roll-back-out"
    label = "back out"

    def needs(self, view: Position) -> int:
        assert view.ground.ford  # Only a ford mires.
        return view.ground.ford.back_out - view.ground.ford.surveying * self.is_surveyed

    def run(self, act: Act) -> None:
        name = _name_of(act, self.marker)
        side, where = (
            act.state.scenario.kinds[self.marker.card],
            act.state.board.label(self.marker.hex),
        )
        is_free = act.check(side, "move/back-out", f"Can {name} back out?", self.needs(act.state))
        _swap_marker(act, self.marker, None if is_free else self.marker.replace(stuck=True))
        act.log(f"{name} {'backs out of the mud' if is_free else 'is stuck'} in {where}.")


@dataclass(frozen=True)
class RemoveMudMarker(Command):
    marker: MudMarker

    kind = "remove-mud-marker"
    label = "remove a marker"
    is_by_hand = True

    def run(self, act: Act) -> None:
        name, where = _name_of(act, self.marker), act.state.board.label(self.marker.hex)
        _swap_marker(act, self.marker, None)
        act.log(f"{name} is no longer in the mud in {where}.")


@dataclass(frozen=True)
class RollAttack(Command):
    """Roll an attack between two miniatures, which are named by their cards."""

    firer: str
    target: str
    blow: Blow

    kind = "roll-attack"
    label = "roll an attack"

    def run(self, act: Act) -> None:
        scenario = act.state.scenario
        for card in (self.firer, self.target):
            if card not in scenario.kinds:
                raise InputError(unknown("card", card, scenario.kinds))
        firer, target = (scenario.cards[card].name for card in (self.firer, self.target))
        act.log(f"{firer} fires at {target}.")
        sides = scenario.kinds[self.firer], scenario.kinds[self.target]
        harm = roll_blow(act, self.blow, target, *sides).harm
        hits = counted(1 if harm.in_cover else harm.hits, "hit") if harm.hits else "no hit"
        outcome = "is disrupted at once" if harm.is_stunned else f"takes {hits}"
        act.log(f"{target} {'is destroyed on the spot' if harm.is_killed else outcome}.")


@dataclass(frozen=True)
class RollToTurn(Command):
    """The answer to a `FacingChoice`."""

    kind = "roll-to-turn"
    label = "roll to turn"
    timing = "answer"

    def run(self, act: Act) -> Turned:
        choice, smoke = act.before.pending, act.state.ground.smoke
        if not (isinstance(choice, FacingChoice) and smoke):
            raise InputError("no vehicle has just ended its move in smoke")
        way = act.state.board.grid.way(choice.facing)
        question, no = f"Can {choice.name} turn in the smoke?", f"no, it faces {way}"
        return Turned(
            act.check(None, "move/facing", question, smoke.facing_roll, "yes, to any facing", no)
        )


def _name_of(act: Act, marker: MudMarker) -> str:
    if marker not in act.state.mud_markers:
        raise InputError("no such miniature is in the mud")
    return act.state.scenario.cards[marker.card].name


def _swap_marker(act: Act, old: MudMarker | None, new: MudMarker | None) -> None:
    if old and new and old.stuck:  # Only a winch gave it that try.
        new = new.replace(winched_on=act.state.time.turn)
    markers = [*act.state.mud_markers, *filter(None, [new])]
    if old:
        markers.remove(old)
    act.set(mud_markers=tuple(markers))
