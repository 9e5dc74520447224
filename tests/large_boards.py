"""A scenario on a board of any size."""

from random import Random

from hexaid.board.layout import Layout, Placement
from hexaid.board.shape import Shape
from hexaid.board.sheet import blank_sheet
from hexaid.board.streams import stream_through
from hexaid.geometry.hexes import Hexside
from tests.tables import tractable


def large_scenario(side):
    """Tractable's smoke on a square board: a fifth of it rough, with hedges, roads and a stream."""
    chance, parts = Random(0), {k: p for k, p in tractable().parts.items() if k != "score"}
    layout = Layout(sheets=[Placement(sheet=blank_sheet("A", Shape(side, side), "a-x", "."))])
    board = layout.join(tractable().rules.terrain)
    hexes = list(board.terrain)
    layout = layout.with_symbols(
        {h: chance.choice("ffhbt") for h in hexes if chance.random() < 0.2}
    )
    hedges = {chance.choice(board.sides_of(h)) for h in chance.sample(hexes, len(hexes) // 20)}
    roads = {Hexside.between(h, h.towards("east")) for h in hexes if h.row % 20 == 5}
    stream = stream_through(board, dict.fromkeys(range(1, side + 1), side // 2))
    for feature, sides in (("hedge", hedges), ("road", roads), ("stream", stream)):
        layout = layout.with_sides(feature, frozenset(sides))
    return tractable().replace(map=layout, parts=parts)
