"""The initiative roll, and the toss before the set-up."""

from hexaid.dice.rolls import Total
from hexaid.game.act import Act
from hexaid.game.arrivals import is_off_the_map
from hexaid.game.state import Position
from hexaid.model.log import Entry
from hexaid.rules.hex_game.effects import Modifier, effects_on, total


def roll_initiative(act: Act) -> str:
    """The winning side. A tie goes to the better bonus, or else is rolled again."""
    sides, view = act.state.scenario.sides, act.state.view()
    rerolls = {side: name for side in sides if (name := _reroll_of(view, side))}
    results = {side: _roll(act, side) for side in sides}
    while True:
        best = [side for side, result in results.items() if result == max(results.values())]
        if loser := next((side for side in rerolls if side not in best), None):
            act.log(f"{rerolls.pop(loser)}: the {sides[loser].name} roll again.")
            results[loser] = _roll(act, loser)
        elif len(best) == 1:
            return best[0]
        else:
            results = {side: _roll(act, side) for side in sides}


def toss(act: Act) -> str:
    """The side that wins a toss."""
    one, other = act.state.scenario.sides
    names = [side.name for side in act.state.scenario.sides.values()]
    question = f"The toss: do the {names[0]} win it?"
    return one if act.check(None, "toss", question, 4, no=f"no, the {names[1]} do") else other


def initiative_bonus(view: Position, side: str) -> int:
    """Its best commander's. A paratrooper or a hero who is waiting to arrive counts."""
    fit = (k for k, u in view.units.items() if u.side == side and not u.disrupted)
    near = (k for k in fit if not view.is_awaited(k))
    there = (k for k in near if view.units[k].in_play or is_off_the_map(view, k))
    return max((view.field.card(unit_id).amount("initiative") for unit_id in there), default=0)


def _roll(act: Act, side: str) -> tuple[int, int]:
    """A side's total, and the bonus in it. On hexes, a hidden unit adds nothing."""
    view = act.state.view() if act.state.scenario.hides_on_hexes else act.state
    name, scouting = view.scenario.sides[side].name, _scouting(view, side)
    bonus = initiative_bonus(view, side) + total(scouting)
    throw = act.dice.throw(Total("initiative", f"Initiative for the {name}.", 2))
    working = f"{throw.outcome} + {bonus} = " if bonus else ""
    why = "".join(f", with {term.value} for {term.reason}" for term in scouting)
    act.log(Entry.of(f"{name}: {working}{throw.outcome + bonus}{why}.", throw))
    return throw.outcome + bonus, bonus


def _scouting(view: Position, side: str) -> list[Modifier]:
    own = (k for k, unit in view.units.items() if unit.side == side and unit.in_play)
    effects = (effect for k in own for effect in effects_on(view.field, k, "scouting"))
    return list({e.origin: Modifier(e.name, e.amount) for e in effects}.values())


def _reroll_of(view: Position, side: str) -> str:
    """The ability by which a side may roll again, if it has one."""
    able = view.field.able("rerolls-initiative", side)
    return view.field.card(able[0]).name_of("rerolls-initiative") if able else ""
