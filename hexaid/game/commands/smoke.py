"""The smoke's edge, its density dice and its stage."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexaid.dice.rolls import Total
from hexaid.errors import InputError
from hexaid.game.act import Act
from hexaid.game.command import Command
from hexaid.game.state import Position
from hexaid.game.upkeep import roll_density
from hexaid.game.words import counted
from hexaid.geometry.names import NamedHex
from hexaid.model.log import Entry
from hexaid.rules.parts.smoke import FileEdge, Smoke, SmokeState, Stage, edge_files
from hexaid.rules.parts.timed_roll import TimedRollState


@dataclass(frozen=True)
class RollEdge(Command):
    """Roll the southern edge in these files, in order; by default, in all of them."""

    files: Sequence[int] | None = None
    kind = "roll-edge"
    label = "roll the edge"
    timing = "any"

    def run(self, act: Act) -> None:
        name, smoke, state = _smoke(act)
        files = edge_files(act.state.board) if self.files is None else self.files
        _refuse_strict_reroll(act, not state.edge.keys().isdisjoint(files))
        edge, throws = {}, []
        for file in files:
            _check_file(act, file)
            throws.append(act.dice.throw(Total("edge", f"The southern edge in file {file}.")))
            face = throws[-1].outcome
            edge[file] = FileEdge(depth=smoke.edge_depths[face - 1], face=face)
        again = " again" if edge.keys() & state.edge.keys() else ""
        where = f"files {files[0]} to {files[-1]}" if len(files) > 1 else f"file {files[0]}"
        depths = ", ".join(str(file_edge.depth) for file_edge in edge.values())
        act.set_part(name, state.replace(edge=state.edge | edge))
        act.log(Entry.of(f"Edge{again}, {where}: {depths} deep.", *throws))


@dataclass(frozen=True)
class SetDepth(Command):
    file: int
    depth: int
    kind = "set-depth"
    label = "move the edge"
    timing = "any"
    is_by_hand = True

    def run(self, act: Act) -> None:
        name, smoke, state = _smoke(act)
        _check_file(act, self.file)
        if self.depth not in smoke.edge_depths:
            least, most = min(smoke.edge_depths), max(smoke.edge_depths)
            raise InputError(f"the smoke runs {least} to {most} hexes beyond the stream")
        edge = state.edge | {self.file: FileEdge(depth=self.depth)}
        act.set_part(name, state.replace(edge=edge))
        act.log(f"Edge set by hand, file {self.file}: {self.depth} deep.")


@dataclass(frozen=True)
class RollDensity(Command):
    """Put a die in each of these hexes. One that is there already is a re-roll, and logged so."""

    hexes: Sequence[NamedHex]
    kind = "roll-density"
    label = "density dice"
    timing = "any"

    def describe(self, view: Position) -> str:
        return f"Roll {counted(len(self.hexes), 'density die', 'density dice')}"

    def run(self, act: Act) -> None:
        _, _, state = _smoke(act)
        if not self.hexes:
            raise InputError("no density die is missing")
        _refuse_strict_reroll(act, not state.density.keys().isdisjoint(self.hexes))
        roll_density(act, self.hexes)


@dataclass(frozen=True)
class RemoveDensity(Command):
    hex: NamedHex
    kind = "remove-density"
    label = "remove a die"
    timing = "any"
    is_by_hand = True

    def run(self, act: Act) -> None:
        name, _, state = _smoke(act)
        label = act.state.board.label(self.hex)
        if self.hex not in state.density:
            raise InputError(f"{label} has no density die")
        rest = {hex_: face for hex_, face in state.density.items() if hex_ != self.hex}
        act.set_part(name, state.replace(density=rest))
        act.log(f"The {state.density[self.hex]} in {label} is taken away.")


@dataclass(frozen=True)
class SetSmoke(Command):
    """Make the smoke match the table, whatever was rolled."""

    stage: Stage
    kind = "set-smoke"
    label = "set the smoke"
    timing = "any"
    is_by_hand = True

    def run(self, act: Act) -> None:
        name, smoke, state = _smoke(act)
        thinned = TimedRollState(stage=1, moved_on=act.state.time.turn)
        act.set_part(smoke.thins_with, TimedRollState() if self.stage == "full" else thinned)
        act.set_part(name, state.replace(gone=self.stage == "gone"))
        act.log(f"Smoke set by hand: {self.stage}.")


def _smoke(act: Act) -> tuple[str, Smoke, SmokeState]:
    if not act.state.smoke:
        raise InputError(f"{act.state.scenario.title} has no smoke")
    return act.state.smoke


def _refuse_strict_reroll(act: Act, is_reroll: bool) -> None:
    if is_reroll and act.state.strict:
        raise InputError("in strict play no die is rolled again")


def _check_file(act: Act, file: int) -> None:
    if not act.state.has_smoke_edge:
        raise InputError("this smoke covers an area, and has no edge to roll")
    if file not in edge_files(act.state.board):
        raise InputError(f"the files are 1 to {act.state.board.last_file}, not {file}")
