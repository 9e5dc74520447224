"""Games between two players, on every core."""

import gc
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random
from typing import NamedTuple

from hexaid.ai.computer.levels import Level
from hexaid.ai.computer.player import Computer
from hexaid.ai.match import PLAYERS, play_out
from hexaid.ai.recruiting import draw_up
from hexaid.files.folders import bundled_scenarios
from hexaid.files.library import bundled_cards
from hexaid.files.scenarios import load_scenario
from hexaid.files.standard import on_stand_in, standard_template
from hexaid.game import questions
from hexaid.game.commands.corrections import SetTerrain
from hexaid.game.engine import apply_or_raise
from hexaid.game.standard import standard_game
from hexaid.game.state import State
from hexaid.model.armies import Limits
from hexaid.rules.hex_game.scoring import survivors_sheet
from tests.benchmarks.luck import luck_of

WIN = 30
"""What a win adds to the margin of survivors, in a game that points do not decide."""


class Game(NamedTuple):
    ground: str
    seed: int
    players: tuple
    """For each side in order, a player's name or a `Level`."""


class Outcome(NamedTuple):
    margin: float
    luck: Counter


def played(game):
    state = State.new(ground(game.ground), game.seed)
    sides = list(state.scenario.sides)
    players = {
        side: Computer(game.seed, p) if isinstance(p, Level) else PLAYERS[p](game.seed)
        for side, p in zip(sides, game.players, strict=True)
    }
    luck = Counter()
    for action, _ in play_out(state, players):
        luck.update(luck_of(state, action))
        state = action.state
    totals = (
        questions.score(state) or survivors_sheet(state.field, None, state.scenario.sides)
    ).totals
    winner, margin = questions.winner(state), float(totals[sides[0]] - totals[sides[1]])
    if not state.setting.has_points:
        margin += WIN * ((winner == sides[0]) - (winner == sides[1]))
    return Outcome(margin, luck)


def play_all(games):
    with ProcessPoolExecutor(
        os.cpu_count(), initializer=gc.set_threshold, initargs=(50_000,)
    ) as pool:
        return list(pool.map(played, games, chunksize=4))


@cache
def ground(name):
    """A bundled scenario, by its name; or one that is made by lot, as `NAME/NUMBER`.

    That is Tractable with its woods elsewhere, or the standard game on a map with random armies.
    """
    if name.startswith("tractable/"):
        return _replanted(ground("tractable"), Random(name))
    if "/" in name:
        sheet, number = name.split("/")
        chance, cards = Random(int(number)), bundled_cards()
        armies = [draw_up(cards, side, Limits(points=100), chance) for side in ("allied", "axis")]
        return standard_game(standard_template(), armies, on_stand_in(f"standard-{sheet}"))
    return load_scenario(bundled_scenarios()[name], corrected=False)


def _replanted(scenario, chance):
    state, terrain = State.new(scenario, 0), scenario.board.terrain
    roads = {hex_ for side in scenario.board.sides["road"] for hex_ in side}
    woods = [hex_ for hex_, kind in terrain.items() if kind == "forest"]
    clear = [hex_ for hex_, kind in terrain.items() if kind == "clear" and hex_ not in roads]
    planted = dict.fromkeys(chance.sample(clear, len(woods)), "forest")
    for hex_, kind in (dict.fromkeys(woods, "clear") | planted).items():
        state = apply_or_raise(state, SetTerrain(hex_, kind)).state
    return state.scenario
