"""Counting victory points."""

from fractions import Fraction
from math import ceil, floor
from random import Random

from hexaid.game import questions, words
from hexaid.game.state import State
from hexaid.practice.course import Course, with_unit
from hexaid.practice.drill import NO, YES, Drill, number_choices, yes_or_no
from hexaid.rules.parts.score import Score, Share

_ROUNDED = {"no": "not rounded", "down": "rounded down", "half-up": "rounded, with halves up"}


def score_drill(course: Course, chance: Random, asks_for_points: bool) -> Drill | None:
    state = course.table(0, stage="gone")
    state = state.replace(mode="over", time=state.time.replace(turn=state.scenario.clock.turns))
    return (_one_unit if asks_for_points or not state.scenario.objectives else _an_objective)(
        course, chance, state
    )


def _one_unit(course: Course, chance: Random, state: State) -> Drill | None:
    board, scenario, score = state.board, state.scenario, state.scenario.part(Score)
    assert score
    owner = chance.choice((course.attacker, course.attacker, course.defender))
    card_id = chance.choice(course.cards(owner))
    card = scenario.cards[card_id]
    bank = chance.choice(("north", "south")) if owner == course.attacker else "south"
    fate = chance.choice(("unharmed", "destroyed", *["damaged"] * 2 * card.is_vehicle))
    open_ground = (h for h, name in board.terrain.items() if board.table[name].cover == "no")
    spots = [
        h
        for h in open_ground
        if (h in board.north_bank) == (bank == "north") and not board.is_half(h)
    ]
    state = with_unit(
        state,
        card_id,
        spot := chance.choice(spots),
        damaged=fate == "damaged",
        destroyed=fate == "destroyed",
    )
    sheet = questions.score(state)
    if not (sheet and sheet.lines):
        return None
    side = chance.choice([line.side for line in sheet.lines])
    shares: dict[str, Share] = {"Destroyed": score.destroyed, "Damaged": score.damaged}
    by_bank = next(
        (b for b in score.banks if (b.side, b.units_of, b.bank) == (side, owner, bank)), None
    )
    own = [(line, shares.get(line.heading) or by_bank) for line in sheet.lines if line.side == side]
    exact = [card.cost * Fraction(share.share) for _, share in own if share]
    slips = [sum(map(rounded, exact)) for rounded in (floor, ceil)] + [
        line.points for line, _ in own
    ]
    working = [
        f"{line.heading}: {share.share} of {card.cost}, {_ROUNDED[share.round]}, is "
        f"{words.points(line.points)}."
        for line, share in own
        if share
    ]
    return Drill(
        state,
        f"The game is over. {card.name} ({scenario.sides[owner].name}, cost {card.cost}) is "
        f"{fate}, on the {bank} bank.",
        f"What do the {scenario.sides[side].name} score for it?",
        number_choices(sheet.totals[side], slips, chance),
        words.points(sheet.totals[side]),
        (*working, *["A destroyed unit scores nothing for its bank."] * (fate == "destroyed")),
        path=(spot,),
    )


def _an_objective(course: Course, chance: Random, state: State) -> Drill | None:
    board, sides = state.board, state.scenario.sides
    goal = chance.choice(state.scenario.objectives)
    hex_, rival = board.find(goal.hex), next(side for side in sides if side != goal.side)
    near = [
        other for other in hex_.neighbours() if other in board and other not in board.north_bank
    ]
    facts = []
    for side, is_in in ((goal.side, chance.random() < 0.85), (rival, chance.random() < 0.6)):
        card, spot = chance.choice(course.cards(side)), hex_ if is_in else chance.choice(near)
        state = with_unit(state, card, spot)
        facts.append(
            f"{state.field.name(card)} ({sides[side].name}) is {'in' if is_in else 'next to'} it."
        )
    sheet = questions.score(state)
    assert sheet
    contest = (
        "in the hex or next to it" if state.rulings["contested"] == "adjacent" else "in the hex"
    )
    rule = (
        "contested or not"
        if goal.even_if_contested
        else f"with no enemy {contest} (which is a ruling)"
    )
    return Drill(
        state,
        " ".join(("The game is over.", f"{goal.name} is in {board.label(hex_)}.", *facts)),
        f"Do the {sides[goal.side].name} score it?",
        (YES, NO),
        yes_or_no(any((line.side, line.item) == (goal.side, goal.name) for line in sheet.lines)),
        (f"It is worth {goal.points} to them if they have a unit in it, {rule}.",),
        path=(hex_,),
    )
