"""The short hashes by which a position code names its scenario and its board.

Codes were first made with a hash of the whole deck and terrain table, which any addition to them
changed. Such codes are still recognised: `fits` works that hash out too, with and without the
cards and terrain that have been bundled since.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import product
from typing import Any

from hexaid.board.board import Board
from hexaid.game.scenario import Scenario
from hexaid.game.withholding import briefed_together, without_forces
from hexaid.model.cards import SUBTYPE_TRAITS, Card
from hexaid.schema import Frozen

FINGERPRINT_BYTES, OUTLINE_BYTES = 4, 2

# Posted codes depend on all of these constants, so none can change, but to gain a new key.
_TERRAIN_KEYS = {"symbol", "soldier", "vehicle", "cover", "blocks_sight"}
_CARD_KEYS = {"type", "subtypes", "abilities", "own_abilities", "tags", "marked"}
_CARD_NUMBERS = {"cost", "speed", "defence", "at_soldiers", "at_vehicles"}
"""A card's keys that count even where they are at their defaults."""
_PROSE_KEYS = {
    "name", "question", "text", "credit", "short", "says", "heading", "button", "notes",
    "ruling", "asked-for",
}  # fmt: skip
"""Wording, and prompts, which change nothing in a game."""
_FIRST_TERRAIN_TABLES = (
    "clear brush marsh pond hill forest town",
    "clear crops brush marsh pond hill orchard forest thicket gully railway cutting courtyard "
    "town roadblock",
    "snow brush pond hill orchard forest courtyard town",
)
"""The rows of each bundled table while codes covered all of it."""
_FIRST_DECKS = (
    "red-north red-cavalry red-infantry red-battery blue-infantry blue-cavalry commander "
    "horse-battery foot-battery",
    "battalion-commander jeep rifles machine-gun mortar gun-57mm gun-3-inch reserve-gun dummy "
    "panther panzer grenadiers german-commander",
    "us-commander us-leader us-rifles engineer-leader engineers us-hmg sniper bazooka gun-57mm "
    "us-observer m10 battalion-commander smg-squad german-observer german-commander german-hmg "
    "german-leader german-rifles panzer stug",
    "sherman firefly crocodile m10 churchill kangaroo carrier infantry nco six-pounder avre "
    "engineers arv tiger panzer jagdpanzer grenadier mg42 flak nebelwerfer spotter halftrack "
    "mortar panther lieutenant vickers sandbagged-mg",
    "a-cromwell a-firefly rifle-brigade stuart hq-cromwell b-cromwell b-firefly c-cromwell "
    "c-firefly queens wittmann kp1-tiger kp2-tiger ersatz stab-501 lex-panzer recce-panzer "
    "begleit recce-kp3 grenadier-kp4 grenadier-kp5 grenadier-kp6 grenadier-kp7 grenadier-stab",
)
"""The cards of each bundled deck while codes covered all of it."""


def fingerprint(scenario: Scenario, options: Collection[str] = ()) -> bytes:
    """Hash what a position with these balance options uses of its scenario.

    Wording, photos, art, other options, and cards and terrain that are not in play do not count.
    """
    return _fingerprint(scenario, options, scenario.board)


def fits(posted: bytes, scenario: Scenario, options: list[str], withheld: list[str] | None) -> bool:
    """Whether a code's fingerprint, of either kind, is this scenario's."""
    board = scenario.board
    for known in _as_posted(scenario, withheld):
        if known.options.keys() >= set(options) and posted == _fingerprint(known, options, board):
            return True
    return any(
        posted == _whole_deck_fingerprint(known, board)
        for earlier in _without_additions(scenario)
        for known in _as_posted(earlier, withheld)
    )


def outline(scenario: Scenario) -> bytes:
    """Hash which hexes the board has."""
    facts = [scenario.board.grid.value, sorted(scenario.board.terrain)]
    return sha256(json.dumps(facts).encode()).digest()[:OUTLINE_BYTES]


def _fingerprint(scenario: Scenario, options: Collection[str], board: Board) -> bytes:
    forces = scenario.muster(options)
    data = _dumped(scenario, {"clock", "sides", "areas", "parts"})
    for side in data.get("sides", {}).values():
        side.pop("units", None)
        side.pop("formations", None)
    data["terrain"] = _terrain_data(scenario, set(board.terrain.values()))
    data["cards"] = {unit.card: _card_data(scenario.cards[unit.card]) for unit in forces.values()}
    return _hashed(data, board, [[k, unit.side, unit.card] for k, unit in forces.items()])


