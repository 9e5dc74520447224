"""The computer's line of why."""

from fractions import Fraction

from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.marches import first_crossing
from hexaid.game.commands.engineering import Demolish
from hexaid.game.commands.special_orders import ClearObstacle
from hexaid.game.pending import DefenceChoice
from hexaid.game.state import View
from hexaid.game.words import percent
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.rules.hex_game.hits import fate, fate_odds, worsening_chance
from hexaid.rules.hex_game.movement import Route
from hexaid.rules.hex_game.reactions import Opening, halt_chance
from hexaid.rules.hex_game.shots import Shot

_MOTIVES = ("crossing", "errand", "fire", "safety", "outlook", "room")
_SLIGHT = 0.02
"""A share of harm that is not worth a word."""
_TO_SCORE = "to score on the far bank"


def move(appraisal: Appraisal, route: Route, ends: list[tuple[float, Hex]]) -> str:
    """`ends` are the hexes in which it could stop, with their chances."""
    view, hexes, merits = appraisal.view, list(route.hexes), appraisal.merits
    before, place = merits[hexes[0]], _place(view, hexes[-1])

    def gain(motive: str, chance: float, hex_: Hex) -> float:
        return chance * float(getattr(merits[hex_], motive) - getattr(before, motive))

    motive = max(_MOTIVES, key=lambda name: sum(gain(name, *end) for end in ends))
    _, likeliest = max(ends, key=lambda end: gain(motive, *end))
    purpose = _purpose(appraisal, motive, likeliest)
    doing = f"moves to {place}" if route.chance == 1 else f"heads for {place}"
    if step := first_crossing(view, hexes):
        purpose = _way_across(appraisal, hexes[-1]) if motive == "crossing" else purpose
        purpose = _TO_SCORE if motive == "crossing" and not appraisal.price.place else purpose
        is_ford = Hexside.between(*step) in view.board.fords
        way = "pushes on through" if appraisal.unit.mud else "tries" if is_ford else "takes"
        doing = f"{way} {_crossing(appraisal, step)} towards {place}"
    return f"{_name(appraisal)} {doing}, {purpose}."


def start(appraisal: Appraisal, hex_: Hex, verb: str = "starts") -> str:
    merit, errand = appraisal.merits[hex_], appraisal.errand
    motive = "outlook" if appraisal.is_across else "crossing"
    if errand and (errand.hex == hex_ or merit.errand > merit.crossing > 0):
        motive = "errand"
    purpose = _purpose(appraisal, motive, hex_)
    return f"{_name(appraisal)} {verb} {_at(appraisal.view, hex_)}, {purpose}."


def staying(appraisal: Appraisal) -> str:
    view, unit, name = appraisal.view, appraisal.unit, _name(appraisal)
    here = view.field.hex(appraisal.unit_id)
    merit, errand = appraisal.merits[here], appraisal.errand
    if unit.aboard:
        return f"{name} is better off aboard {view.field.name(unit.aboard)} for now."
    if unit.mud:
        return f"{name} does best to wait in the mud."
    if errand and errand.hex == here:
        return f"{name} should stay, to {errand.purpose}."
    if merit.fire and (target := appraisal.target(here)):
        return f"{name} should stay, for a shot at {view.field.name(target)}."
    return f"{name} has no move or shot that is better than staying {_at(view, here)}."


def holding_back(appraisal: Appraisal, hex_: Hex) -> str:
    """Why it should stay, rather than move to that hex."""
    view, name = appraisal.view, _name(appraisal)
    here, there = appraisal.merits[view.field.hex(appraisal.unit_id)], appraisal.merits[hex_]
    if there.room:
        return f"{name} should stay, since {view.board.label(hex_)} has no room for it."
    if there.loss > here.loss + _SLIGHT and (threat := appraisal.threat(hex_)):
        danger = f"{_at(view, hex_)} it would be under the fire of {view.field.name(threat)}"
        return f"{name} should stay, since {danger}."
    return staying(appraisal)


