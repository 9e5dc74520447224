"""Whether a soldier is better off aboard a transport, or on foot."""

from collections.abc import Iterator
from functools import partial

from hexaid.ai.computer import reasons
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.game import deployment
from hexaid.game.commands.transport import Dismount, Embark, landings

_WORTH_BOARDING = 0.5
"""In victory points, so that nobody hops on and off."""
_GRAVE_DANGER, _PHASES_IN_HAND = 0.3, 2
_OFF_LAST = 0.7
"""What is left of an errand to one who has still to get off: a passenger holds no hex."""


def changes_of_place(afoot: Appraisal) -> Iterator[Candidate]:
    view, unit_id, unit = afoot.view, afoot.unit_id, afoot.unit
    if afoot.card.is_vehicle or not (view.phase and view.phase.kind == "movement"):
        return
    here = view.field.hex(unit_id)
    for transport in (
        [unit.aboard] if unit.aboard else deployment.transports_for(view, unit_id, here)
    ):
        order = _way_off(afoot) if unit.aboard else Embark(unit_id, transport)
        if any(order.objections(view)):
            continue
        ride = Appraisal(afoot.situation, view, transport, afoot=True)
        spot = (order.to if isinstance(order, Dismount) else None) or here
        lead = _aboard(afoot, ride) - afoot.merits[spot].total
        if unit.aboard and not (afoot.merits[spot].room or _is_too_soon(afoot, ride)):
            yield Candidate(-lead, order, partial(reasons.leave, afoot, ride, spot))
        elif not (unit.aboard or ride.is_across):
            yield Candidate(lead - _WORTH_BOARDING, order, partial(reasons.board, afoot, ride))


def _way_off(afoot: Appraisal) -> Dismount:
    """Into the best hex next door, if there is no room beside its transport."""
    spots = landings(afoot.view, afoot.unit_id)
    return Dismount(afoot.unit_id, max(spots, key=lambda h: afoot.merits[h].total, default=None))


def _is_too_soon(afoot: Appraisal, ride: Appraisal) -> bool:
    """While the ride goes well and the stream is some way off, it can always get off later."""
    here = afoot.view.field.hex(afoot.unit_id)
    leg, is_there = afoot.route.get(here), afoot.errand and afoot.errand.hex.distance(here) <= 1
    if not leg or is_there or ride.unit.mud or ride.merits[here].loss > _GRAVE_DANGER:
        return False
    return len(afoot.route.path(here)) > 2 and leg.phases + _PHASES_IN_HAND < afoot.phases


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
    fire = afoot.merits[here].fire * ride.card.has("fighting-platform") / 2
    caution = afoot.habits.caution * afoot.exposure
    loss = caution * ride.merits[here].loss * (afoot.upkeep + crossing + errand)
    return crossing + errand + fire - loss
