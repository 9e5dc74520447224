"""The casualty phase: old disruption lifts, face-down hits turn up, and aircraft leave."""

from hexaid.game.act import Act, put
from hexaid.rules.hex_game.hits import CasualtyRoll, fate, rolled_fate, with_fate

_QUESTIONS: dict[CasualtyRoll, str] = {
    "burns-on": "does {} burn out?",
    "endures-on": "does {} shrug off its destruction?",
}


def casualties(act: Act) -> None:
    for unit_id in act.state.units:
        unit = act.state.units[unit_id]
        if (unit.hits or unit.disrupted) and not unit.destroyed:
            turn_up_hits(act, unit_id, _stays_disrupted(act, unit_id))
    for unit_id, unit in act.state.units.items():
        if unit.is_aloft:
            put(act, unit_id, unit.replace(hex=None))


def turn_up_hits(act: Act, unit_id: str, is_still_disrupted: bool) -> None:
    unit, card, name = act.state.units[unit_id], act.state.field.card(unit_id), _name(act, unit_id)

    def check(roll: CasualtyRoll, needs: int) -> bool:
        question = f"{card.name_of(roll)}: {_QUESTIONS[roll].format(name)}"
        return act.check(unit.side if roll == "endures-on" else None, roll, question, needs)

    result = rolled_fate(unit, card, check)
    if result == "destroyed" == fate(unit, card) and card.has("brittle") and unit.hits == 1:
        act.log(f"{card.name_of('brittle')}: the disruption destroys {name}.")
    elif result == "unharmed":
        act.log(f"{name} is {'still' if is_still_disrupted else 'no longer'} disrupted.")
    elif not (result == "disrupted" and card.has("fanatic")):
        act.log(f"{name} is {result}{' and disrupted' if result == 'damaged' else ''}.")
    put(act, unit_id, with_fate(unit, result, is_still_disrupted))


def _stays_disrupted(act: Act, unit_id: str) -> bool:
    """Whether an old disruption fails to lift. With new hits, that does not matter."""
    unit, card, name = act.state.units[unit_id], act.state.field.card(unit_id), _name(act, unit_id)
    if unit.hits or unit.stays_disrupted:
        return unit.stays_disrupted
    if card.has("never-recovers"):
        act.log(f"{name} is {card.name_of('never-recovers')}.")
        return True
    if needs := card.amount("recovers-on"):
        question = f"{card.name_of('recovers-on')}: does {name} recover?"
        return not act.check(unit.side, "recovery", question, needs)
    return False


def _name(act: Act, unit_id: str) -> str:
    return act.state.field.name(unit_id)
