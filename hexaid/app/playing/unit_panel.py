"""What the map and the answer panel show of the selected unit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from hexaid.app.blocks import Block, Button, Buttons, Note, Row, Rows, Text, Verdict
from hexaid.app.cards import card_blocks, unit_heading
from hexaid.app.counters import counter_face
from hexaid.app.doubts import with_working
from hexaid.app.overlay import Badge, Overlay, reach_overlay, sight_overlay
from hexaid.app.playing.advice import suggest_buttons
from hexaid.app.playing.phase_panel import last_action, result_of_another, set_up_buttons
from hexaid.app.playing.selection import CounterTool, Selection
from hexaid.app.playing.shot_panel import go_buttons, shot_blocks, shot_tone
from hexaid.game import arrivals, deployment, marching, orders, permissions, prospects, questions
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.moving import Move, Turn
from hexaid.game.commands.planning import SetDestination
from hexaid.game.commands.set_up import Deploy
from hexaid.game.state import View
from hexaid.game.words import fire_words, initials, listed, move_words, percent, sentence
from hexaid.game.words import unit_words as words
from hexaid.geometry.hexes import Compass
from hexaid.rules.hex_game.movement import Route
from hexaid.rules.hex_game.obstacles import lies_on_hexside
from hexaid.rules.hex_game.shots import Shot
from hexaid.rules.hex_game.speed import rush_allowance
from hexaid.rules.hex_game.stacking import excess_with
from hexaid.rules.hex_game.steps import is_within

_MOST_NAMES = 4
_MOST_ABOVE_TARGETS = 2
"""A card with more abilities would push its targets off a small screen."""
_WAYS_OUT = ("Back out", "Push on")


def overlay(view: View, chosen: Selection | None, by_hand: bool) -> Overlay:
    waiting = permissions.yet_to_act(view) if view.mode == "play" else view.units
    own = (k for k, unit in view.units.items() if unit.side == view.acting_side and not unit.aboard)
    spent = [
        unit_id for unit_id in own if unit_id not in waiting and view.units[unit_id].this_phase
    ]
    crowded, barred = questions.overstacked(view), chosen and view.units[chosen.unit].barred
    if not chosen:
        return Overlay(spent=spent, obstacles=crowded)
    marks = Overlay() if by_hand else _unit_overlay(view, chosen)
    carried = (chosen.unit, chosen.carried_at) if chosen.carried_at else None
    return replace(
        marks,
        rings={**marks.rings, chosen.unit: "pick"},
        spent=spent,
        carried=carried,
        obstacles=crowded,
        sides=[barred] if barred else [],
    )


def _unit_overlay(view: View, chosen: Selection) -> Overlay:
    if view.mode == "set-up" and view.units[chosen.unit].side != view.acting_side:
        return Overlay()
    if view.mode == "set-up" and not arrivals.is_off_the_map(view, chosen.unit):
        zone = set(deployment.zone(view, chosen.unit))
        return Overlay({h: "lit" if h in zone else "dim" for h in view.board.terrain})
    if chosen.is_arriving and not any(arrivals.against_arriving(view, chosen.unit)):
        spots = set(arrivals.arrival_hexes(view, chosen.unit))
        return Overlay({hex_: "dim" for hex_ in view.board.terrain if hex_ not in spots})
    if not view.units[chosen.unit].in_play:
        return Overlay()
    if threats := chosen.threats:
        return Overlay(
            badges={view.field.hex(s.attacker): _badge(view, s) for s in reversed(threats)},
            rings={s.attacker: shot_tone(s) for s in threats},
        )
    here, shot = view.field.hex(chosen.unit), chosen.shot
    if chosen.is_firing or shot:
        is_aloft = view.units[chosen.unit].is_aloft
        shots = [shot] if shot and chosen.target else reversed(chosen.shots.values())
        open_shots = [s for s in shots if not s.objections]
        marks = Overlay(
            {} if chosen.target or is_aloft else sight_overlay(here, chosen.sights).shades,
            {view.field.hex(s.target): _badge(view, s) for s in open_shots},
            rings={s.target: shot_tone(s) for s in open_shots},
        )
        return (
            replace(marks, path=(here, shot.sight.target), path_tone=shot_tone(shot))
            if shot
            else marks
        )
    if not chosen.reach:
        return Overlay()
    marks = reach_overlay(here, chosen.reach, view.board)
    taken = {unit.hex for unit in view.units.values() if unit.in_play}
    # Hexes with counters have no room for a badge; they are lit, and hovering gives the rest.
    marks = replace(
        marks, origin=None, badges={h: b for h, b in marks.badges.items() if h not in taken}
    )
    return (
        replace(marks, path=route.hexes, target=route.hexes[-1])
        if (route := chosen.route)
        else marks
    )


def _badge(view: View, shot: Shot) -> Badge:
    chance = percent(fire_words.chances(view.field, shot.attacks[0])["disrupt"])
    return Badge(
        {"blind": f"blind {chance}", "unrolled": f"{chance}?"}.get(shot.aim, chance),
        shot_tone(shot),
    )


def blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    view, unit = chosen.view, chosen.view.units[chosen.unit]
    if unit.in_play and not tool.by_hand and (shot := chosen.shot):
        yield from shot_blocks(tool, chosen, shot)
        return
    yield from result_of_another(tool, chosen.unit)
    yield unit_heading(view, chosen.unit)
    if unit.in_play and not tool.by_hand and (route := chosen.route):
        yield from _route_blocks(tool, chosen, route)
        return
    if unit.destroyed:
        yield Text("To bring it back by hand, press C.", "quiet")
    elif unit.has_left and not tool.by_hand:
        pass
    elif view.mode != "aid" and arrivals.is_off_the_map(view, chosen.unit) and not tool.by_hand:
        yield from _arrival_blocks(tool, chosen)
    elif view.mode == "set-up" and unit.side != view.acting_side and not tool.by_hand:
        yield Text("It is not its side's turn to set up.")
    elif view.mode == "set-up":
        yield from _set_up_blocks(tool, chosen)
    elif chosen.is_unplaced or tool.by_hand:
        yield Verdict("Click its hex", "pick")
    else:
        yield from [Text("Any order to it reveals it, even to turn.", "warning")] * unit.hidden
        yield from last_action(tool, chosen.unit)
        is_target = chosen.threats is not None
        yield from _threat_blocks(tool, chosen) if is_target else _order_blocks(tool, chosen)
        yield from _marching_blocks(tool, chosen)
    if unit.side == view.acting_side and (buttons := suggest_buttons(tool.session)):
        yield Buttons(buttons)
    card = list(card_blocks(view, chosen.unit))
    targets = _target_blocks(tool, chosen) if _has_targets(chosen) and not tool.by_hand else ()
    is_long = len(view.field.card(chosen.unit).played_abilities) > _MOST_ABOVE_TARGETS
    yield from (*targets, *card) if is_long else (*card, *targets)


def _arrival_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    view, unit_id = chosen.view, chosen.unit
    if reason := next(arrivals.against_arriving(view, unit_id), None):
        yield Text(sentence(reason))
        return
    yield Verdict("Click its hex", "pick")
    yield Text(f"It arrives {arrivals.where_it_arrives(view, unit_id)}.")
    if view.field.phase == "flight":
        yield Buttons([Button("Keep the aircraft back (N)", tool.session.next_wanted.emit)])


def _threat_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    view, shots = chosen.view, chosen.threats or []
    yield Verdict("Who can hit it" if shots else "Nobody can hit it now", "pick")
    yield Rows([_shot_row(view, s, s.attacker) for s in shots], lambda at: tool.aim(shots[at]))
    for best in shots[:1]:
        fire = partial(tool.session.do, Fire.of(best))
        yield Buttons([Button(f"Fire with {view.field.name(best.attacker)} (R)", fire, True)])


def _marching_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    view, session = chosen.view, tool.session
    if view.acting_side not in (None, view.units[chosen.unit].side):
        return
    if goal := session.shown_state.plans.destinations.get(chosen.unit):
        cancel = Button("Cancel", partial(session.do, SetDestination([chosen.unit], None)))
        yield Note("", f"It is making for {view.board.label(goal)}.", [cancel])
    name, members = marching.formation_of(view, chosen.unit)
    if chosen.reach and sum(view.units[k].on_ground for k in members) > 1:
        yield Buttons([Button(f"Select all: {name}", tool.select_formation, is_link=True)])


def _shot_row(view: View, shot: Shot, unit_id: str) -> Row:
    odds = fire_words.chances_text(view.field, shot.attacks[0])
    how = "" if shot.aim == "direct" else f", {fire_words.standing(shot)}"
    how += f", with {shot.using}" if shot.using else ""
    face = counter_face(view, unit_id)
    return Row(f"{view.field.name(unit_id)}{how}", sentence(odds)[:-1], counter=face)


def _has_targets(chosen: Selection) -> bool:
    return bool(chosen.shots) and permissions.can_attack(chosen.view, chosen.unit)


def _set_up_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    view, unit_id = chosen.view, chosen.unit
    yield Verdict("Click or drag to a lit hex", "pick")
    is_wire = lies_on_hexside(view.field.card(unit_id))
    how = " Click near the hexside that it is to lie on." * is_wire
    yield Text(f"It sets up {deployment.zone_name(view, unit_id)}.{how}")
    for lift in deployment.transports_for(view, unit_id):
        if lift != view.units[unit_id].aboard:
            load = partial(tool.deploy, Deploy(unit_id, view.field.hex(lift), lift))
            yield Buttons([Button(f"Aboard {view.field.name(lift)}", load)])
    yield from _facing_blocks(tool, chosen)
    yield from set_up_buttons(tool)


def _order_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    view, unit_id, unit = chosen.view, chosen.unit, chosen.view.units[chosen.unit]
    if _has_targets(chosen) and not any(last_action(tool, unit_id)):
        is_open = any(not shot.objections for shot in chosen.shots.values())
        yield Verdict("Click a target" if is_open else "No target", "pick")
    if best := chosen.best_shot:
        chance = percent(prospects.worth(view.field, best))
        text = f"{(fire := Fire.of(best)).describe(view)}: {chance} (R)"
        yield Buttons([Button(text, partial(tool.session.do, fire), True)])
    if best and (names := list(filter(None, permissions.attacks_left(view, unit_id)))):
        yield Text(f"It also has its {listed(names)}: click a target to choose.", "quiet")
    if chosen.reach and not unit.mud:
        yield Text("To move it, drag it or click a hex.", "quiet" if chosen.is_firing else "plain")
    elif not chosen.reach and (unit.mud or not chosen.is_firing):
        is_assault = view.phase is not None and view.phase.is_for_firing and not unit.mud
        against = permissions.against_attacking if is_assault else permissions.against_moving
        yield Text(sentence(next(against(view, unit_id), "it can move no further")))
    buttons = [
        Button(order.describe(view), partial(tool.session.do, order))
        for order in orders.special_orders(view, unit_id)
    ]
    if unit.mud and (across := chosen.reach.get(unit.mud.across)):
        needs = [f"{h.needs}+, " for h in across.route.steps[0].hazards if h.kind == "ford"]
        text = f"Push on: {''.join(needs)}{percent(across.chance)} to get across"
        buttons.append(Button(text, partial(tool.session.do, Move(unit_id, [unit.mud.across]))))
    if unit.mud and not best and (ways := [b for b in buttons if b.text.startswith(_WAYS_OUT)]):
        buttons[buttons.index(ways[0])] = Button(f"{ways[0].text} (R)", ways[0].press, True)
    yield from (Buttons([button]) for button in buttons)
    if unit.mud:
        yield Text(words.mud_advice(view, unit_id), "quiet")
    yield from _facing_blocks(tool, chosen)


def _facing_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    unit = chosen.view.units[chosen.unit]
    turns = [Turn(chosen.unit, way) for way in get_args(Compass) if way != unit.facing]
    if unit.facing and unit.in_play and not any(turns[0].objections(chosen.view)):
        needs = turns[0].needs(chosen.view)
        yield Text(
            f"Turn to face (in smoke: {needs}+, and ends its move):" if needs else "Turn to face:",
            "quiet",
        )
        way = chosen.view.board.grid.way
        yield Buttons([Button(initials(way(t.facing)), partial(tool.session.do, t)) for t in turns])


def _target_blocks(tool: CounterTool, chosen: Selection) -> Iterator[Block]:
    field, shots = chosen.view.field, list(chosen.shots.values())
    open_shots = [shot for shot in shots if not shot.objections]

    def aim(index: int) -> None:
        chosen.aim_at(open_shots[index].target)
        tool.refresh()

    def why_not(shot: Shot) -> str:
        if shot.aim == "hidden":
            return "Hidden"
        if shot.objections[0].endswith("only to its front"):
            return "Not to its front"
        is_forbidden = shot.fire.given("cannot-fire") or shot.fire.given("cannot-be-fired-at")
        return "Barred by an ability" if is_forbidden else "Beyond its fire"

    yield Rows([_shot_row(chosen.view, shot, shot.target) for shot in open_shots], aim)
    others = []
    for lead in ("Not to its front", "Barred by an ability", "Beyond its fire", "Hidden"):
        if names := [field.name(s.target) for s in shots if s.objections and why_not(s) == lead]:
            more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
            others.append(Text(f"{lead}: {', '.join(names[:_MOST_NAMES])}{more}.", "quiet"))
    yield from with_working(others, [])


def _route_blocks(tool: CounterTool, chosen: Selection, route: Route) -> Iterator[Block]:
    view, end = chosen.view, route.hexes[-1]
    yield Verdict(move_words.headline(route), "good" if route.chance == 1 else "maybe")
    yield Rows([Row(view.board.label(s.target), move_words.step_text(s)) for s in route.steps])
    if excess_with(view.field, chosen.unit, end):
        yield Text(
            f"{view.board.label(end)} would be overstacked: a hit, if it is as the phase ends.",
            "warning",
        )
    if view.field.phase == "assault" and (rush := rush_allowance(view.field, chosen.unit)):
        is_in_time = all(is_within(rush, s, route.mover.pace, s.pace.cost) for s in route.steps)
        name = view.field.card(chosen.unit).name_of("move-and-attack")
        yield Text(
            f"{name}: it {'can still' if is_in_time else 'goes too far to'} attack after this."
        )
    if chosen.path and not chosen.carried_at:
        yield go_buttons(tool, "Move (R)", any(s.smoke or s.hazards for s in route.steps))
        yield Text("Or click the last hex again. Backspace removes a step.", "quiet")
    elif not chosen.carried_at:
        yield Text("A click, or Enter, lays this path.", "quiet")
    yield from with_working(
        [Text(move_words.budget(route))], move_words.warnings(view.ground, route)
    )
