"""The computer's arrays, held equal to the rules that they are derived from."""

from dataclasses import replace
from random import Random

import pytest

from hexaid.ai.computer import weights
from hexaid.ai.computer.combat_tables import CombatTables
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.marches import MarchTerms, unopposed
from hexaid.ai.computer.player import Computer
from hexaid.ai.computer.sight_chances import eyes
from hexaid.ai.match import play_out
from hexaid.game import orders
from hexaid.game.commands.firing import Fire
from hexaid.game.state import State
from hexaid.geometry.hexes import Compass
from hexaid.rules.hex_game.hits import fate_odds
from hexaid.rules.hex_game.shots import plan_shot
from hexaid.rules.hex_game.sight import look
from tests.game.hex_game.games import ASSAULT, density_for_assault, game
from tests.tables import H, position, random_position, tractable

WAYS = Compass.__args__


@pytest.mark.parametrize("state", [position("full"), position("thinning"), random_position(3)])
def test_each_chance_of_sight_is_that_of_the_line(state):
    view = state.view()
    tables = CombatTables.of(view)
    cloud = view.ground.cloud and tables.cloud(view.ground.cloud.stage, view.ground.cloud.hexes)
    ground, sky = replace(view.ground, cloud=cloud), eyes(tables, view.ground.cloud, ())
    for firer in Random(1).sample(tables.arrays.hexes, 6):
        lines = (look(ground, firer, target) for target in tables.arrays.hexes)
        chances = [0 if line.obstacles else float(line.chance) for line in lines]
        assert sky.view_from(firer)[0].tolist() == chances


def test_each_punch_is_that_of_the_shot():
    chance, start, compared = Random(2), game("", ASSAULT), 0
    tables, hexes = CombatTables.of(start.view()), list(start.board.terrain)
    ids = {
        side: [k for k, u in start.units.items() if u.side == side] for side in start.scenario.sides
    }
    while compared < 150:
        pair = [chance.choice(own) for own in chance.sample(list(ids.values()), 2)]
        here = chance.choice(hexes)
        spots = here, chance.choice(list(start.board.near(here, chance.choice((1, 4, 12)))))
        units = {}
        for k, hex_ in zip(pair, spots, strict=True):
            is_vehicle = start.field.card(k).is_vehicle
            units[k] = start.units[k].replace(
                hex=hex_,
                facing=chance.choice(WAYS) if is_vehicle else None,
                damaged=is_vehicle and chance.random() < 0.3,
                disrupted=chance.random() < 0.3,
            )
        if units[pair[0]].facing:  # The tables take it that the firer has turned to its target.
            ahead = max(WAYS, key=lambda way: here.ahead(way, spots[1]))
            units[pair[0]] = units[pair[0]].replace(facing=ahead)
        field = start.replace(units=units).field
        shot = plan_shot(field, *pair)
        if shot.objections:
            continue
        odds = fate_odds(shot.attacks[0].blow, units[pair[1]], field.card(pair[1]))
        once = sum(weights.HARM[fate] * float(p) for fate, p in odds.items())
        kinds = map(Kind.of, units.values())
        punch = tables.punches.at(*kinds, here.distance(spots[1]), spots[1], shot.fire.is_at_rear)
        assert punch.seen == pytest.approx(1 - (1 - once) ** shot.fire.firer.shots), units
        compared += 1


@pytest.mark.parametrize("way", WAYS)
def test_the_hexes_behind_a_vehicle_are_those_that_hit_its_rear(way):
    arrays, here = CombatTables.of(position().view()).arrays, H("0508")
    behind = [here.ahead(way, hex_) <= 0 for hex_ in arrays.hexes]
    assert arrays.not_ahead_of(here, way).tolist() == behind


@pytest.mark.parametrize("phases", [0, 1, 6])
def test_the_promises_of_a_march_are_those_of_its_legs(phases):
    view = game("sherman-1=0501", smoke="full").view()
    tables = CombatTables.of(view)
    way = unopposed(MarchTerms.of(view, tables, "sherman-1"), frozenset([H("0611")]))
    each = [way.promise(hex_, phases) for hex_ in tables.arrays.hexes]
    assert way.promises(tables.arrays, phases).tolist() == pytest.approx(each)


def test_the_density_that_is_due_is_what_all_the_shots_need():
    players, compared = dict.fromkeys(tractable().sides, Computer()), 0
    for action, _ in play_out(State.new(tractable(), 1), players):
        if action.state.time.turn > 3:
            break
        if isinstance(action.command, Fire) and action.state.ground.cloud:
            name, _, smoke = action.state.smoke
            parts = action.state.parts | {name: smoke.replace(density={})}
            view = action.state.replace(parts=parts).view()
            due = orders.density_due(view)
            assert set(due) == set(density_for_assault(view))
            compared += bool(due)
    assert compared > 5
