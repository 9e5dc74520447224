"""Faults in a scenario that show only when its sections are compared."""

from collections.abc import Collection, Iterator

from hexaid.board.board import Board
from hexaid.board.streams import loose_ends
from hexaid.errors import unknown
from hexaid.game.checks.references import reference_problems
from hexaid.game.scenario import Scenario
from hexaid.model.abilities import ability_key, split_ability
from hexaid.model.forces import REFEREE
from hexaid.model.units import number_of
from hexaid.schema import KeyPath, Problem, within

MOST_UNITS = 2_000
TOO_MANY_UNITS = f"the forces are over the limit of {MOST_UNITS:,} units"


def scenario_problems(
    scenario: Scenario, unsound: Collection[str] = (), may_be_unfinished: bool = False
) -> Iterator[Problem]:
    """Checks that would need an `unsound` field, one that could not be read, are left out."""
    for needs, check in (
        ({"rules"}, _rules_problems),
        ({"rules", "map"}, _layout_problems if may_be_unfinished else _map_problems),
        ({"sides", "deck"}, _force_problems),
        ({"sides", "options", "clock", "deck"}, _order_of_battle_problems),
        ({"rules", "deck"}, _ability_problems),
        ({"parts", "sides"}, _part_problems),
        ({"rules", "rulings", "map", "clock"}, _ruling_problems),
        (set(Scenario.model_fields), _reference_problems),
    ):
        if needs.isdisjoint(unsound):
            yield from check(scenario)


def _rules_problems(scenario: Scenario) -> Iterator[Problem]:
    return within(("rules",), scenario.rules.problems())


def _layout_problems(scenario: Scenario) -> Iterator[Problem]:
    rules = scenario.rules
    return within(("map",), scenario.map.problems(rules.terrain, rules.hexsides))


def _map_problems(scenario: Scenario) -> Iterator[Problem]:
    if found := list(_layout_problems(scenario)):
        yield from found
        return
    if scenario.has_stream_gap:
        yield _stream_gap(scenario, scenario.board)
    for path, name in scenario.lost_hexes:
        yield Problem(path, scenario.board.why_unknown(name))


def _stream_gap(scenario: Scenario, board: Board) -> Problem:
    ends = loose_ends(board)
    for index, (sheet, lie) in enumerate(scenario.map.laid()):
        for number, side in enumerate(sheet.streams):
            if ends and lie.side_on_table(sheet.side_meant_by(side)) == ends[0]:
                where = " and ".join(map(board.side_label, ends[:4]))
                path = ("map", "sheets", index, "sheet", "streams", number)
                return Problem(path, f"the stream has a gap: it has loose ends at {where}")
    return Problem(("map",), "the stream has a gap: it must run from the west edge to the east")


def _has_too_many_units(scenario: Scenario) -> bool:
    added = {unit_id for option in scenario.options.values() for unit_id in option.add}
    fielded = sum(sum(side.units.values()) for side in scenario.sides.values())
    return max(fielded, len(added)) > MOST_UNITS


def _force_problems(scenario: Scenario) -> Iterator[Problem]:
    if _has_too_many_units(scenario):
        yield Problem(("sides",), TOO_MANY_UNITS)
    owners: dict[str, str] = {}
    for side_id, side in scenario.sides.items():
        for card in side.units:
            path = ("sides", side_id, "units", card)
            if card not in scenario.cards:
                yield Problem(path, unknown("card", card, scenario.cards))
            elif owners.setdefault(card, side_id) != side_id:
                yield Problem(path, f"'{card}' is also in {owners[card]}: give each side a card")


