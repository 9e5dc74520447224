"""What the bar across the top says is due."""

from hexaid.game import permissions, questions, words
from hexaid.game.pending import DefenceChoice, InitiativeChoice, VictimChoice
from hexaid.game.state import View


def has_ended_early(view: View) -> bool:
    """What decided it is still so, and would end it again at the next step."""
    return view.mode == "over" and (view.time.turn < view.last_turn or bool(view.scenario.hold))


def phases_around(view: View) -> tuple[list[str], list[str]] | None:
    """The names of the turn's phases before this one, and after it; None outside a turn."""
    if view.mode == "set-up" and view.acting_side:
        return [], []
    if view.mode != "play":
        return None
    phases, now = view.phases, view.time.phase
    names = [
        questions.phase_name(view.replace(time=view.time.replace(phase=index)))
        for index in range(len(phases))
    ]
    return names[:now], names[now + 1 :] if phases[now].kind != "initiative" else []


def due_text(view: View) -> str:
    if view.scenario.unfinished:
        return f"To mend: {view.scenario.unfinished}"
    if view.mode == "over":
        return f"The game is over. {words.result(view)}"
    if view.mode == "aid":
        return _turn_due(view)
    phase = questions.phase_name(view)
    if isinstance(view.pending, InitiativeChoice):
        name, is_toss = view.scenario.sides[view.pending.winner].name, view.mode == "set-up"
        if is_toss:
            return f"The {name} choose who sets up first"
        return f"{phase}: the {name} choose who goes first"
    if isinstance(view.pending, VictimChoice):
        return f"{phase}: the {view.scenario.sides[view.pending.chooser].name} pick who is hit"
    if isinstance(view.pending, DefenceChoice):
        return f"{phase}: defensive fire is on offer"
    if not view.acting_side and view.mode == "set-up":
        return _turn_due(view) if questions.due(view) else "Ready for turn 1"
    if not view.table.has_unit_rules and view.mode == "play":
        # What is coming can be a long list, and is on the referee's panel.
        has_news = questions.due(view) or view.time.turn == view.last_turn
        return f"{phase}. {_turn_due(view)}" if has_news else phase
    if not view.acting_side:
        return f"{phase}. {_turn_due(view)}"
    is_unknown = not view.table.has_unit_rules or view.is_veiled(view.acting_side)
    if is_unknown and not permissions.yet_to_act(view):
        return phase
    if view.mode == "set-up" and not permissions.yet_to_act(view):
        return f"{phase}: all placed"
    if view.field.phase == "flight":
        return f"{phase}: the {view.scenario.sides[view.acting_side].name} place one"
    verb = "to place" if view.mode == "set-up" else "yet to act"
    crowded = ", ".join(map(view.board.label, questions.overstacked(view)))
    warning = f"\nOverstacked: {crowded}" if crowded else ""
    return f"{phase}: {len(permissions.yet_to_act(view))} {verb}{warning}"


def _turn_due(view: View) -> str:
    if due := questions.due(view):
        return f"Now: {'; '.join(due)}"
    if view.time.turn >= view.last_turn:
        return "The objective counts now" if view.scenario.hold else "This is the last turn"
    return f"Next turn: {'; '.join(questions.coming(view)) or 'no roll is due'}"
