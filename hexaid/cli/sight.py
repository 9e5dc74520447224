"""`hexaid sight`."""

import json
from argparse import Namespace
from typing import Any

from hexaid.cli.position import settled_position
from hexaid.game import words
from hexaid.game.questions import edge_faces
from hexaid.game.state import View
from hexaid.game.words import sight_words, tape_words
from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.sight import Sight, look
from hexaid.rules.hex_game.survey import survey
from hexaid.rules.open_table.measuring import Seen, is_in_cover, is_in_sight, sight_across
from hexaid.rules.parts.spotting import Spotting


def run(arguments: Namespace) -> None:
    history, report = settled_position(arguments)
    view = history.state.view()
    ground, firer = view.ground, view.scenario.find(arguments.start)
    if view.table.name == "open":
        _across_the_table(arguments, view, firer)
        return
    target = None if arguments.target is None else view.scenario.find(arguments.target)
    if arguments.json:
        targets = [target] if target else view.board.terrain
        print(json.dumps(_as_json(view, [look(ground, firer, hex_) for hex_ in targets])))
    elif target:
        print(*_one_line(view, look(ground, firer, target)), *report, sep="\n")
    else:
        print(*_all_hexes(ground, firer), *report, sep="\n")


def _across_the_table(arguments: Namespace, view: View, firer: Hex) -> None:
    board, tape, banks = view.board, view.scenario.tape, view.hazes
    if arguments.json:
        targets = [view.scenario.find(arguments.target)] if arguments.target else board.terrain
        lines = {
            target: sight_across(board, tape, firer, target, banks=banks) for target in targets
        }
        answers = {
            board.grid_name(target): {
                "range": firer.distance(target),
                "inches": round(seen.inches, 2),
                "verdict": "terrain" if seen.obstacles else "seen",
                "chance": "0" if seen.obstacles else "1",
                "reason": " ".join(tape_words.sight(seen)),
            }
            for target, seen in lines.items()
        }
        print(json.dumps({"edge": [], "stand_in": board.stand_in, "smoke": [], "targets": answers}))
    elif arguments.target:
        target = view.scenario.find(arguments.target)
        seen = sight_across(board, tape, firer, target, banks=banks)
        spotted = _spotting(view, seen, is_in_cover(board, tape, target))
        print(*tape_words.sight(seen), *spotted, *filter(None, [words.stand_in(view)]), sep="\n")
    else:
        clear = sum(is_in_sight(board, tape, firer, target, banks) for target in board.terrain)
        print(f"{clear} of {len(board.terrain)} hexes are in sight. {words.stand_in(view)}".strip())


def _spotting(view: View, seen: Seen, in_cover: bool) -> list[str]:
    """What the weather makes of a clear line."""
    if seen.obstacles or not (spotting := view.scenario.part(Spotting)):
        return []
    level = spotting.level(view.setting)
    return [
        f"{name.capitalize()}: {spotting.distances(name, level).verdict(seen.inches).lower()}."
        for name, case in spotting.cases.items()
        if case.in_cover == in_cover
    ]


def _as_json(view: View, sights: list[Sight]) -> dict[str, Any]:
    ground, name = view.ground, view.board.grid_name
    return {
        "edge": edge_faces(view),
        "stand_in": view.board.stand_in,
        "smoke": sorted(map(name, ground.cloud.hexes)) if ground.cloud else [],
        "targets": {
            name(sight.target): {
                "range": sight.range,
                "verdict": sight.verdict,
                "chance": str(sight.chance),
                "reason": " ".join(_explanation(view, sight)),
                "smoke_chance": str(sight.smoke_chance),
                "rulings": sight_words.rulings_used(sight),
                "stand_in": sight_words.rests_on_stand_in(ground, sight),
            }
            for sight in sights
        },
    }


def _one_line(view: View, sight: Sight) -> list[str]:
    ground, label = view.ground, view.board.label
    headline = (
        f"{label(sight.firer)} to {label(sight.target)}: {sight_words.headline(ground, sight)}"
    )
    return [headline, *_explanation(view, sight)]


def _explanation(view: View, sight: Sight) -> list[str]:
    ground = view.ground
    lines = [sight_words.course(ground, sight)]
    if sight.smoke and sight.smoke.terms and not sight.obstacles:
        lines.append(f"Density: {sight_words.sum_text(ground, sight.smoke)}.")
    lines.append(sight_words.reason(ground, sight))
    if blind_fire := sight_words.blind_fire(ground, sight):
        lines.append(blind_fire)
    return lines + sight_words.ruling_notes(view, sight) + sight_words.warnings(ground, sight)


def _all_hexes(ground: Ground, firer: Hex) -> list[str]:
    label, sights = ground.board.label, survey(ground, firer)
    seen = ", ".join(map(label, sights.having("seen")))
    maybe = ", ".join(
        f"{label(hex_)} {words.percent(sights.chance(hex_))}" for hex_ in sights.having("unrolled")
    )
    return [
        f"From {label(firer)}",
        f"In sight: {seen or 'nothing for certain'}",
        *([f"The dice decide: {maybe}"] if maybe else []),
        f"Hidden by smoke: {words.counted(len(sights.having('smoke')), 'hex', 'hexes')}",
        f"Blocked by terrain: {words.counted(len(sights.having('terrain')), 'hex', 'hexes')}",
        *([words.STAND_IN] if ground.board.stand_in else []),
    ]
