"""The position that a SOURCE and the position options describe."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast, get_args

from hexaid.dice.sources import DiceState, checked_face, fresh_seed
from hexaid.errors import InputError, unknown
from hexaid.files.sources import open_source
from hexaid.game.command import Command
from hexaid.game.commands.by_hand import MarkUnit, PlaceUnit
from hexaid.game.commands.open_table import SetMark
from hexaid.game.commands.set_up import ChooseOptions
from hexaid.game.commands.smoke import RollDensity, RollEdge, SetSmoke
from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.engine import Done, apply_or_raise
from hexaid.game.history import History
from hexaid.game.questions import edge_faces
from hexaid.game.state import State, View
from hexaid.model.forces import REFEREE
from hexaid.model.units import Condition
from hexaid.rules.parts.smoke import STAGES, edge_files


def settled_position(arguments: Namespace, is_for_play: bool = False) -> tuple[History, list[str]]:
    """The position with its edge complete, and a line to report any of it that had to be rolled.

    With no `--seed`, the edge is seed 0's, and so are a new game's dice unless it is for play.
    """
    seed = arguments.seed or 0
    dice_seed = fresh_seed() if is_for_play and arguments.seed is None else seed
    opened = open_source(arguments.source, dice_seed, arguments.scenario)
    history = opened.history
    if opened.notice:
        print(f"hexaid: {opened.notice}", file=sys.stderr)
    state, report = history.state, []
    if state.scenario.unfinished:
        raise InputError(f"this game was left in the editor: {state.scenario.unfinished}")
    files = state.unrolled_files
    if files and arguments.edge is None:
        # A saved game keeps its own seed for every other roll.
        rolled = insist(state.replace(luck=DiceState(seed=seed)), RollEdge(files))
        luck = rolled.state.luck if state.luck == DiceState(seed=seed) else state.luck
        history.record(replace(rolled, state=rolled.state.replace(luck=luck)))
        faces = ",".join(map(str, edge_faces(history.state.view())))
        report.append(f"Southern edge rolled from seed {seed}: --edge {faces}")
    apply_options(history, arguments)
    return history, report


def has_options(arguments: Namespace) -> bool:
    options = ("edge", "smoke", "density", "at", "state", "rule", "option")
    return any(getattr(arguments, option) for option in options)


def apply_options(history: History, arguments: Namespace) -> None:
    def do(command: Command, faces: Sequence[int] | None = None) -> None:
        history.record(insist(history.state, command, faces))

    board, find = history.state.board, history.state.scenario.find
    for name, option in pairs("--rule", "NAME=VALUE", arguments.rule):
        do(SwitchRuling(name, option))
    if arguments.option:
        do(ChooseOptions([*history.state.options, *(name.lower() for name in arguments.option)]))
    if arguments.edge is not None:
        faces, wanted = parse_dice("--edge", arguments.edge), len(edge_files(board))
        if len(faces) != wanted and history.state.has_smoke_edge:
            raise InputError(f"--edge needs {wanted} dice, one for each file, not {len(faces)}")
        do(RollEdge(), faces)
    if arguments.smoke:
        if arguments.smoke not in STAGES:
            raise InputError(unknown("state of the smoke", arguments.smoke, STAGES))
        do(SetSmoke(arguments.smoke))
    for name, text in pairs("--density", "HEX=N", arguments.density):
        hex_, face, cloud = find(name), _face("--density", text), history.state.ground.cloud
        if cloud and hex_ in cloud.hexes:
            do(RollDensity([hex_]), [face])
    for unit, name in pairs("--at", "ID=HEX", arguments.at):
        do(PlaceUnit(unit, find(name)))
    for unit, condition in pairs("--state", "ID=CONDITION", arguments.state):
        marks = history.state.scenario.marks
        if condition not in (known := [*get_args(Condition), *marks]):
            raise InputError(unknown("condition", condition, known))
        if condition in marks:
            do(SetMark(unit, condition))
        else:
            do(MarkUnit(unit, cast(Condition, condition)))


def insist(state: State, command: Command, faces: Sequence[int] | None = None) -> Done:
    """Apply a command whatever the phase or a pending choice, since the table is the truth."""
    return apply_or_raise(state, command, faces, override=True)


def parse_dice(flag: str, text: str) -> list[int]:
    return [_face(flag, word) for word in text.replace(",", " ").split()]


def _face(flag: str, word: str) -> int:
    try:
        return checked_face(int(word))
    except InputError as error:
        raise InputError(f"{flag}: {error}") from None
    except ValueError:
        raise InputError(f"{flag}: '{word}' is not a die's face, 1 to 6") from None


def pairs(flag: str, form: str, values: list[str]) -> Iterator[tuple[str, str]]:
    for value in values:
        name, _, setting = (part.strip().lower() for part in value.partition("="))
        if not (name and setting):
            raise InputError(f"{flag} takes {form}, not '{value}'")
        yield name, setting


def chosen_view(history: History, arguments: Namespace) -> View:
    sides = [*history.state.scenario.sides, REFEREE]
    if arguments.side is not None and arguments.side not in sides:
        raise InputError(unknown("side", arguments.side, sides))
    return history.state.view(arguments.side)
