"""`hexaid move`."""

import json
from argparse import Namespace
from typing import Any

from hexaid.cli.position import insist, parse_dice, settled_position
from hexaid.dice.sources import DieNeeded
from hexaid.errors import InputError
from hexaid.game import questions, words
from hexaid.game.commands.miniatures import RollMove
from hexaid.game.state import State
from hexaid.game.words import move_words
from hexaid.geometry.hexes import Hex
from hexaid.rules.ground import Ground
from hexaid.rules.movement import Journey, Route, plan_route
from hexaid.rules.reach import reach
from hexaid.rules.steps import Mover

Answer = tuple[dict[str, Any], list[str]]
"""For a program, and for a person."""


def run(arguments: Namespace) -> None:
    history, report = settled_position(arguments)
    state = history.state.replace(strict=False, pending=None)  # It is only asked, never changed.
    view = state.view()
    if view.board.scale:
        raise InputError(f"{view.scenario.title} is played with a tape: 'hexaid sight' measures it")
    ground, mover = view.ground, questions.mover(view, arguments.unit.strip().lower())
    path = [view.board.find(name) for name in (arguments.start, *arguments.path)]
    if not arguments.path:
        if arguments.dice is not None:
            raise InputError("--dice needs a path: give the hexes after FROM")
        data, lines = _reach(ground, mover, path[0])
    else:
        route = plan_route(ground, mover, path)
        data, lines = _planned(ground, route)
        if arguments.dice is not None:
            outcome, lines = _played(state, route, parse_dice("--dice", arguments.dice))
            data |= outcome
        lines += move_words.warnings(ground, route)
    if arguments.json:
        print(
            json.dumps({"edge": questions.edge_faces(view), "stand_in": view.board.stand_in} | data)
        )
    else:
        print(*lines, *report, sep="\n")


def _reach(ground: Ground, mover: Mover, start: Hex) -> Answer:
    board, reached = ground.board, reach(ground, mover, start)
    data = {
        board.grid_name(hex_): {
            "cost": there.cheapest,
            "chance": str(there.chance),
            "path": [board.grid_name(step) for step in there.route.hexes],
            "path_cost": there.route.cost,
        }
        for hex_, there in reached.items()
    }
    count = words.counted(len(reached), "hex", "hexes")
    lines = [f"{mover.name} (speed {mover.speed}) can reach {count} from {board.label(start)}."]
    lines += [
        f"{board.label(hex_):<5} cost {there.route.cost}  {words.percent(there.chance):>4}  "
        f"by {' '.join(map(board.label, there.route.hexes[1:]))}"
        for hex_, there in reached.items()
    ]
    return {"reach": data}, lines + ([words.STAND_IN] if board.stand_in else [])


def _planned(ground: Ground, route: Route) -> Answer:
    label = ground.board.label
    lines = [f"{route.mover.name} from {label(route.start)}: {move_words.headline(route)}"]
    lines += [f"To {label(step.target)}: {move_words.step_text(step)}." for step in route.steps]
    return {"cost": route.cost, "chance": str(route.chance)}, [*lines, move_words.budget(route)]


def _played(state: State, route: Route, faces: list[int]) -> Answer:
    try:
        done = insist(state, RollMove(route.mover, route.hexes), faces)
    except DieNeeded as need:
        given = words.counted(len(faces), "face")
        raise InputError(f"too few dice: --dice has {given}, and next is: {need}") from None
    journey = done.result
    assert isinstance(journey, Journey)
    lines = [words.entry_text(entry) for entry in done.log]
    return {"ended": state.board.grid_name(journey.ended), "status": journey.status}, lines