def turn(appraisal: Appraisal, foe: str, what: str = "") -> str:
    what = what or ("its fixed gun" if appraisal.card.has("fixed-gun") else "its front armour")
    return f"{_name(appraisal)} turns {what} towards {appraisal.view.field.name(foe)}."


def flight(view: View, unit_id: str, hex_: Hex, target: str | None) -> str:
    purpose = f"for a shot at {view.field.name(target)}" if target else "out of harm's way"
    return f"{view.field.name(unit_id)} flies over {view.board.label(hex_)}, {purpose}."


def charge(appraisal: Appraisal, ability: str, hex_: Hex) -> str:
    return f"{_name(appraisal)} makes its {ability} into {_place(appraisal.view, hex_)}."


def screen(appraisal: Appraisal) -> str:
    return f"{_name(appraisal)} hides in its smoke, since it is outgunned."


def clearing(appraisal: Appraisal, order: ClearObstacle) -> str:
    return f"{_name(appraisal)} tries to remove the {order.target(appraisal.view)}."


def fire(view: View, shot: Shot) -> str:
    field, target = view.field, shot.target
    unit, card = view.units[target], field.card(target)
    odds = fate_odds(shot.attacks[0].blow, unit, card)
    harms = worsening_chance(shot.attacks[0].blow, unit, card)
    kills = odds.get("destroyed", Fraction())
    chances = [f"{percent(harms)} to harm it"] * (harms != kills)
    chances += [f"{percent(kills)} to destroy it"] * (kills > 0 or not chances)
    how = {"blind": "fires blind at", "indirect": "fires by the spotter at"}.get(
        shot.aim, "fires at"
    )
    how = f"fires its {shot.using} at" if shot.using else how
    others = len(shot.attacks) - 1
    more = f", and catches {others} more" if others else ""
    if shot.aim == "unrolled":
        more += f", if the smoke lets it see ({percent(shot.sight.chance)})"
    return f"{field.name(shot.attacker)} {how} {field.name(target)}: {', '.join(chances)}{more}."


def defence(view: View, opening: Opening, choice: DefenceChoice) -> str:
    field, shot = view.field, opening.shot
    chance = percent(shot.sight.chance * halt_chance(shot))
    if field.card(choice.mover).is_aircraft:
        names = field.name(shot.attacker), field.name(choice.mover)
        return f"{' fires at '.join(names)}: {chance} to disrupt it."
    return (
        f"{field.name(shot.attacker)} fires at {field.name(choice.mover)} as it moves: "
        f"{chance} to halt it in {view.board.label(opening.hex)}."
    )


def back_out(appraisal: Appraisal, chance: Fraction) -> str:
    how = "takes the winch to back out" if appraisal.unit.is_stuck else "backs out of the mud"
    return f"{_name(appraisal)} {how} ({percent(chance)}), which is safer than pushing on."


def recovery(appraisal: Appraisal) -> str:
    return f"{_name(appraisal)} gives up its attack to recover the tank that is stuck beside it."


def victim(view: View, unit_id: str) -> str:
    return f"{view.field.name(unit_id)} has the most to lose from a hit."


def fascine(appraisal: Appraisal, site: Hexside) -> str:
    where = appraisal.view.board.side_label(site)
    return f"{_name(appraisal)} lays its fascine at {where}, so that tanks cross with no ford roll."


def demolition(appraisal: Appraisal, order: Demolish) -> str:
    what = order.target(appraisal.view)
    return f"{_name(appraisal)} tries to blow the {what}, which the enemy needs to cross."


def ride(view: View, rider: str, transport: str) -> str:
    return f"{view.field.name(rider)} rides in {view.field.name(transport)}, to keep up."


def board(afoot: Appraisal, transport: Appraisal) -> str:
    return ride(afoot.view, afoot.unit_id, transport.unit_id)


