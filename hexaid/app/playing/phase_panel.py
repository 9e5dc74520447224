"""What the answer panel shows of the game as a whole, while no unit is selected."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from hexaid.ai import solo
from hexaid.app.blocks import Block, Button, Buttons, Note, Row, Rows, Text, Toggle, Verdict
from hexaid.app.counters import counter_face
from hexaid.app.playing.advice import suggest_buttons
from hexaid.app.playing.game_pages import score_blocks
from hexaid.app.playing.selection import CounterTool
from hexaid.app.recap.recap import hits_taken, recap
from hexaid.app.session import Session
from hexaid.app.table_aid.edge import edge_reminder
from hexaid.dice.sources import fresh_seed
from hexaid.game import by_post, orders, permissions, questions, words
from hexaid.game.arrivals import due_to_arrive
from hexaid.game.command import Order
from hexaid.game.commands.firing import DefensiveFire, Fire, HoldFire
from hexaid.game.commands.moving import Move
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import NextPhase
from hexaid.game.engine import Done
from hexaid.game.history import Played, reason_for
from hexaid.game.pending import DefenceChoice
from hexaid.game.results import Answered, Fired
from hexaid.game.state import View
from hexaid.game.story.lines import EventLine, lines_of
from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.shots import Shot

_HINTS = {
    "movement": "Drag a counter along its path, or Shift+drag a box round several.",
    "assault": "Click a unit for its targets, or an enemy for who can hit it. "
    "In place of firing, a unit may move again.",
    "flight": "The sides take turns to place one aircraft.",
    "airstrike": "Click an aircraft for its targets.",
}
_MOVE = "Move the rest for me"
_MOST_LINES = 7
_RECENT_ACTIONS, _RECENT_ROWS = 40, 3


def blocks(tool: CounterTool, rules: Sequence[Block]) -> Iterator[Block]:
    """`rules` are the lines of the scenario's special rules."""
    view = tool.view
    if view.mode == "aid":
        yield from (*_aid_blocks(tool), *rules)
    elif view.mode == "over":
        yield from score_blocks(view)
        again = Button("Play the computer again…", partial(tool.choose, "computer"))
        replay = Button("Replay the game", partial(tool.choose, "replay"))
        luck = Button("How were the dice?", partial(tool.choose, "luck"))
        yield Buttons([Button("Write the report…", tool.session.report_wanted.emit, True), luck])
        history, review = tool.session.history, Button("Review", partial(tool.choose, "review"))
        has_person = view.scenario.sides.keys() - history.computer
        yield Buttons(
            [replay, *[review] * bool(has_person and not solo.why_not_played(view.scenario))]
        )
        yield from [Buttons([again])] * bool(history.computer)
    elif view.mode == "set-up":
        yield from (*_set_up_blocks(tool), *rules)
    else:
        yield from _phase_blocks(tool, rules)
    if view.mode != "over":
        yield from by_hand_switch(tool)
        if tool.session.history.is_solo:
            yield from recap(tool.session.history, "What the computer did")


def waiting_blocks(tool: CounterTool) -> Iterator[Block]:
    """For a game by post in which it is the opponent's move."""
    history = tool.session.history
    is_due, name = (
        by_post.is_due_to_send(history),
        tool.view.scenario.sides[by_post.opponent_of(history)].name,
    )
    yield Verdict(f"Over to the {name}" if is_due else f"Waiting for the {name}", "pick")
    if isinstance(tool.view.pending, DefenceChoice):
        yield Text("They must say whether to take defensive fire.")
    if not is_due:
        yield Text("When their turn comes, paste it here with Ctrl+V, or drop its file.")
    text = "Send my turn (N)" if is_due else "Send mine again…"
    yield Buttons([Button(text, partial(tool.choose, "by-post"), is_due)])
    yield from this_turn(tool.session)


def by_hand_switch(tool: CounterTool) -> Iterator[Block]:
    def switch(is_on: bool) -> None:
        tool.by_hand = is_on
        tool.refresh()

    is_barred = (
        tool.view.strict
        or tool.session.history.by_post
        or solo.computer_sides(tool.session.history)
    )
    if tool.by_hand or (tool.session.has_phases and not is_barred):
        yield Toggle("Move units by hand, with no rules", tool.by_hand, switch)


