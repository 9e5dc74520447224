"""The standard game as a scenario: two armies on a map, with an objective in the middle."""

from collections.abc import Sequence

from hexaid.board.board import Board
from hexaid.errors import InputError
from hexaid.game.editing.areas import middle
from hexaid.game.editing.forces import with_card
from hexaid.game.editing.parts import with_part_of
from hexaid.game.scenario import Scenario
from hexaid.model.armies import Army
from hexaid.model.forces import Side
from hexaid.rules.parts.smoke import Smoke


def standard_game(
    template: Scenario, armies: Sequence[Army], ground: Scenario, smoke_of: Scenario | None = None
) -> Scenario:
    """Put two armies on the map of another scenario; and perhaps add a third's smoke."""
    if not ground.table_kind.has_unit_rules:
        raise InputError(f"{ground.title} is on an open table, and the standard game needs hexes")
    rules = template.rules.replace(terrain=ground.rules.terrain, hexsides=ground.rules.hexsides)
    board, hold = ground.board, template.hold
    assert hold
    place = ground.hold.hex if ground.hold else board.lasting_name(middle(board))
    game = template.replace(
        subtitle=" against ".join(army.name or _nations(army) for army in armies),
        rules=rules,
        map=ground.map,
        sides={k: _within_its_half(side, board) for k, side in template.sides.items()},
        parts={k: hold.replace(hex=place) if p is hold else p for k, p in template.parts.items()},
    )
    for army in armies:
        for card, number in army.counts:
            game = with_card(game, army.alliance, card, number)
    for name, part in smoke_of.parts.items() if smoke_of and board.has_banks else ():
        if isinstance(part, Smoke):
            assert smoke_of
            game = with_part_of(game, smoke_of, name)
    return game


def _nations(army: Army) -> str:
    return ", ".join(dict.fromkeys(card.nation for card in army.cards if card.nation)) or "Nobody"


def _within_its_half(side: Side, board: Board) -> Side:
    """On a short map, make the zone shallower, so that it stays clear of the objective."""
    depth = len({board.row(hex_) for hex_ in board.terrain.keys() - board.halves})
    most = max(1, (depth - 3) // 2)
    zones = (
        zone.replace(rows=most, name=f"within {most} of its own edge") if most < zone.rows else zone
        for zone in side.zones
        if zone.rows
    )
    return side.replace(zones=tuple(zones))
