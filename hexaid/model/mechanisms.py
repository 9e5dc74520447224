"""The words that abilities are made of. `resources/mechanisms.yaml` says what each one means."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, get_args

import yaml

from hexaid.bundle import bundled
from hexaid.schema import SAFE_LOADER

RangeMechanism = Literal[
    "short-range", "medium-range", "improved-accuracy", "long-range", "most-range"
]
FirerMechanism = RangeMechanism | Literal[
    "own-dice", "borrows-dice", "dice", "each-die", "steady",
    "success-worth", "six-worth", "free-success", "reroll-ones", "reroll-a-die", "jams",
    "no-cover", "enemy-cover", "flames", "piercing", "stuns", "at-once", "guided", "salvo",
    "suppresses", "sees-through", "cannot-fire", "reacts-to-soldiers", "reacts-to-leaving",
]  # fmt: skip
TargetMechanism = Literal[
    "defence", "second-hit", "enemy-die", "soft", "ignites",
    "cover", "open-cover", "sure-cover", "fails-cover", "cannot-be-fired-at",
]  # fmt: skip
UnitMechanism = Literal[
    "speed", "least-speed", "cannot-move", "moves-disrupted", "closes-on-soldiers",
    "closes-on-nearest", "charges", "turns-after-attack", "rallies-first", "rallies-last",
    "antiair", "scouting",
]  # fmt: skip
"""Those that apply outside any one shot, and so can ask only about their own unit."""
CardMechanism = Literal[
    "extra-shots", "initiative", "road-speed", "assault-speed", "disrupted-speed", "move-rolls",
    "move-and-attack", "attack-and-move", "vanguard", "seats", "gun-seats",
    "recovers-on", "burns-on", "endures-on",
    "hinders-soldiers", "hinders-vehicles", "mines", "shelter",
]  # fmt: skip
"""Those that are as fixed as the card's own numbers: they take no condition and no aura."""
Mechanism = FirerMechanism | TargetMechanism | UnitMechanism | CardMechanism

UnitCondition = Literal[
    "soldier", "vehicle", "aircraft", "artillery", "on-foot", "paratrooper", "fast",
    "disrupted", "damaged", "has-moved", "has-attacked", "has-attacked-ground",
    "attacked-this-turn", "in-clear", "in-forest", "in-marsh", "in-town", "in-water", "on-hill",
    "beside-commander", "beside-slow-soldier", "beside-enemy-soldier", "near-enemy-soldier",
    "with-antiair", "sees-enemy", "enemy-lost-a-unit", "movement-phase", "assault-phase",
]  # fmt: skip
ShotCondition = Literal[
    "at-soldier", "at-vehicle", "at-aircraft", "at-commander", "at-artillery", "at-ss", "at-rear",
    "by-soldier", "by-aircraft", "by-artillery", "by-close-assault", "by-blast", "by-antiair",
    "same-hex", "short-range", "long-range", "seen-through", "blind", "defensive", "special-dice",
    "target-ahead", "target-behind", "target-impaired", "target-in-cover", "target-in-thick-ground",
    "other-arc", "beside-first-target", "givers-target", "giver-spots",
]  # fmt: skip
AbilityCondition = UnitCondition | ShotCondition

Trait = Literal[
    # From a unit's type and subtypes.
    "vehicle", "soldier", "aircraft", "obstacle", "tracked", "artillery", "on-foot", "large",
    "dummy", "commander", "gun-crew", "support", "never-carried", "spotter",
    # From abilities that have code of their own, or that other abilities ask about.
    "close-assault", "fixed-gun", "tireless-defence", "blast", "indirect-fire",
    "directed-by-commanders", "spots-only-at-rest", "sees-camouflage", "overruns", "smoke-screen",
    "shrugs-off-damage", "fanatic", "brittle", "never-recovers", "unhalted",
    "rerolls-moves", "rerolls-initiative",
    "carries-engineers", "carries-light-guns", "light-gun", "fighting-platform",
    "exposes-passengers", "rides-and-leaves",
    "paratrooper", "hero", "partisan", "glider", "fortification",
    "avre", "demolition", "clears-obstacles", "fascine", "surveying", "winch", "recovery",
]  # fmt: skip


def words_of(kind: object) -> tuple[str, ...]:
    """List the words of one of the types above."""
    parts = get_args(kind)
    return tuple(w for part in parts for w in ([part] if isinstance(part, str) else words_of(part)))


@cache
def meanings() -> Mapping[str, Mapping[str, str]]:
    """What each of the `mechanisms` and `conditions` means, in a player's words."""
    data = (bundled("resources") / "mechanisms.yaml").read_bytes()
    return dict(yaml.load(data, SAFE_LOADER))
