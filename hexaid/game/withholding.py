"""A scenario without the forces that some sides keep secret, for whatever leaves hexaid."""

from collections.abc import Collection
from typing import Any

from hexaid.game.scenario import Scenario
from hexaid.game.state import View
from hexaid.model.references import AreaName, parts_named_by, references
from hexaid.rules.parts.base import Part
from hexaid.schema import Frozen


def secret_sides(view: View) -> list[str]:
    """The sides whose forces the viewer knows only as far as it has seen them."""
    sides = view.scenario.sides.items()
    return [
        k for k, side in sides if side.withheld or (side.hides != "no" and not view.may_know(k))
    ]


def passed_on(view: View) -> View:
    """The view, on a scenario that holds only what the viewer may know."""
    if not (sides := secret_sides(view)):
        return view
    scenario = without_forces(view.scenario, sides, {unit.card for unit in view.units.values()})
    return view.replace(
        scenario=scenario,
        options=tuple(name for name in view.options if name in scenario.options),
        parts={name: state for name, state in view.parts.items() if name in scenario.parts},
        rulings={name: now for name, now in view.rulings.items() if name in scenario.switches},
    )


def without_forces(
    scenario: Scenario, sides: Collection[str], seen: Collection[str] = ()
) -> Scenario:
    """The scenario less these sides' units, cards, options and briefings, but for `seen` cards."""
    kept_sides = dict(scenario.sides)
    for name in sides:
        known = {card: 0 for card in sorted(scenario.sides[name].units) if card in seen}
        kept_sides[name] = scenario.sides[name].replace(
            units=known, zones=(), formations=(), withheld=True
        )
    fielded = [card for side in kept_sides.values() for card in side.units]
    deck = scenario.deck
    secret = {k for k, side in scenario.unit_sides.items() if side in sides}
    return scenario.replace(
        sides=kept_sides,
        deck=deck and deck.replace(cards={card: deck.cards[card] for card in fielded}),
        options={
            k: o for k, o in scenario.options.items() if secret.isdisjoint({*o.add, *o.remove})
        },
        parts=_parts_without(scenario, sides),
        rulings={k: r for k, r in scenario.rulings.items() if r.options or not r.secret_of},
    )


def briefed_together(scenario: Scenario) -> Scenario:
    """The scenario with its arrivals and briefings no secret, as format 1 stored Thiersville."""
    sides = {k: s.replace(hides="no") for k, s in scenario.sides.items() if s.hides == "arrivals"}
    if not sides:
        return scenario
    parts = {name: part.replace(secret_of=None) for name, part in scenario.parts.items()}
    return scenario.replace(sides=scenario.sides | sides, parts=parts)


def hides_more(before: Scenario, after: Scenario) -> bool:
    """Whether an edit has hidden a side that was in plain view."""
    open_sides = (k for k, side in before.sides.items() if side.hides == "no" and k in after.sides)
    return before is not after and any(after.sides[k].hides != "no" for k in open_sides)


def owner_of_change(before: Scenario, after: Scenario) -> str | None:
    """The side whose secret an edit is, if it changes nothing but that side's hidden forces."""
    hiding = (k for k, side in after.sides.items() if side.hides != "no" and k in before.sides)
    return next(
        (k for k in hiding if without_forces(before, [k]) == without_forces(after, [k])), None
    )


def _parts_without(scenario: Scenario, sides: Collection[str]) -> dict[str, Part[Any]]:
    """All but the sides' secret parts. One stays if a part that stays cannot work without it."""
    kept = {name for name, part in scenario.parts.items() if part.secret_of not in sides}
    named = {
        name: parts_named_by(part) & scenario.parts.keys() for name, part in scenario.parts.items()
    }
    while needed := {other for name in kept for other in named[name]} - kept:
        kept |= needed
    return {name: part for name, part in scenario.parts.items() if name in kept}


def secret_areas(view: View) -> set[str]:
    """The areas that are named only by rules and set-up zones that the viewer may not know."""
    scenario, briefed, sides = view.scenario, view.parts, secret_sides(view)
    records: list[tuple[Frozen, bool]] = [(p, k in briefed) for k, p in scenario.parts.items()]
    records += [(side, k not in sides) for k, side in scenario.sides.items()]
    named = [
        (str(word), is_known)
        for r, is_known in records
        for _, word in references(r)
        if isinstance(word, AreaName)
    ]
    return {word for word, _ in named} - {word for word, is_known in named if is_known}
