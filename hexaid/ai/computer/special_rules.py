"""What a scenario's own rules let the computer do: leave the table, and lay smoke."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from hexaid.ai.computer import weights
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.situation import Situation
from hexaid.ai.players import Advice
from hexaid.game.commands.arriving import Leave
from hexaid.game.commands.open_table import Press
from hexaid.game.state import View
from hexaid.rules.parts.smoke_rounds import SmokeRounds


def leaving(appraisal: Appraisal) -> Iterator[Candidate]:
    view, stakes = appraisal.view, appraisal.situation.stakes
    party = (appraisal.unit_id, *view.field.passengers(appraisal.unit_id))
    if any(stakes.price(unit_id).deed == "leave by" for unit_id in party):
        for order in Leave.offers(view, appraisal.unit_id):
            if not any(order.objections(view)):
                why = f"{view.field.name(order.unit)} leaves the table, which counts towards a win."
                yield Candidate(weights.WINNING, order, partial(str, why))


def smoke_round(situation: Situation, view: View) -> Advice | None:
    """It falls on the enemy whose fire would do the most, beyond what it would suffer."""
    rounds = (
        name
        for name, part, state in view.each_part()
        if isinstance(part, SmokeRounds) and part.can_lay(state, view.setting)
    )
    if not (name := next(rounds, None)) or not situation.stakes.is_still_under_fire(situation.side):
        return None
    balance = defaultdict[str | None, float](float)
    for unit_id in (k for k in situation.own if view.units[k].on_ground):
        unit, worth = view.units[unit_id], situation.stakes.worth[unit_id]
        exchange = situation.now.exchange(Kind.of(unit), view.field.hex(unit_id), worth, False)
        balance[exchange.threat] += exchange.loss * worth * (not unit.hidden)
        balance[exchange.target] -= exchange.gain * situation.fires_next
    foe = max(balance, key=balance.__getitem__, default=None)
    if not foe or balance[foe] < weights.SMOKE:
        return None
    order = Press(name, f"lay {view.board.grid_name(view.field.hex(foe))}")
    return Advice(order, f"It lays smoke, to blind {view.field.name(foe)}.")
