"""Endless drills, each of which can be had again from its seed."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from hexaid.errors import InputError, unknown
from hexaid.game.words import listed, sentence
from hexaid.practice.course import Course
from hexaid.practice.drill import Drill
from hexaid.practice.topics.blind_fire import blind_fire_drill
from hexaid.practice.topics.edge import edge_drill
from hexaid.practice.topics.ford import ford_drill
from hexaid.practice.topics.movement import movement_drill
from hexaid.practice.topics.score import score_drill
from hexaid.practice.topics.sight import is_along_hexside, is_inside, is_partly_outside, sight_drill
from hexaid.rules.parts.smoke import Stage

SEEDS = 100_000

_MOST_DRAWS = 200
_EITHER: tuple[Stage, ...] = ("full", "thinning")


class Topic(NamedTuple):
    title: str
    draw: Callable[[Course, Random, bool], Drill | None]
    """The flag asks for a hex or a number, rather than yes or no, where the topic has both."""


TOPICS = {
    "edge": Topic("Marking the edge", edge_drill),
    "full": Topic("Sight in full smoke", partial(sight_drill, stages=("full",), fits=is_inside)),
    "thinning": Topic(
        "Sight in thinning smoke", partial(sight_drill, stages=("thinning",), fits=is_inside)
    ),
    "hexside": Topic(
        "Sight along a hexside", partial(sight_drill, stages=_EITHER, fits=is_along_hexside)
    ),
    "outside": Topic(
        "Sight from outside", partial(sight_drill, stages=_EITHER, fits=is_partly_outside)
    ),
    "move": Topic("Movement cost", movement_drill),
    "ford": Topic("Ford and engineers", ford_drill),
    "blind": Topic("Firing blind", blind_fire_drill),
    "score": Topic("Scoring", score_drill),
}


class Seed(NamedTuple):
    topic: str
    number: int

    def __str__(self) -> str:
        return f"{self.topic}-{self.number}"

    @classmethod
    def read(cls, text: str) -> "Seed":
        if not (match := re.fullmatch(r"([a-z]+)[\s–-]*([0-9]{1,9})", text.strip().lower())):
            raise InputError(f"'{text}' is not a drill's seed, such as hexside-4711")
        if match[1] not in TOPICS:
            guess = unknown("topic", match[1], TOPICS)
            raise InputError(f"{sentence(guess)} The topics are {listed(TOPICS)}")
        return cls(match[1], int(match[2]))

    @classmethod
    def within(cls, text: str) -> "Seed | None":
        """The first in a text, which may be a whole post."""
        match = re.search(rf"\b({'|'.join(TOPICS)})-([0-9]{{1,9}})\b", text)
        return cls(match[1], int(match[2])) if match else None


def make_drill(course: Course, seed: Seed) -> Drill:
    """The answer is chosen first, and cases are drawn until the rules give it."""
    chance, fallback = Random(str(seed)), None
    wants_yes, is_open = chance.random() < 0.5, chance.random() < 0.5
    for _ in range(_MOST_DRAWS):
        try:
            drill = TOPICS[seed.topic].draw(course, chance, is_open)
        except InputError:
            continue  # With a designer's own numbers, the rules may refuse the case.
        if drill and drill.is_yes in (None, wants_yes):
            return drill
        fallback = drill or fallback
    if not fallback:
        raise InputError(
            f"this scenario's numbers give no drill in {TOPICS[seed.topic].title.lower()}"
        )
    return fallback