def set_up_buttons(tool: CounterTool) -> Iterator[Block]:
    def deploy_rest() -> Done | None:
        tool.select(None)
        return tool.session.do(solo.set_up_the_rest(tool.session.history.state, fresh_seed()))

    def hide() -> None:
        if deploy_rest():
            tool.session.follow_up(NextPhase())

    if tool.view.is_veiled(tool.view.acting_side):
        yield Buttons([Button("Hide them for me, and go on", hide)])
    elif waiting := permissions.yet_to_act(tool.view):
        yield Buttons(
            [Button(f"Set up the {len(waiting)} that are left for me", deploy_rest, True)]
        )
    else:
        yield Buttons([Button("Done (N)", partial(tool.session.do, NextPhase()), True)])


def last_action(tool: CounterTool, unit_id: str | None) -> Iterator[Block]:
    """How the last thing done went: if it was this unit's order, or, with no unit, anybody's."""
    last = tool.session.last
    if not unit_id and len(told := _last_gesture(tool.session)) > 1:
        yield from _results(tool.view, told)
        return
    if not (last and last.lines() and isinstance(last.command, Order | DefensiveFire | HoldFire)):
        return
    mover = last.result.mover if isinstance(last.result, Answered) else None
    actor = last.command.unit if isinstance(last.command, Order) else mover
    if unit_id in (None, actor):
        headline = last.result.outcome if isinstance(last.result, Fired) else last.lines()[-1].text
        yield Verdict(headline.removesuffix("."), "pick")
        lines = [entry for entry in last.lines() if entry.dice or entry.text != headline]
        rows = [Row("", "" if e.text == headline else e.text, e.dice, e.sides) for e in lines]
        yield Rows(rows[-_MOST_LINES:])
        if why := reason_for(last):
            yield Note("Computer:", why)


def result_of_another(tool: CounterTool, unit_id: str) -> Iterator[Block]:
    """What came of the last order, if the selection has just moved on from its unit."""
    last, view = tool.session.last, tool.view
    if last and isinstance(last.command, Fire | Move) and last.command.unit != unit_id:
        dice = [entry for entry in last.lines() if entry.trials][-2:]
        for line in lines_of([last], view.side)[-1:]:
            face = counter_face(view, last.command.unit)
            yield Rows([Row(line.text, "", counter=face), *(Row("", "", e.dice) for e in dice)])


def _last_gesture(session: Session) -> list[EventLine]:
    """The events of the last order to several units, with whatever answered them."""
    done, view = session.history.done, session.view
    if not (done and done[-1].is_follow_up):
        return []
    count = 1 + len([*takewhile(lambda a: a.is_follow_up or isinstance(a, Played), reversed(done))])
    return [line for line in lines_of(done[-count:], view.side) if line.unit in view.units]


def _results(view: View, lines: Sequence[EventLine]) -> Iterator[Block]:
    """Say how many units acted, and list what did not simply go as planned."""
    notable = [line for line in lines if line.is_notable]
    units = words.counted(len({line.unit for line in lines}), "unit has", "units have")
    yield Verdict(f"{units} {'fired' if lines[0].is_shot else 'moved'}", "pick")
    yield Rows([Row("", x.text, counter=counter_face(view, str(x.unit))) for x in notable])


def _aid_blocks(tool: CounterTool) -> Iterator[Block]:
    yield Text("Play", "heading")
    if tool.view.scenario.clock.set_up:
        yield Text("hexaid can keep the whole game: set-up, phases, firing and the score.")
        yield Buttons([Button("Play the whole game…", partial(tool.choose, "whole-game"), True)])
    yield Text(
        "Or use only what you want: drag a few counters from Forces onto the map, and move "
        "and fire them in any order. Next turn settles their hits."
    )


def _set_up_blocks(tool: CounterTool) -> Iterator[Block]:
    view = tool.view
    yield Verdict(questions.phase_name(view), "pick")
    if not view.acting_side:
        yield from edge_reminder(tool) or set_up_buttons(tool)
        return
    if view.is_veiled(view.acting_side):
        yield Text("They set up in secret, so only their player may look.")
        yield from (*_hand_over(tool), *set_up_buttons(tool))
        return
    is_fortifying = view.set_up_step and view.set_up_step.is_for_fortifications
    loading = "" if is_fortifying else "; drop a soldier on a transport to load it"
    yield Text(
        f"Drag each counter from the left to a lit hex{loading}. "
        "Or press J, and click a hex for each in turn."
        if permissions.yet_to_act(view)
        else "All are placed. Drag any counter to move it, or go on."
    )
    yield from set_up_buttons(tool)
    options = [Button("Balance options…", partial(tool.choose, "whole-game"))]
    yield Buttons([*suggest_buttons(tool.session), *(options if view.scenario.options else ())])


