"""A unit, in words."""

from hexaid.game.state import View
from hexaid.game.words import counted, listed, percent, sentence
from hexaid.rules.hex_game.hits import fate
from hexaid.rules.hex_game.mud import (
    able_to_recover,
    recoverers,
    stuck_odds_once_mired,
    survey_bonus,
)


def status(view: View, unit_id: str) -> str:
    unit, field = view.units[unit_id], view.field
    if not (unit.hex and unit.in_play):
        if unit.destroyed:
            return "Removed." if unit.layer == "obstacle" else "Destroyed."
        if unit.has_left and view.table.has_unit_rules:
            return "It has left the table."
        return sentence(", ".join(("not on the map", *["disrupted"] * unit.disrupted, *unit.marks)))
    riders = list(map(field.name, field.passengers(unit_id)))
    facts = (
        f"on {view.board.side_label(unit.hexside)}" if unit.hexside else view.table.place(unit.hex),
        field.shelter_of(unit_id) and "in the pillbox",
        unit.occupant and f"sheltering {field.name(unit.occupant)}",
        unit.hidden and "hidden",
        *unit.marks,
        unit.aboard and f"aboard {field.name(unit.aboard)}",
        unit.facing and f"facing {view.board.grid.way(unit.facing)}",
        riders and f"carrying {listed(riders)}",
        unit.disrupted
        and ("disrupted into the next turn" if unit.stays_disrupted else "disrupted"),
        "be-suppressed" in unit.this_turn and "with no defensive fire this turn",
        unit.damaged and "damaged",
        unit.mud and ("stuck" if unit.is_stuck else "mired"),
        unit.barred and f"barred this turn from the ford at {view.board.side_label(unit.barred)}",
        unit.parting and "to part from its helper in a movement phase",
        unit.hits
        and f"{counted(unit.hits, 'hit')} face down (will be {fate(unit, field.card(unit_id))})",
    )
    return sentence(", ".join(str(fact) for fact in facts if fact))


def mud_advice(view: View, unit_id: str) -> str:
    ford = view.ground.ford
    assert ford  # Only a ford mires.
    if (mud := view.units[unit_id].mud) and mud.stuck:
        recovery = "A recovery vehicle that enters its hex frees it a phase later."
        if mud.helper:
            recovery = "It comes free the next time that its side ends a movement or assault phase."
        elif recoverers(view.field, unit_id):
            recovery = "If it waits, it is recovered by the end of its side's next phase."
        elif able := able_to_recover(view.field, unit_id):
            recovery = f"{view.field.name(able[0])} can recover it: select that, and order it to."
        return f"{recovery} A winch in its hex gives one try a turn, in place of its own move."
    is_surveyed = survey_bonus(view.field, unit_id) > 0
    odds = stuck_odds_once_mired(ford, view.scenario.rules.stream_roll, is_surveyed)
    pushing, backing = map(percent, odds)
    return (
        f"Failing either roll leaves it stuck. From here, pushing on sticks it {pushing} of the "
        f"time; backing out and fording again until it is across, {backing}."
    )
