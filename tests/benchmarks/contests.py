"""Games between two players on two cores, with the part of each margin that was luck.

A roll's luck is what it gave less what it was expected to give, so it averages nothing whoever
plays. Taking a multiple of it off the margins therefore biases no comparison, and narrows them all.
"""

import gc
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from hexaid.ai.computer.levels import Level
from hexaid.ai.computer.player import Computer
from hexaid.ai.match import PLAYERS, play_out
from hexaid.ai.recruiting import draw_up
from hexaid.files.folders import bundled_scenarios
from hexaid.files.library import bundled_cards
from hexaid.files.scenarios import load_scenario
from hexaid.files.standard import on_stand_in, standard_template
from hexaid.game import questions
from hexaid.game.standard import standard_game
from hexaid.game.state import State
from hexaid.model.armies import Limits
from hexaid.model.events import Struck
from hexaid.rules.hex_game.scoring import survivors_sheet

WIN = 30
"""What a win adds to the margin of survivors, in a game that points do not decide."""
_HARM = {True: (0, 0.22, 0.55, 1), False: (0, 0.22, 1, 1)}
"""Of no hit, one, two and three, by whether the target is a vehicle."""


class Game(NamedTuple):
    ground: str
    seed: int
    players: tuple
    """For each side in order, a player's name or a `Level`."""


class Outcome(NamedTuple):
    margin: float
    luck: list


def played(game):
    state = State.new(ground(game.ground), game.seed)
    sides = list(state.scenario.sides)
    players = {
        side: Computer(game.seed, p) if isinstance(p, Level) else PLAYERS[p](game.seed)
        for side, p in zip(sides, game.players, strict=True)
    }
    luck = np.zeros(8)
    for action, _ in play_out(state, players):
        _add_luck(luck, action, sides[0])
        state = action.state
    totals = (
        questions.score(state) or survivors_sheet(state.field, None, state.scenario.sides)
    ).totals
    winner, margin = questions.winner(state), float(totals[sides[0]] - totals[sides[1]])
    if not state.setting.has_points:
        margin += WIN * ((winner == sides[0]) - (winner == sides[1]))
    return Outcome(margin, luck.tolist())


def play_all(games):
    with ProcessPoolExecutor(
        os.cpu_count(), initializer=gc.set_threshold, initargs=(50_000,)
    ) as pool:
        return list(pool.map(played, games, chunksize=4))


def without_luck(outcomes):
    """The margins of some like games, less the best fit of their luck to them."""
    margins, luck = (np.array(column) for column in zip(*outcomes, strict=True))
    effects = np.linalg.lstsq(luck - luck.mean(0), margins - margins.mean(), rcond=None)[0]
    return margins - luck @ effects


def _add_luck(luck, action, first):
    """By side: attacks, defensive shots, cover rolls, and the other rolls."""
    field, trials = action.state.field, []
    for entry in action.log:
        trials += entry.trials
        if isinstance(shot := entry.event, Struck):
            card = field.card(shot.target)
            harm = _HARM[card.is_vehicle]
            for trial in trials:
                at = 4 * (trial.side != first)
                if trial.hit_chances:
                    gift = harm[trial.hits] - np.dot(trial.hit_chances, harm)
                    luck[at + shot.is_defensive] += card.cost * gift
                else:
                    luck[at + 2] += card.cost * _gift(trial)
            trials = []
        elif entry.trials and not any(trial.hit_chances for trial in trials):
            for trial in trials:
                luck[4 * (trial.side != first) + 3] += _gift(trial)
            trials = []


def _gift(trial):
    return trial.successes - trial.dice * min(max(7 - trial.needs, 0), 6) / 6


@cache
def ground(name):
    """A bundled scenario by its name; or the standard game, as `MAP/NUMBER`, with armies by lot."""
    if "/" in name:
        sheet, number = name.split("/")
        chance, cards = Random(int(number)), bundled_cards()
        armies = [draw_up(cards, side, Limits(points=100), chance) for side in ("allied", "axis")]
        return standard_game(standard_template(), armies, on_stand_in(f"standard-{sheet}"))
    return load_scenario(bundled_scenarios()[name], corrected=False)
