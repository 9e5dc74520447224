"""Refit the expert's weights by self-play: `python -m tests.benchmarks.fitting [GAMES [ROUNDS]]`.

In each game, every weight of each side is raised or lowered by lot: as a whole, and then role by
role. A regression of the margins on those choices says which way each should go, and it is moved
as far as the evidence bears. Each round rewrites the expert's entry in `resources/players.yaml`.
"""

import sys
from zlib import crc32

import numpy as np

from hexaid.ai.computer.levels import ROLES, STANCES, level_named
from hexaid.bundle import bundled
from tests.benchmarks.contests import Game, play_all
from tests.benchmarks.luck import as_columns

DEFENDED = ("tractable",) * 6 + ("tractable/101", "tractable/102")
GROUNDS = (*DEFENDED, "crossroads/1", "bocage/3")
"""In the last two, both sides attack. The benchmark's other maps are kept back from here."""
FIRST_SEED = 1_000_000
"""The benchmarks use seeds below this."""
MOST = {"possession": 0.95, "gauntlet": 0.95, "fleeting": 1, "replies": 1, "seconds": 1}
MOST |= {"their-disruption": 0.5, "their-damage": 0.9, "later": 1, "pinned": 1, "holding": 1}
SPREADS = np.array([0.7, *[0.5] * len(ROLES)])
"""The logarithm of the factor by which a weight is changed: as a whole, and for each role."""
USUAL_EFFECTS = np.array([2, 1.5, *[0.7] * (len(ROLES) - 1)])
"""In points: how much each such change is expected to matter, before any game is played."""
LEAST_STEP = 0.15
"""In spreads. It is taken off every step, or weights that do not matter would wander."""


def shifted(level, steps):
    """`steps` are in spreads: by stance, by weight, and as a whole and then by role."""
    logs, names = (steps * SPREADS).swapaxes(0, 1), [*level.doctrine, *level.habits]
    doctrine, habits = {}, {}
    for name, own in zip(names, logs, strict=True):
        is_habit = name in level.habits
        factors = np.exp((own[:, :1] + own[:, 1:]).ravel() if is_habit else own[:, 0])
        row = np.resize((level.habits if is_habit else level.doctrine)[name], len(factors))
        (habits if is_habit else doctrine)[name] = np.fmin(
            row * factors, MOST.get(name, 9)
        ).tolist()
    return level.replace(doctrine=doctrine, habits=habits)


def effects(level, count):
    """What each change gains a side, in usual effects, as far as so many games can tell."""
    seed = FIRST_SEED + crc32(level.model_dump_json().encode())
    shape = len(STANCES), len(level.doctrine) + len(level.habits), len(SPREADS)
    signs = np.random.default_rng(seed).choice((-1, 1), (count, 2, *shape))
    grounds = [GROUNDS[n * len(GROUNDS) // count] for n in range(count)]
    games = [
        Game(ground, seed + n, tuple(shifted(level, own) for own in signs[n]))
        for n, ground in enumerate(grounds)
    ]
    margins, lucks = zip(*play_all(games), strict=True)
    changes = np.zeros((count, *shape))
    for n, ground in enumerate(grounds):
        stance = int(ground in DEFENDED)
        changes[n, 0] += signs[n, 0, 0]
        changes[n, stance] -= signs[n, 1, stance]
    changes[:, :, : len(level.doctrine), 1:] = 0
    on_ground = np.array([[g == name for name in dict.fromkeys(GROUNDS)] for g in grounds])
    given = np.hstack([as_columns(lucks), on_ground])
    facts = np.column_stack([(changes * USUAL_EFFECTS).reshape(count, -1), margins])
    facts -= given @ np.linalg.lstsq(given, facts, rcond=None)[0]
    x, y = facts[:, :-1], facts[:, -1]
    print(f"{count} games; without luck, the margins vary by {y.std():.0f}")
    return np.linalg.solve(x.T @ x + y.var() * np.eye(x.shape[1]), x.T @ y).reshape(shape)


def write(level):
    path = bundled("resources") / "players.yaml"
    kept, _, expert = path.read_text(encoding="utf-8").partition("\nexpert:\n")
    lines = [f"{kept}\nexpert:", expert.partition("\n  doctrine:")[0]]
    for title, table in (("doctrine", level.doctrine), ("habits", level.habits)):
        lines.append(f"  {title}:")
        lines += [f"    {k}: [{', '.join(f'{x:.2g}' for x in row)}]" for k, row in table.items()]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(games=1000, rounds=1):
    level = level_named("expert")
    for _ in range(rounds):
        found = effects(level, games)
        level = shifted(level, np.sign(found) * (abs(found) - LEAST_STEP).clip(0, 1))
        write(level)
        names = [*level.doctrine, *level.habits]
        for at in np.argsort(-abs(found * USUAL_EFFECTS), axis=None)[:25]:
            stance, name, role = np.unravel_index(at, found.shape)
            points = found[stance, name, role] * USUAL_EFFECTS[role]
            print(f"{points:+5.1f}", STANCES[stance], names[name], ("", *ROLES)[role], flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
