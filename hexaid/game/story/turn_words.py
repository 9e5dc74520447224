"""A few sentences on what mattered in one turn of a game on hexes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle

from hexaid.board.board import Board
from hexaid.game import questions, words
from hexaid.game.state import Position, State
from hexaid.game.story.lines import EventLine, lines_of
from hexaid.game.story.moments import Moment
from hexaid.game.story.names import called, place
from hexaid.game.words import counted, listed, sentence
from hexaid.model.events import Struck
from hexaid.model.forces import Bank
from hexaid.model.units import Unit
from hexaid.rules.parts.smoke_rounds import SmokeRounds, SmokeRoundsState

_MOST_NAMES, _MOST_KILLS = 3, 3
_SMOKE = {"thinning": "The smoke thins.", "gone": "The smoke clears."}


def turn_summary(before: State, moment: Moment, side: str | None) -> str:
    after, lines = moment.state, lines_of(moment.actions, side)
    smoke = _SMOKE.get(after.smoke_stage or "", "") * (after.smoke_stage != before.smoke_stage)
    crossings, fighting = list(_crossings(before, after)), list(_fighting(before, after, lines))
    left = _changed(before, after, lambda unit: unit.has_left)
    told = [
        smoke,
        *_special_rules(before, after),
        *_works(before, after),
        *(crossings or _advances(after, lines) if len(fighting) < 2 else crossings),
        *_mud(before, after),
        *fighting,
        *_objectives(before, after),
        *_said(after, left, "leaves the table", "leave the table"),
    ]
    summary = " ".join(filter(None, told)) or "Both sides stay where they are."
    has_changed = after.mode != "over" and questions.score(after) != questions.score(before)
    return f"{summary} {words.result(after)}" if has_changed else summary


def named(view: Position, units: Sequence[str]) -> str:
    """Some units by name; or, if they are many, the dearest and a count of the rest."""
    kinds: dict[str, list[str]] = {}
    for unit_id in sorted(units, key=lambda k: -view.field.card(k).cost):
        kinds.setdefault(view.units[unit_id].card, []).append(unit_id)
    names = [_of_a_kind(view, own) for own in kinds.values()]
    if len(names) > _MOST_NAMES:
        rest = sum(map(len, list(kinds.values())[_MOST_NAMES - 1 :]))
        names[_MOST_NAMES - 1 :] = [f"{rest} other units"]
    return listed(names)


def _of_a_kind(view: Position, units: Sequence[str]) -> str:
    if len(units) == 1:
        return called(view, units[0])
    card = view.field.card(units[0])
    takes_an_s = card.is_vehicle and card.name[-1:].islower() and not card.name.endswith("s")
    return f"{len(units)} {card.name}s" if takes_an_s else f"{len(units)} units of {card.name}"


def _changed(before: State, after: State, is_so: Callable[[Unit], object]) -> list[str]:
    """The units of which something has become so."""
    was = before.units
    return [k for k, now in after.units.items() if k in was and is_so(now) and not is_so(was[k])]


def _said(view: Position, units: Sequence[str], one: str, several: str) -> Iterator[str]:
    if units:
        yield sentence(f"{named(view, units)} {one if len(units) == 1 else several}")


def _special_rules(before: State, after: State) -> Iterator[str]:
    if before.is_dark != after.is_dark:
        yield "Night falls." if after.is_dark else "Dawn breaks."
    for name, part, now in after.each_part():
        was = before.parts.get(name)
        if (
            isinstance(part, SmokeRounds)
            and isinstance(was, SmokeRoundsState)
            and now.used > was.used
        ):
            yield f"The {after.scenario.sides[part.side].name} lay smoke."
    shown = _changed(before, after, lambda unit: unit.hex and not unit.hidden)
    come = [k for k in shown if after.is_reinforcement(k) and not before.units[k].hex]
    found = [k for k in shown if before.units[k].hex and after.mode != "over"]
    yield from _said(after, come, "arrives", "arrive")
    yield from _said(after, found, "is revealed", "are revealed")


def _works(before: State, after: State) -> Iterator[str]:
    for marker in (marker for marker in after.markers if marker not in before.markers):
        deed = "lay a fascine" if marker.kind == "fascine" else "blow the bridge"
        where = after.board.label(marker.hexside[0])
        if side := after.scenario.sides.get(marker.side):
            yield f"The {side.name} {deed} at {where}."


def _crossings(before: State, after: State) -> Iterator[str]:
    ford, board = after.ground.ford, after.board
    for side_id, side in after.scenario.sides.items() if board.has_banks else ():
        is_across = partial(_is_across, board, side_id, side.bank)
        stream = f"the {ford.name if ford else 'stream'}"
        crossed = _changed(before, after, is_across)
        yield from _said(after, crossed, f"gets across {stream}", f"get across {stream}")


def _is_across(board: Board, side: str, bank: Bank | None, unit: Unit) -> bool:
    is_own = bool(bank and unit.hex and unit.side == side)
    return is_own and (unit.hex in board.north_bank) != (bank == "north")


def _advances(after: State, lines: Sequence[EventLine]) -> Iterator[str]:
    """Tell of the side that moved most, for a turn in which nobody crossed the stream."""
    movers = [after.units[k] for k in after.units.keys() & {x.unit for x in lines if not x.is_shot}]
    for side, count in Counter(sorted(unit.side for unit in movers)).most_common(1):
        cloud = after.ground.cloud
        is_hidden = cloud and all(u.hex in cloud.hexes for u in movers if u.side == side)
        how = " through the smoke" if is_hidden else ""
        yield f"The {after.scenario.sides[side].name} move {counted(count, 'unit')}{how}."


def _mud(before: State, after: State) -> Iterator[str]:
    stuck = _changed(before, after, lambda unit: unit.is_stuck)
    mired = [k for k in _changed(before, after, lambda unit: unit.mud) if k not in stuck]
    yield from _said(after, mired, "is mired in the bank", "are mired in the bank")
    yield from _said(after, stuck, "is stuck fast", "are stuck fast")


def _fighting(before: State, after: State, lines: Sequence[EventLine]) -> Iterator[str]:
    field, lost = after.field, _changed(before, after, lambda unit: unit.destroyed)
    shots = [e.event for line in lines for e in line.entries if isinstance(e.event, Struck)]
    kills = {s.target: s for s in shots if s.result == "destroyed" and s.target in lost}
    armoured_verbs, soldier_verbs = (
        cycle(("destroys", "knocks out")),
        cycle(("wipes out", "destroys")),
    )
    chief = sorted(kills, key=lambda k: -field.card(k).cost)[:_MOST_KILLS]
    for shot in (
        shot for target, shot in kills.items() if target in chief and shot.hex in after.board
    ):
        firer, target = called(after, shot.unit), called(after, shot.target)
        is_armoured = field.card(shot.target).has("large")
        verb = next(armoured_verbs if is_armoured else soldier_verbs)
        yield sentence(f"{firer} {verb} {target} {place(after, shot.hex)}")
    for side_id, side in after.scenario.sides.items():
        own = [k for k in lost if after.units[k].side == side_id]
        if rest := [k for k in own if k not in chief]:
            yield f"The {side.name} {'also ' * (rest != own)}lose {named(after, rest)}."
    damaged = [k for k in _changed(before, after, lambda unit: unit.damaged) if k not in lost]
    yield from _said(after, damaged, "is damaged", "are damaged")
    if shots and not (lost or damaged):
        is_harmless = all(shot.result == "missed" for shot in shots)
        yield f"The firing {'hits nothing' if is_harmless else 'does no lasting harm'}."


def _objectives(before: State, after: State) -> Iterator[str]:
    was, now = held_objectives(before), held_objectives(after)
    given_up = {(side, name) for side, name in was if name not in {name for _, name in now}}
    for verb, changed in (("take", now - was), ("lose their hold on", given_up)):
        for side_id, side in after.scenario.sides.items():
            if names := sorted(name for holder, name in changed if holder == side_id):
                yield f"The {side.name} {verb} {listed(map(_in_a_sentence, names))}."


def _in_a_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name


def held_objectives(state: Position) -> set[tuple[str, str]]:
    """Each one's holder, and its name."""
    lines = sheet.lines if (sheet := questions.score(state)) else ()
    return {(line.side, line.item) for line in lines if line.heading == "Objectives"}
