"""Words that the window, the pictures and the command line share.

The everyday ones are here. Each module of the package spells out one subject.
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from hexaid.game import questions
from hexaid.game.state import Position, View
from hexaid.geometry.hexes import Hex
from hexaid.model.forces import REFEREE
from hexaid.model.log import Entry
from hexaid.rules.hex_game.obstacles import obstacles_round
from hexaid.rules.hex_game.scoring import ScoreLine, ScoreSheet
from hexaid.rules.parts.hold import Hold
from hexaid.rules.parts.result import Result

STAND_IN = "Stand-in terrain: this is not the printed map."
STAND_IN_FORCES = "Stand-in terrain and forces: the scenario's text has neither."
EDGE_UNROLLED = "The smoke's southern edge is not rolled yet, and could change this."

BY_HAND = "Played by hand, and not counted here"
MINES_AHEAD = "It stops among mines"
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Without control characters, which would spoil an SVG or reach a terminal."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def stand_in(view: Position) -> str:
    """The warning that goes on whatever leaves hexaid, if one is needed."""
    if view.scenario.deck and view.scenario.deck.stand_in:
        return (
            STAND_IN_FORCES
            if view.board.stand_in
            else "Stand-in forces: the scenario's text lists none."
        )
    return STAND_IN if view.board.stand_in else ""


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that the chance is not."""
    if 0 < chance < Fraction(1, 200):
        return "<1%"
    if Fraction(199, 200) <= chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"


def odds(chance: Fraction) -> str:
    return percent(chance) if chance.denominator == 1 else f"{percent(chance)} ({chance})"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def initials(compass_point: str) -> str:
    return "".join(word[0] for word in compass_point.upper().split("-"))


def counted(number: int, one: str, several: str = "") -> str:
    return f"{number} {one if number == 1 else several or one + 's'}"


def sentence(text: str) -> str:
    """A clause, such as a refusal's reason, made to stand alone."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def entry_text(entry: Entry) -> str:
    """A line of the log, for where dice cannot be drawn."""
    noun = "Die" if len(entry.dice) == 1 else "Dice"
    faces = ", ".join(map(str, entry.dice))
    return f"{entry.text} ({noun}: {faces}.)" if faces else entry.text


def turn(view: Position) -> str:
    return f"{view.scenario.clock.called} {view.time.turn} of {view.last_turn}"


def time_of_day(view: Position) -> str:
    hours = view.scenario.clock.hours
    clock = hours.on(view.time.turn) if hours and view.time.turn >= hours.from_turn else ""
    return " · ".join(filter(None, (clock, "Night" * view.is_dark)))


def name_of(key: str) -> str:
    """A mark's or a terrain's id, as a player would write it."""
    return key.replace("-", " ").capitalize()


def rulings_note(view: View) -> str:
    """A sentence on the changed rulings that the viewer may know, or nothing."""
    shown, changed = questions.shown_rulings(view), questions.changed_rulings(view)
    said = "; ".join(shown[k].worded(option) for k, option in changed.items() if k in shown)
    return said and f"Rulings changed: {said}."


def viewer(view: View) -> str:
    if view.side in (None, REFEREE):
        return "the referee" if view.side else "everybody"
    return f"the {view.scenario.sides[str(view.side)].name}"


def status(view: View) -> str:
    """The turn and the smoke."""
    smoke = view.smoke and f"Smoke: {view.smoke_stage}"
    return " · ".join(
        filter(None, (turn(view), time_of_day(view), questions.phase_name(view), smoke))
    )


def overstacking(view: Position) -> str:
    """A warning, if the phase cannot end without a hit."""
    where = [view.board.label(hex_) for hex_ in questions.overstacked(view)]
    cost = "If the phase ends now, that costs a hit, on the unit that the opponent picks."
    return f"Overstacked: {listed(where)}. {cost}" if where else ""


def points(number: Fraction) -> str:
    return f"{float(number):g}"


def score_lines(sheet: ScoreSheet, side: str) -> list[tuple[str, str]]:
    """A side's points under each heading, with the items that make them up."""
    own = [line for line in sheet.lines if line.side == side]
    found = []
    for heading in dict.fromkeys(line.heading for line in own):
        lines = [line for line in own if line.heading == heading]
        items = ", ".join(
            _alike(list(same)) for _, same in groupby(lines, lambda x: x.kind or x.item)
        )
        found.append(
            (points(sum((line.points for line in lines), Fraction())), f"{heading}: {items}.")
        )
    return found


def _alike(lines: list[ScoreLine]) -> str:
    first = lines[0]
    if len(lines) == 1:
        return f"{first.item} ({points(first.points)})"
    return f"{first.kind or first.item} ({len(lines)} × {points(first.points)})"


def result(view: Position) -> str:
    """Who has won, or would if the game ended now."""
    for _, part, state in view.each_part():
        is_decided = isinstance(part, Result) and not part.leaves_it_to_points(state, view.setting)
        if isinstance(part, Result | Hold) and (is_decided or view.scenario.hold):
            return part.standing(state, view.setting)
    if not (sheet := questions.score(view)):
        return ""
    totals = " to ".join(map(points, sorted(sheet.totals.values(), reverse=True)))
    if not sheet.leader:
        return f"{'A draw' if view.mode == 'over' else 'Level'}, {totals}."
    verb = "win" if view.mode == "over" else "lead"
    return f"The {view.scenario.sides[sheet.leader].name} {verb}, {totals}."


def hex_names(view: View, hex_: Hex) -> str:
    """The names of a hex other than the one shown on the map."""
    others = (*view.board.labels.get(hex_, ())[1:], view.board.grid_name(hex_))
    return f"Also called {' or '.join(others)}."


def hex_terrain(view: View, hex_: Hex) -> str:
    board = view.board
    name = board.terrain[hex_]
    facts = [f"{name} (a guess)" if hex_ in board.guessed else name]
    if hex_ in board.places:
        facts.append(board.places[hex_])
    if not board.road_links.isdisjoint(board.sides_of(hex_)):
        facts.append("road")
    if hex_ in view.smoke_screens:
        facts.append("Smoke Screen")
    facts += (f"in {haze.name}" for haze in view.ground.hazes if hex_ in (haze.hexes or ()))
    if hex_ in view.ground.out_of_play:
        facts.append("out of play")
    facts += dict.fromkeys(view.field.card(k).name for k in obstacles_round(view.field, hex_))
    return sentence(", ".join(facts + view.table.terrain_facts(hex_)))


def hex_smoke(view: View, hex_: Hex) -> str:
    if not view.smoke:
        return ""
    cloud = view.ground.cloud
    if cloud and hex_ in cloud.undecided:
        return "May be in the smoke: the edge is not rolled here yet."
    if not cloud or hex_ not in cloud.hexes:
        return "No smoke."
    die = f"density {cloud.density[hex_]}" if hex_ in cloud.density else "no density die yet"
    return f"In {cloud.stage} smoke, {die}."
