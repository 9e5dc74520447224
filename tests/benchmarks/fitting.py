"""Refit the expert's weights by self-play: `python -m tests.benchmarks.fitting [GAMES [ROUNDS]]`.

In each game, every weight of each side is raised or lowered by lot. A regression of the margins on
those choices then says which way each weight should go, and it is moved as far as the evidence
bears. Each round rewrites the expert's entry in `resources/players.yaml`.
"""

import sys
from random import Random
from zlib import crc32

import numpy as np

from hexaid.ai.computer.levels import Level, level_named
from hexaid.bundle import bundled
from tests.benchmarks.contests import Game, play_all

GROUNDS = ("tractable",) * 6 + ("crossroads/1", "river/2", "bocage/3", "ridge/4")
"""The lakeside and the ruins, and Night raid, are kept back to be measured on."""
FIRST_SEED = 1_000_000
"""The benchmarks use seeds below this."""
FITTED = [
    name
    for name, field in Level.model_fields.items()
    if field.annotation is float and name != "oversights"
]
MOST = {"possession": 0.95, "gauntlet": 0.95, "fleeting": 1, "replies": 1, "seconds": 1}
SPREAD = 0.6
"""The logarithm of the factor by which a weight is raised or lowered."""
USUAL_EFFECT = 2.0
"""In points: how much such a change is expected to matter, before any game is played."""


def shifted(level, steps):
    moved = zip(FITTED, steps, strict=True)
    return level.replace(
        **{k: float(min(getattr(level, k) * np.exp(step), MOST.get(k, 99))) for k, step in moved}
    )


def effects(level, count):
    """What raising each weight gains a side, with each side's own figure; and their error."""
    seed = FIRST_SEED + crc32(level.model_dump_json().encode())
    chance = Random(seed)
    signs = np.array(chance.choices((-1, 1), k=count * 2 * len(FITTED))).reshape(count, 2, -1)
    grounds = [GROUNDS[n * len(GROUNDS) // count] for n in range(count)]
    games = [
        Game(ground, seed + n, tuple(shifted(level, SPREAD * own) for own in signs[n]))
        for n, ground in enumerate(grounds)
    ]
    margins, luck = (np.array(column) for column in zip(*play_all(games), strict=True))
    on_ground = np.array([[g == name for name in dict.fromkeys(GROUNDS)] for g in grounds])
    facts = np.hstack([signs[:, 0], -signs[:, 1], luck, on_ground])
    fit = np.linalg.lstsq(facts, margins, rcond=None)[0]
    spread = np.sqrt(np.square(margins - facts @ fit).sum() / (count - len(fit)))
    return fit[: 2 * len(FITTED)].reshape(2, -1), spread / np.sqrt(2 * count)


def write(level):
    path = bundled("resources") / "players.yaml"
    kept = path.read_text(encoding="utf-8").partition("\nexpert:\n")[0]
    lines = ["plans-jointly: yes", f"breadth: {level.breadth}", "oversights: 0"]
    lines += [f"{name.replace('_', '-')}: {getattr(level, name):.3g}" for name in FITTED]
    path.write_text("\n  ".join([f"{kept}\nexpert:", *lines]) + "\n", encoding="utf-8")


def main(games=1000, rounds=1):
    level = level_named("expert")
    for _ in range(rounds):
        by_side, error = effects(level, games)
        trust = USUAL_EFFECT**2 / (USUAL_EFFECT**2 + error**2)
        steps = SPREAD * np.clip(trust * by_side.mean(0) / USUAL_EFFECT, -1, 1)
        before, level = level, shifted(level, steps)
        write(level)
        print(f"Points for raising it (mean ± {error:.1f}), as first side and second; old; new")
        for name, first, second in zip(FITTED, *by_side, strict=True):
            values = f"{getattr(before, name):7.3g}{getattr(level, name):7.3g}"
            print(f"{name:20}{first:+6.1f}{second:+6.1f}{values}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