def _hand_over(tool: CounterTool) -> Iterator[Block]:
    """For a side whose hidden units cannot be seen from here."""
    if (side := tool.view.acting_side) and tool.view.is_veiled(side):
        text = f"Hand over to the {tool.view.scenario.sides[side].name} (B)"
        yield Buttons([Button(text, partial(tool.session.handover_wanted.emit, side), True)])


def _phase_blocks(tool: CounterTool, rules: Sequence[Block]) -> Iterator[Block]:
    view, session = tool.view, tool.session
    assert view.phase
    waiting = permissions.yet_to_act(view)
    yield from list(last_action(tool, None)) or [Verdict(questions.phase_name(view), "pick")]
    yield from _hand_over(tool)
    if view.phase.is_for_firing:
        yield from hits_taken(session.history)
    if waiting:
        count = words.counted(len(waiting), "unit has", "units have")
        yield Text(f"{count} yet to act; J selects the next. {_HINTS.get(view.phase.kind, '')}")
    if waiting and session.has_phases:
        yield from _order_buttons(tool)
    yield from _arrival_rows(tool)
    if view.phase.is_for_firing:
        yield from _assault_blocks(tool)
    if view.phase.kind == "casualties" and session.last:
        lines = [Row("", entry.text) for entry in session.last.lines() if not entry.is_heading]
        yield Rows(lines or [Row("", "There are none.")])
    if session.has_phases:
        text = "Keep them back (N)" if view.phase.kind == "flight" else "Next phase (N)"
        onward = Button(text, session.next_wanted.emit, not waiting)
        yield Buttons([*(suggest_buttons(session) if view.acting_side else ()), onward])
    yield from rules
    if not session.history.is_solo:
        yield from this_turn(session)


def _arrival_rows(tool: CounterTool) -> Iterator[Block]:
    def pick(index: int) -> None:
        tool.select(due[index])
        tool.refresh()

    view, due = tool.view, due_to_arrive(tool.view)
    if due:
        yield Text("These may come on. Click one, and then its hex:", "quiet")
        yield Rows([Row(view.field.name(k), "", counter=counter_face(view, k)) for k in due], pick)


def _order_buttons(tool: CounterTool) -> Iterator[Block]:
    view = tool.view
    if bound := tool.bound.of(view):
        text = f"Carry on with {words.counted(len(bound), 'unit')} (Q)"
        yield Buttons([Button(text, tool.carry_on, True)])
    if not solo.why_not_played(view.scenario):
        has_shots = view.phase and view.phase.is_for_firing and tool.assault.of(view)[0]
        fire = [Button("Fire the rest for me", tool.fire_the_rest)] if has_shots else []
        text = {"flight": "Place them for me", "airstrike": ""}.get(str(view.field.phase), _MOVE)
        yield Buttons([*fire, *([Button(text, tool.move_the_rest)] if text else [])])


def this_turn(session: Session) -> Iterator[Block]:
    """The last few things that units did in this turn, before the gesture that is told in full."""
    view, history = session.view, session.history
    earlier = history.done[-_RECENT_ACTIONS : -len(history.to_undo) or None]
    lines = lines_of([a for a in earlier if a.state.time.turn == view.time.turn], view.side)
    rows = [
        Row("", line.text, counter=counter_face(view, line.unit))
        for line in reversed(lines)
        if line.unit and line.unit in view.units
    ]
    if rows:
        yield Text("Earlier this turn", "quiet")
        yield Rows(rows[:_RECENT_ROWS])


def assault_prospects(view: View) -> tuple[dict[str, list[Shot]], list[Hex]]:
    """Who has a shot, and the density dice that those shots need."""
    firers = orders.firers_with_targets(view)
    return firers, orders.density_for(view, firers)


def _assault_blocks(tool: CounterTool) -> Iterator[Block]:
    def pick(index: int) -> None:
        tool.select(list(firers)[index])
        tool.refresh()

    field = tool.view.field
    firers, needed = tool.assault.of(tool.view)
    if needed:
        text = f"Roll the {words.counted(len(needed), 'density die', 'density dice')} needed (R)"
        yield Buttons([Button(text, partial(tool.session.do, RollDensity(needed)), True)])
    yield Text("These may have a shot:" if firers else "No unit has a shot.", "quiet")
    rows = (
        Row(
            field.name(k),
            f"{words.counted(len(shots), 'target')}, from {tool.view.board.label(field.hex(k))}",
            counter=counter_face(tool.view, k),
        )
        for k, shots in firers.items()
    )
    yield Rows(list(rows), pick)
