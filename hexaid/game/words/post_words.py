"""A position, as a forum's readers want it."""

from collections.abc import Iterator
from itertools import groupby

from hexaid.game import questions, words
from hexaid.game.state import View
from hexaid.game.words import unit_words
from hexaid.game.words.prose import Heading, Items, Paragraph, Prose
from hexaid.geometry.hexes import Hex
from hexaid.rules.parts.base import Stateless
from hexaid.rules.parts.panels import PanelLine
from hexaid.rules.parts.result import Result


def byline(view: View, title: str, with_status: bool = True) -> str:
    scenario = view.scenario
    whose = view.side and f"As seen by {words.viewer(view)}"
    under = scenario.title if title and title != scenario.title else scenario.subtitle
    return " · ".join(filter(None, (words.status(view) if with_status else "", whose, under)))


def score(view: View) -> Iterator[Prose]:
    yield from standing(view)
    yield from score_details(view)


def standing(view: View) -> Iterator[Prose]:
    """Who has won, or who leads."""
    if view.mode == "over" and view.scenario.part(Result):
        yield Heading(words.result(view))
    if _is_scored(view) and questions.score(view):
        yield Heading("Score" if view.mode == "over" else "Score, if the game ended now")
        yield Paragraph(words.result(view))


def score_details(view: View) -> Iterator[Prose]:
    if _is_scored(view) and (sheet := questions.score(view)):
        yield Items(
            [
                f"{side.name}, {words.points(sheet.totals[side_id])}. "
                + " ".join(text for _, text in words.score_lines(sheet, side_id))
                for side_id, side in view.scenario.sides.items()
            ]
        )


def _is_scored(view: View) -> bool:
    return has_forces(view) and view.mode != "set-up"


def small_print(view: View) -> list[str]:
    """What a reader needs to know to trust the position."""
    found = []
    if view.options:
        chosen = "; ".join(view.scenario.options[name].text for name in view.options)
        found.append(f"Balance options: {chosen}.")
    if changed := words.rulings_note(view):
        found.append(changed)
    return [*found, f"{view.scenario.credit} Made with hexaid.".strip()]


def closing(view: View) -> Iterator[Prose]:
    yield Paragraph(" ".join([words.stand_in(view), *small_print(view)]).strip(), is_small=True)


def edge_dice(view: View) -> str | None:
    if not (view.ground.cloud and view.smoke and view.has_smoke_edge):
        return None
    if view.ground.cloud.undecided:
        return "The smoke's southern edge is not rolled yet."
    edges = [edge for _, edge in sorted(view.smoke[2].edge.items(), reverse=True)]
    faces = ", ".join(str(edge.face or f"{edge.depth} deep by hand") for edge in edges)
    return f"The edge's dice, east to west: {faces}."


def has_forces(view: View) -> bool:
    return bool(view.masks) or any(unit.hex or unit.destroyed for unit in view.units.values())


def smoke(view: View) -> Iterator[Prose]:
    board, cloud = view.board, view.ground.cloud
    if not cloud:
        return
    area = view.smoke and view.smoke[1].area
    facts = [f"It covers {view.scenario.areas[area].name}." if area else edge_dice(view) or ""]
    if not (area or cloud.undecided):
        last = {board.file(hex_): hex_ for hex_ in board.terrain if hex_ in cloud.hexes}
        names = (board.label(last[file]) for file in sorted(last, reverse=True) if file)
        facts.append(f"Its last hexes, east to west: {', '.join(names)}.")
    if cloud.density:
        dice = (f"{board.label(hex_)} {face}" for hex_, face in cloud.density.items())
        facts.append(f"Density dice: {', '.join(dice)}.")
    yield Heading("Smoke")
    yield Items(facts)


def panels(view: View) -> Iterator[Prose]:
    """What the referee's panel says of the things that change in play."""
    changing = (
        found for found in questions.shown_parts(view) if not isinstance(found[1], Stateless)
    )
    for heading, parts in groupby(changing, lambda found: found[1].heading or "Special rules"):
        items = []
        for line in (line for _, part, state in parts for line in part.lines(state, view.setting)):
            items += (
                [f"{line.lead} {line.text}"]
                if isinstance(line, PanelLine)
                else [", ".join(row) for row in line.rows[1:]]
            )
        if items:
            yield Heading(heading)
            yield Items(items)


def forces(view: View, is_brief: bool = False) -> Iterator[Prose]:
    """Each side's units. In brief, they are only named, with their places."""
    for side_id, side in view.scenario.sides.items() if has_forces(view) else ():
        own = {k: unit for k, unit in view.units.items() if unit.side == side_id}
        name, in_play = view.field.name, [k for k, unit in own.items() if unit.in_play]
        lines = (
            _by_hex(view, in_play)
            if is_brief
            else [f"{name(k)}: {_lowered(unit_words.status(view, k))}" for k in in_play]
        )
        if lost := [name(k) for k, unit in own.items() if unit.destroyed]:
            lines.append(f"Destroyed: {', '.join(lost)}.")
        gone = [k for k, unit in own.items() if unit.has_left and view.table.has_unit_rules]
        if gone:
            lines.append(f"Have left the table: {', '.join(map(name, gone))}.")
        if waiting := [name(k) for k, u in own.items() if not (u.hex or u.destroyed or k in gone)]:
            lines.append(f"Not on the map: {', '.join(waiting)}.")
        if masks := [view.board.label(hex_) for hex_, owner in view.masks if owner == side_id]:
            lines.append(f"Hidden markers: {', '.join(masks)}.")
        if lines:
            yield Heading(side.name)
            yield Items(lines)


def _by_hex(view: View, units: list[str]) -> list[str]:
    """One line that names the units in each hex, or no line if there are none."""
    stacks: dict[Hex, list[str]] = {}
    for unit in units:
        if hex_ := view.units[unit].hex:
            stacks.setdefault(hex_, []).append(view.field.name(unit))
    places = [f"{', '.join(names)} {view.table.place(hex_)}" for hex_, names in stacks.items()]
    return [f"{'; '.join(places)}."] if places else []


def map_notes(view: View) -> Iterator[Prose]:
    if notes := list(_notes(view)):
        yield Heading("Notes on the map")
        yield Items(notes)


def _notes(view: View) -> Iterator[str]:
    for marker in view.markers:
        yield f"{view.board.side_label(marker.hexside)}: {marker.kind.replace('-', ' ')}."
    for sketch in view.sketches_now:
        if sketch.text:
            hex_ = Hex.containing(sketch.points[0])
            yield f"{view.board.label(hex_)}: {sketch.text}" if hex_ in view.board else sketch.text


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]
