"""The computer's three levels: how far each looks, and how it weighs what it sees."""

from functools import cache
from typing import Literal, get_args

import yaml

from hexaid.bundle import bundled
from hexaid.schema import SAFE_LOADER, Frozen

LevelName = Literal["novice", "computer", "expert"]
LEVELS: tuple[LevelName, ...] = get_args(LevelName)


class Level(Frozen):
    """An entry of `resources/players.yaml`. Its weights are judgement, and no rules."""

    plans_jointly: bool
    """It settles all its units' posts together, and fires in the order that wastes least."""
    breadth: int
    """How many of a unit's best moves and targets it works out in full."""
    oversights: float
    """The chance that it misses the best order for a unit, or a defensive shot."""
    whim: float
    """The victory points by which chance sways each choice of the set-up."""

    fight: float
    """What a unit's fire is worth over a whole game, as a share of its cost."""
    their_fight: float
    """The same for an enemy."""
    holding: float
    """The share of an objective's points that goes with the unit that is holding it."""
    possession: float
    """What an errand's hex is worth from a step away: the enemy may get there first."""
    unripe: float
    """How fast an objective's pull fades with the share of the game that is still to come."""
    seconds: float
    """What an objective is worth to the second unit sent there, against the first."""

    delay: float
    """The share of a prize that is given up for each phase by which it is further away."""
    gauntlet: float
    """The share of defensive fire's chance to halt a unit that is counted against a route."""
    queue: float
    """The share of a prize given up for each vehicle that stands on the way to it."""
    lane: float
    """The same for each hex of its way that a vehicle ahead will also take."""
    sideways: float
    """The same for a move that brings the far bank no nearer."""
    in_the_way: float
    """The share of its followers' prizes that a vehicle costs by stopping on a crossing."""

    in_hand: float
    """How much a shot that can be fired now counts, against the hope of a better hex."""
    next_shot: float
    """How much a shot counts that a move makes possible in this turn."""
    fleeting: float
    """What is left of that if the enemy moves first."""
    overkill: float
    """How fast a target loses its worth as other friends aim at it."""
    focus: float
    """What a hit gains if friends who have yet to fire could add to it."""
    patience: float
    """How much a better mover that may come by counts against a defensive shot now."""

    caution: float
    """How much of the fire that a unit would draw in this turn is counted against a hex."""
    caution_on_the_way: float
    """The same before it has crossed: to hang back only puts the danger off."""
    replies: float
    """How much the fire counts that the enemy could bring to bear by moving first."""
    later: float
    """How much the next turn's fire counts, once this turn's is over."""
    pinned: float
    """The same for a unit that has been hit, and so will not be able to move away."""
    crowd: float
    """How strongly other targets draw an enemy's fire away."""
    cover: float
    """The share of a unit's worth that cover is worth even with no enemy in sight."""
    inertia: float
    """The victory points that a move must gain; a tenth of that, on the way to the far bank."""

    outlook_gain: float
    outlook_loss: float
    """How much the fire of the turns to come counts, given and taken."""
    deep: float
    """The weight of the fight after the enemy has crossed, against that at the stream."""
    decoys: float
    """The share of a side's worth that each enemy is expected to have other shots at by then."""
    ambush: float
    """What a defensive shot that halts an enemy at the stream takes of its prize."""
    overrun: float
    """The share of a gun's or a spotter's worth that it costs to stand where the enemy will be."""
    first_loss: float
    first_ambush: float
    """What `outlook_loss` and `ambush` are multiplied by at the set-up."""
    spotting: float
    """The share of a gun's fire that is put down to its spotter's view."""


@cache
def level_named(name: LevelName) -> Level:
    levels = yaml.load((bundled("resources") / "players.yaml").read_bytes(), SAFE_LOADER)
    return Level.model_validate(levels[name])
