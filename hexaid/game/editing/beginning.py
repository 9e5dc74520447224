"""A new scenario, from the few things that its designer is asked."""

import re
from collections.abc import Sequence
from math import sqrt

from hexaid.board.layout import Layout, Placement
from hexaid.board.shape import Shape
from hexaid.errors import InputError
from hexaid.game.editing.naming import id_for
from hexaid.game.editing.sheets import new_sheet
from hexaid.game.scenario import Scenario

LEAST_INCHES, MOST_INCHES = 12, 480
_MOST_HEXES = 6000
"""A larger open table takes a coarser scale, so that it stays quick."""
_SCALES = (1, 1.5, 2, 3, 4, 6, 8)
_ROW = sqrt(3) / 2


def with_sides_named(template: Scenario, names: Sequence[str]) -> Scenario:
    """Name a template's sides, and their cards after them."""
    ids = {
        old: id_for(name, template.parts) for old, name in zip(template.sides, names, strict=True)
    }
    if not all(map(str.strip, names)) or len(set(ids.values())) < len(ids):
        raise InputError("each side needs a name of its own")
    sides, cards = {}, {}
    for (old, side), name in zip(template.sides.items(), names, strict=True):
        adjective = re.sub(r"(?<![sui])(?<!ie)s$", "", name)
        keys = {key: key.replace(old, id_for(adjective), 1) for key in side.units}
        for key, new in keys.items():
            card = template.cards[key]
            cards[new] = card.replace(name=card.name.replace(side.adjective, adjective))
        units = {keys[key]: number for key, number in side.units.items()}
        sides[ids[old]] = side.replace(name=name, adjective=adjective, units=units)
    if len(cards) < len(template.cards):
        raise InputError("each side needs a name of its own")
    clock, deck = template.clock, template.deck
    clock = clock.replace(
        set_up=tuple(map(ids.get, clock.set_up)), first=ids.get(clock.first or "")
    )
    return template.replace(sides=sides, clock=clock, deck=deck and deck.replace(cards=cards))


def open_table(template: Scenario, width: float, depth: float) -> Layout:
    """A bare table of about so many inches from west to east, and from north to south."""
    if not all(LEAST_INCHES <= length <= MOST_INCHES for length in (width, depth)):
        raise InputError(
            f"a table can be {LEAST_INCHES // 12} to {MOST_INCHES // 12} feet each way"
        )
    scale = next(s for s in _SCALES if width * depth / _ROW / s**2 <= _MOST_HEXES)
    shape = Shape(round(width / scale), 2 * round(depth / scale / _ROW / 2))
    return Layout(sheets=(Placement(sheet=new_sheet(template, "A", shape, "a-x")),), scale=scale)


def blank_hexes(template: Scenario, across: int, down: int) -> Layout:
    if not all(2 <= count <= 999 for count in (across, down)):
        raise InputError("a sheet can be 2 to 999 hexes each way")
    sheet = new_sheet(template, "A", Shape(across, down, has_halves=False), "four-digit")
    return Layout(sheets=(Placement(sheet=sheet),))
