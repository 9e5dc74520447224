"""The part of a game's margin that was luck.

A roll's luck is what it gave less what it was expected to give, so it averages nothing whoever
plays. Taking a multiple of it off the margins therefore biases no comparison, and narrows them all.
"""

from collections import Counter

import numpy as np

from hexaid.model.events import Struck

_HARM = {True: np.array([0, 0.15, 0.5, 1]), False: np.array([0, 0.15, 1, 1])}
"""Of no hit, one, two and three, by whether the target is a vehicle."""


def luck_of(before, action):
    """By kind of roll."""
    luck, trials = Counter(), []
    for entry in action.log:
        trials += entry.trials
        if isinstance(shot := entry.event, Struck):
            luck.update(_of_a_shot(before, shot, trials))
            trials = []
        elif not any(trial.hit_chances for trial in trials):
            mover = action.command.actor
            for trial in trials:
                cost = before.field.card(mover).cost if mover else 1
                luck["roll", trial.side, trial.needs > 4] += _gift(trial) * cost
            if entry.dice and not trials and (phase := action.state.phase):
                is_first = phase.kind == "initiative" and _is_first_pair(action, entry)
                kind = phase.kind, action.state.acting_side, is_first, min(len(entry.dice), 3)
                luck[kind] += sum(entry.dice) - 3.5 * len(entry.dice)
            trials = []
    return luck


def _is_first_pair(action, entry):
    return any(entry is e for e in [e for e in action.log if len(e.dice) == 2][::2])


def _of_a_shot(before, shot, trials):
    field, unit, luck = before.field, before.units[shot.target], Counter()
    card, gift, at_stake = field.card(shot.target), 0, 0
    cost = sum(field.card(k).cost for k in (shot.target, *field.passengers(shot.target)))
    harm = _HARM[card.is_vehicle and not unit.damaged][np.minimum(unit.hits + np.arange(4), 3)]
    if shot.is_defensive:
        harm = np.array([0, 0.3, 0.3, 0.3])
    in_cover = field.ground.board.table[field.ground.board.terrain[shot.hex]].cover == "yes"
    for trial in trials:
        if trial.hit_chances:
            gift += (harm[trial.hits] - harm @ trial.hit_chances) * (0.6 if in_cover else 1)
            at_stake = harm[trial.hits] - harm[0 if unit.hits or shot.is_defensive else 1]
        else:
            gift -= _gift(trial) * at_stake
    to_come = 1 - before.time.turn / before.last_turn
    for kind, weight in enumerate((cost, 10, cost * to_come, 10 * to_come)):
        luck["shot", unit.side, kind] = gift * weight
    return luck


def _gift(trial):
    return trial.successes - trial.dice * min(max(7 - trial.needs, 0), 6) / 6


def as_columns(lucks):
    """A row for each game, and a column for each kind of roll."""
    kinds = sorted({kind for luck in lucks for kind in luck}, key=str)
    return np.array([[luck[kind] for kind in kinds] for luck in lucks], float)
