"""Sight and reach from every hex of Tractable, beside libraries that do less."""

import hexutil
import networkx
import shapely

from hexaid.app.overlay import OVERLAY_RANGE, sight_overlay
from hexaid.game import questions
from hexaid.game.state import State
from hexaid.rules.hex_game.reach import reach
from hexaid.rules.hex_game.shadows import unblocked
from hexaid.rules.hex_game.steps import Pace, Step, plan_step
from hexaid.rules.hex_game.survey import survey
from tests.benchmarks.boards import SIDES
from tests.benchmarks.measures import Row, side_by_side
from tests.large_boards import large_scenario
from tests.tables import DICE, position


def rows():
    dijkstra, reach_in = "networkx's Dijkstra, on costs alone", "Reach with exact chances, in"
    for work, reference, times, target in (
        ("Terrain sight to all of Tractable", "hexutil's field of view", terrain_sight, 0.5),
        ("The same with smoke odds", "shapely, each line afresh, no odds", smoke_sight, 0.1),
        ("Working out sight on 50,000 hexes", "On 5,000", sight_by_board_size, 1.5),
        (f"{reach_in} smoke", dijkstra, lambda: reaches("full"), 5),
        (f"{reach_in} clear air", dijkstra, lambda: reaches("gone"), 5),
    ):
        yield Row(work, reference, *times(), target, "µs")


def terrain_sight():
    ground = position().view().ground
    board = ground.board
    theirs = {hex_: hexutil.Hex(hex_.centre[0], hex_.r) for hex_ in board.terrain}
    is_clear = {theirs[hex_] for hex_ in board.terrain if hex_ not in board.blockers}.__contains__
    return side_by_side(
        (lambda firer: unblocked(ground, firer), board.terrain),
        (lambda firer: firer.field_of_view(is_clear, OVERLAY_RANGE), theirs.values()),
    )


def overlay_from(ground):
    """What a click of the sight tool works out."""
    return lambda firer: sight_overlay(firer, survey(ground, firer, OVERLAY_RANGE))


def smoke_sight():
    """Ours has odds; shapely only finds what each line meets."""
    ground = position(density=DICE).view().ground
    hexes = list(ground.board.terrain)
    tree = shapely.STRtree([shapely.Polygon(hex_.corners()) for hex_ in hexes])

    def afresh(firer):
        for target in hexes:
            line = shapely.LineString([firer.centre, target.centre])
            shapely.relate(line, tree.geometries[tree.query(line, predicate="intersects")])

    return side_by_side((overlay_from(ground), hexes), (afresh, hexes), rounds=1)


def sight_by_board_size():
    """Round the middle of the largest board and of the smallest, where the smoke ends."""

    def clicks(side):
        ground = State.new(large_scenario(side), 0).view().ground
        return overlay_from(ground), ground.board.grid.at(side // 2, side // 2).within(6)

    return side_by_side(clicks(SIDES[-1]), clicks(SIDES[0]), rounds=3)


def reaches(smoke):
    """A Sherman's. Networkx has its costs ready in a graph, and no road bonus, rolls or smoke."""
    view = position(smoke).view()
    ground, hexes, mover = view.ground, list(view.board.terrain), questions.mover(view, "sherman")
    assert mover.speed == 4
    graph, pace = networkx.DiGraph(), Pace(started=True, bonus_used=True)
    graph.add_nodes_from(hexes)
    for here in hexes:
        for there in filter(view.board.__contains__, here.neighbours()):
            if isinstance(step := plan_step(ground, mover, pace, here, there), Step):
                graph.add_edge(here, there, weight=step.cost)
    return side_by_side(
        (lambda start: reach(ground, mover, start), hexes),
        (lambda start: networkx.single_source_dijkstra(graph, start, cutoff=4), hexes),
    )
