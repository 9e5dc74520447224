"""`hexaid score`."""

import json
from argparse import Namespace
from fractions import Fraction

from hexaid.cli.position import chosen_view, settled_position
from hexaid.errors import InputError
from hexaid.game import questions, words


def run(arguments: Namespace) -> None:
    view = chosen_view(settled_position(arguments)[0], arguments)
    if not (sheet := questions.score(view)):
        if not (result := words.result(view)):
            raise InputError(f"{view.scenario.title} has no victory points")
        print(
            json.dumps({"edge": [], "sides": {}, "leader": None, "result": result})
            if arguments.json
            else result
        )
        return
    if arguments.json:
        sides = {
            side: {
                "total": _number(total),
                "lines": [
                    {"heading": line.heading, "item": line.item, "points": _number(line.points)}
                    for line in sheet.lines
                    if line.side == side
                ],
            }
            for side, total in sheet.totals.items()
        }
        print(
            json.dumps({"edge": questions.edge_faces(view), "sides": sides, "leader": sheet.leader})
        )
        return
    for side, total in sheet.totals.items():
        print(f"{view.scenario.sides[side].name}: {words.points(total)}")
        for points, text in words.score_lines(sheet, side):
            print(f"{points:>7}  {text}")
    print(words.result(view))


def _number(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else float(points)
