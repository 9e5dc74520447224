"""Whether a soldier is better off aboard a transport, or on foot."""

from collections.abc import Iterator
from functools import partial

from hexaid.game import deployment
from hexaid.game.commands.transport import Board, Leave
from hexaid.practice.computer import reasons, temper
from hexaid.practice.computer.appraisal import Appraisal
from hexaid.practice.computer.choices import Choice

_WORTH_BOARDING = 0.5
"""In victory points, so that nobody hops on and off."""
_OFF_LAST = 0.9
"""What is left of an errand to one who has still to get off: a passenger holds no hex."""


def changes_of_place(afoot: Appraisal) -> Iterator[Choice]:
    view, unit_id, unit = afoot.view, afoot.unit_id, afoot.unit
    if afoot.card.is_vehicle or not (view.phase and view.phase.kind == "movement"):
        return
    here = view.field.hex(unit_id)
    for transport in (
        [unit.aboard] if unit.aboard else deployment.transports_for(view, unit_id, here)
    ):
        order = Leave(unit_id) if unit.aboard else Board(unit_id, transport)
        if any(order.objections(view)):
            continue
        ride = Appraisal(afoot.situation, view, transport, afoot=True)
        lead = _aboard(afoot, ride) - afoot.merits[here].total
        if unit.aboard:
            yield Choice(-lead, order, partial(reasons.leave, afoot, ride))
        elif not ride.is_across:
            yield Choice(lead - _WORTH_BOARDING, order, partial(reasons.board, afoot, ride))


def _aboard(afoot: Appraisal, ride: Appraisal) -> float:
    """The soldier's own share of what the ride promises and risks."""
    situation, here, vehicle = afoot.situation, afoot.view.field.hex(afoot.unit_id), ride.unit
    kept = situation.stakes.in_the_mud(ride.unit_id, vehicle.mud.stuck) if vehicle.mud else 1
    crossing = situation.stakes.price(afoot.unit_id).crossing
    crossing *= 1 if ride.is_across else kept * ride.route.promise(here, ride.phases)
    errand = 0.0
    if afoot.errand:
        errand = _OFF_LAST * kept * afoot.errand_points
        errand *= ride.way_to(afoot.errand).promise(here, ride.phases - 2) * (ride.phases > 1)
    fire = afoot.merits[here].fire * ride.card.has("Fighting Platform") / 2
    caution = temper.CAUTION * situation.exposure
    loss = caution * ride.merits[here].exchange.loss * (afoot.upkeep + crossing + errand)
    return crossing + errand + fire - loss