def _order_of_battle_problems(scenario: Scenario) -> Iterator[Problem]:
    def check(path: KeyPath, what: str, word: str, known: Collection[str]) -> Iterator[Problem]:
        if word not in known:
            yield Problem(path, unknown(what, word, known))

    if _has_too_many_units(scenario):
        return
    units, clock = scenario.muster(), scenario.clock
    for index, side_id in enumerate(clock.set_up):
        yield from check(("clock", "set-up", index), "side", side_id, scenario.sides)
    if clock.opens_at >= len(clock.phases):
        yield Problem(("clock", "opens-at"), "turn 1 must keep one phase at least")
    if clock.first:
        yield from check(("clock", "first"), "side", clock.first, scenario.sides)
    if (
        clock.toss or any(phase.player or phase.kind == "initiative" for phase in clock.phases)
    ) and len(scenario.sides) != 2:
        yield Problem(("clock", "phases"), "phases with a player or initiative need two sides")
    for name, option in scenario.options.items():
        yield from check(("options", name, "favours"), "side", option.favours, scenario.sides)
        for index, unit_id in enumerate(option.remove):
            yield from check(("options", name, "remove", index), "unit", unit_id, units)
        for unit_id, card in option.add.items():
            yield from check(
                ("options", name, "add", unit_id), "card of a side", card, scenario.kinds
            )
            if unit_id in units:
                yield Problem(
                    ("options", name, "add", unit_id), f"'{unit_id}' is already a unit's id"
                )
    every_id = {*units, *(k for option in scenario.options.values() for k in option.add)}
    every_id |= {
        *scenario.sides,
        *scenario.kinds,
        *(t for card in scenario.cards.values() for t in card.tags),
    }
    for side_id, side in scenario.sides.items():
        for number, zone in enumerate(side.zones):
            for index, unit_id in enumerate(zone.units):
                path = ("sides", side_id, "zones", number, "units", index)
                yield from check(path, "unit", unit_id, every_id)
        for number, formation in enumerate(side.formations):
            for index, unit_id in enumerate(formation.units):
                path = ("sides", side_id, "formations", number, "units", index)
                # A formation may name more of a card than the side now fields.
                card = unit_id.rpartition("-")[0] if number_of(unit_id) else ""
                yield from () if card in side.units else check(path, "unit", unit_id, every_id)


def _reference_problems(scenario: Scenario) -> Iterator[Problem]:
    return iter(()) if _has_too_many_units(scenario) else reference_problems(scenario)


def _ability_problems(scenario: Scenario) -> Iterator[Problem]:
    by_hand = set(map(ability_key, scenario.rules.abilities))
    for card_id, card in scenario.cards.items():
        for index, (name, _) in enumerate(map(split_ability, card.abilities)):
            if not (card.ability(name) or ability_key(name) in by_hand):
                cause = unknown("ability", name, scenario.ability_names)
                yield Problem(("deck", "cards", card_id, "abilities", index), cause)


def _part_problems(scenario: Scenario) -> Iterator[Problem]:
    for name, part in scenario.parts.items():
        yield from within(("parts", name), part.problems(scenario.parts, scenario.sides))
        if part.secret_of and part.secret_of not in (*scenario.sides, REFEREE):
            cause = unknown("side", part.secret_of, scenario.sides)
            yield Problem(("parts", name, "secret-of"), cause)
        if part.IS_SINGLE and scenario.part(type(part)) is not part:
            yield Problem(("parts", name), f"a scenario has one {part.kind} part at most")


def _ruling_problems(scenario: Scenario) -> Iterator[Problem]:
    switches, by = dict(scenario.table_kind.SWITCHES), scenario.clock.turns_by
    if by and not (
        (ruling := scenario.switches.get(by))
        and all(k.isdecimal() and 0 < int(k) < 1000 for k in ruling.options)
    ):
        yield Problem(
            ("clock", "turns-by"), "that must be a ruling whose options are numbers of turns"
        )
    for part in scenario.parts.values():
        switches |= part.SWITCHES
    for name, understood in switches.items():
        if not (ruling := scenario.switches.get(name)):
            cause = f"the ruling '{name}' is needed, with options from {', '.join(understood)}"
            yield Problem(("rulings",), cause)
            continue
        home = ("rulings",) if name in scenario.rulings else ("rules", "rulings")
        for option in ruling.options:
            if option not in understood:
                cause = unknown("option", option, understood)
                yield Problem((*home, name, "options", option), cause)