def leave(afoot: Appraisal, transport: Appraisal, spot: Hex) -> str:
    here = afoot.view.field.hex(afoot.unit_id)
    merit, purpose = afoot.merits[spot], "as the ride has done its work"
    if transport.unit.mud:
        purpose = "as its transport is in the mud"
    elif afoot.errand and merit.errand > afoot.errand_points / 2:
        purpose = f"to {afoot.errand.purpose}"
    elif merit.fire and (target := afoot.target(spot)):
        purpose = f"to fire at {afoot.view.field.name(target)}"
    elif transport.merits[here].loss > merit.loss + _SLIGHT:
        purpose = "so as not to be lost with its transport"
    elif not afoot.is_across:
        purpose = "to go on on foot" if afoot.price.place else "to cross on foot"
    return f"{_name(afoot)} gets off {_at(afoot.view, spot)}, {purpose}."


def _purpose(appraisal: Appraisal, motive: str, hex_: Hex) -> str:
    view, errand, after = appraisal.view, appraisal.errand, appraisal.merits[hex_]
    is_far_off = after.errand < after.crossing and hex_ != (errand and errand.hex)
    if motive == "errand" and errand and (appraisal.is_across or not is_far_off):
        return f"{'to' if hex_ == errand.hex else 'on its way to'} {errand.purpose}"
    if motive in ("crossing", "errand"):
        return _way_across(appraisal, hex_)
    if motive == "fire" and (target := appraisal.target(hex_)):
        return f"for a shot at {view.field.name(target)}"
    if motive == "safety" and (threat := appraisal.threat(appraisal.unit.hex or hex_)):
        return f"to be safer from {view.field.name(threat)}"
    if motive == "room":
        return "so as not to be overstacked"
    return _outlook(appraisal, hex_)


def _way_across(appraisal: Appraisal, hex_: Hex) -> str:
    """From afar it names no ford, since the traffic and the enemy will decide which."""
    if (price := appraisal.price).place:
        is_there = hex_ in price.far_bank
        return f"to {price.deed} {price.place}" if is_there else f"on its way to {price.place}"
    if not (step := first_crossing(appraisal.view, appraisal.route.path(hex_))):
        return _TO_SCORE
    is_open = Hexside.between(*step) in appraisal.view.board.fords and hex_.distance(step[0]) > 1
    if hex_ == step[0] and Hexside.between(*step) in appraisal.view.board.fords:
        return "to cross the stream there"
    return f"on its way to {'the stream' if is_open else _crossing(appraisal, step)}"


def _outlook(appraisal: Appraisal, hex_: Hex) -> str:
    view, fights = appraisal.view, appraisal.situation.outlook
    if appraisal.card.is_vehicle and appraisal.unit.hex in appraisal.situation.bottlenecks:
        return "to leave the crossing clear"
    if hex_ in appraisal.situation.ambushes:
        return "to catch the enemy at the stream"
    at = appraisal.arrays.index[hex_]
    targets = (fight.best_target(appraisal.kind, at) for _, fight in reversed(fights))
    if not (target := next(filter(None, targets), None)):
        return "to keep out of the enemy's fire"
    if appraisal.situation.stakes.must_cross(target):
        return f"to cover {appraisal.situation.stakes.price(target).place or 'the crossings'}"
    if fate(view.units[target], view.field.card(target)) == "destroyed":
        return "to be ready for the next turn"
    return f"to bring {view.field.name(target)} under fire"


def _crossing(appraisal: Appraisal, step: tuple[Hex, Hex]) -> str:
    view, side = appraisal.view, Hexside.between(*step)
    if side not in view.board.fords:
        return "the bridge"
    is_eased = side in view.ground.fascines and appraisal.card.has("tracked")
    kind = "fascine" if is_eased else "ford"
    return f"the {kind} at {view.board.label(step[0])}"


def _place(view: View, hex_: Hex) -> str:
    board = view.board
    if hex_ in board.places:
        return board.places[hex_]
    is_cover = board.table[board.terrain[hex_]].cover != "no"
    return f"the {board.terrain[hex_]} at {board.label(hex_)}" if is_cover else board.label(hex_)


def _at(view: View, hex_: Hex) -> str:
    place = _place(view, hex_)
    return f"{'on' if place.startswith('the hill') else 'in'} {place}"


def _name(appraisal: Appraisal) -> str:
    return appraisal.view.field.name(appraisal.unit_id)