def _whole_deck_fingerprint(scenario: Scenario, board: Board) -> bytes:
    data = _dumped(scenario, {"clock", "sides", "options", "areas", "parts"})
    for side in data.get("sides", {}).values():
        side.pop("formations", None)
    data["rules"] = {"terrain": _terrain_data(scenario, scenario.rules.terrain)}
    if scenario.deck:
        cards = {name: _card_data(card) for name, card in scenario.cards.items()}
        data["deck"] = _dumped(scenario.deck, {"format", "stand_in"}) | {"cards": cards}
    return _hashed(data, board, list(scenario.muster()))


def _hashed(data: dict[str, Any], board: Board, forces: list[Any]) -> bytes:
    facts = [
        _without_prose(data),
        [board.grid.value, list(board.terrain.items())],
        {feature: sorted(sides) for feature, sides in board.sides.items() if sides},
        forces,
        *([board.scale] if board.scale else ()),
        *(
            [name, _dumped(barrier, _TERRAIN_KEYS)]
            for name, barrier in board.barriers.items()
            if board.sides[name]
        ),
    ]
    return sha256(json.dumps(facts, sort_keys=True).encode()).digest()[:FINGERPRINT_BYTES]


def _as_posted(scenario: Scenario, withheld: list[str] | None) -> Iterator[Scenario]:
    """Yield each form of the scenario that a code's author may have hashed."""
    if withheld is None:
        yield scenario
        if (briefed := briefed_together(scenario)) is not scenario:
            yield briefed
    elif scenario.sides.keys() >= set(withheld):
        yield without_forces(scenario, withheld)


def _without_additions(scenario: Scenario) -> Iterator[Scenario]:
    """Yield the scenario, and what it was if its deck or terrain table has grown since."""
    tables = _earlier_names(scenario.rules.terrain, _FIRST_TERRAIN_TABLES)
    for rows, cards in product(tables, _earlier_names(scenario.cards, _FIRST_DECKS)):
        terrain = {name: row for name, row in scenario.rules.terrain.items() if name in rows}
        yield _with_cards(scenario, cards).replace(rules=scenario.rules.replace(terrain=terrain))


def _earlier_names(table: Mapping[str, object], first_tables: Iterable[str]) -> list[set[str]]:
    """The table's names, and those of each bundled table that it may have grown from."""
    firsts = (set(names.split()) for names in first_tables)
    return [set(table), *(first for first in firsts if first < table.keys())]


def _with_cards(scenario: Scenario, cards: set[str]) -> Scenario:
    """The scenario with only these cards, unless it fields others with no option chosen."""
    if not scenario.deck or any(unit.card not in cards for unit in scenario.muster().values()):
        return scenario
    return scenario.replace(
        deck=scenario.deck.replace(cards={k: c for k, c in scenario.cards.items() if k in cards}),
        sides={
            name: side.replace(units={k: n for k, n in side.units.items() if k in cards})
            for name, side in scenario.sides.items()
        },
        options={k: o for k, o in scenario.options.items() if cards.issuperset(o.add.values())},
    )


def _terrain_data(scenario: Scenario, names: Iterable[str]) -> dict[str, Any]:
    return {name: _dumped(scenario.rules.terrain[name], _TERRAIN_KEYS) for name in names}


def _card_data(card: Card) -> dict[str, Any]:
    numbers = card.model_dump(mode="json", by_alias=True, include=_CARD_NUMBERS)
    telling = tuple(name for name in card.subtypes if name in SUBTYPE_TRAITS)
    return _dumped(card.replace(subtypes=telling), _CARD_KEYS) | numbers


def _dumped(record: Frozen, keys: set[str]) -> dict[str, Any]:
    return record.model_dump(mode="json", by_alias=True, exclude_defaults=True, include=keys)


def _without_prose(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: _without_prose(inner) for k, inner in value.items() if k not in _PROSE_KEYS}
    return list(map(_without_prose, value)) if isinstance(value, list) else value
