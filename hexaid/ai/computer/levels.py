"""The computer's three levels: how far each looks, and how it weighs what it sees."""

from functools import cache, cached_property
from itertools import product
from typing import Literal, get_args

import yaml

from hexaid.bundle import bundled
from hexaid.model.cards import Card
from hexaid.schema import SAFE_LOADER, Frozen

LevelName = Literal["novice", "computer", "expert"]
LEVELS: tuple[LevelName, ...] = get_args(LevelName)
LEVEL_NAMES = {"novice": "Novice", "computer": "Regular", "expert": "Expert"}
Stance = Literal["attack", "defence"]
STANCES: tuple[Stance, ...] = get_args(Stance)
Role = Literal["tank", "light-vehicle", "rifles", "machine-gun", "specialist", "gun"]
ROLES: tuple[Role, ...] = get_args(Role)
_TANK_DICE = 8
"""A vehicle with so many dice against another is a tank."""


class Doctrine(Frozen):
    """The weights that hold for a whole side."""

    whim: float
    """The victory points by which chance sways each choice of the set-up."""
    loyalty: float
    """How much more readily a unit is given the errand that it had last turn."""
    holding: float
    """The share of an objective's points that goes with the unit that is holding it."""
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
    resolve: float
    """The same for turning to another crossing than the one that it made for last turn."""
    overkill: float
    """How fast a target loses its worth as other friends aim at it."""
    focus: float
    """What a hit gains if friends who have yet to fire could add to it."""
    crowd: float
    """How strongly other targets draw an enemy's fire away."""
    clearing: float
    """The weight of the fight once the smoke has gone, against that in the smoke."""
    deep: float
    """The weight of the fight once the enemy has pressed on, against that at the stream or now."""
    decoys: float
    """The share of a side's worth that each enemy is expected to have other shots at by then."""


class Habits(Frozen):
    """The weights for the units of one role."""

    fight: float
    """What its fire is worth over a whole game, as a share of its cost."""
    their_fight: float
    """The same for an enemy of this role."""
    their_disruption: float
    their_damage: float
    """The share of such an enemy's worth that each of these takes."""
    holder: float
    """How readily it is picked to hold an objective."""
    zeal: float
    """What its errand's points count for."""
    unripe: float
    """How fast an objective's pull fades with the share of the game that is still to come."""
    possession: float
    """What an errand's hex is worth from a step away: the enemy may get there first."""
    sideways: float
    """The share of its prize that a move costs if it brings the far bank no nearer."""
    in_the_way: float
    """The share of its followers' prizes that a vehicle costs by stopping on a crossing."""
    in_hand: float
    """How much a shot that can be fired now counts, against the hope of a better hex."""
    next_shot: float
    """How much a shot counts that a move makes possible in this turn."""
    fleeting: float
    """What is left of that if the enemy moves first."""
    patience: float
    """How much a better mover that may come by counts against a defensive shot now."""
    caution: float
    """How much of the fire that it would draw in this turn is counted against a hex."""
    caution_on_the_way: float
    """The same before it has crossed: to hang back only puts the danger off."""
    late_caution: float
    """What those have been multiplied by when the last turn comes."""
    replies: float
    """How much the fire counts that the enemy could bring to bear by moving first."""
    later: float
    """How much the next turn's fire counts, once this turn's is over."""
    pinned: float
    """The same if it has been hit, and so will not be able to move away."""
    cover: float
    """The share of its worth that cover is worth even with no enemy in sight."""
    inertia: float
    """The victory points that a move must gain; a tenth of that, on the way to the far bank."""
    outlook_gain: float
    outlook_loss: float
    """How much the fire of the turns to come counts, given and taken."""
    outlook_on_the_way: float
    outlook_in_assault: float
    """What is left of the outlook before it has crossed, and when a move would cost a shot."""
    first_loss: float
    """What `outlook_loss` is multiplied by at the set-up."""
    ambush: float
    """What a defensive shot that halts an enemy at the stream takes of that one's prize."""
    overrun: float
    """The share of its worth that it costs to stand where the enemy will be."""
    open_ground: float
    """What that costs besides, in a hex with no cover."""


class Level(Frozen):
    """An entry of `resources/players.yaml`. Its weights are judgement, and no rules."""

    plans_jointly: bool
    """It settles all its units' posts together, and fires in the order that wastes least."""
    weighs_replies: bool
    """It reckons with the fire from every hex that the enemy could move to."""
    breadth: int
    """How many of a unit's best moves and targets it works out in full."""
    good_shot: float
    """It looks for no move if a unit has a shot that gains more than this share of its worth."""
    oversights: float
    """The chance that it misses the best order for a unit, or a defensive shot."""
    doctrine: dict[str, float | list[float]]
    """For each weight: one number, or one for each stance."""
    habits: dict[str, float | list[float]]
    """For each weight: one number, one for each role, or one for each role in each stance."""

    @cached_property
    def doctrines(self) -> dict[Stance, Doctrine]:
        return {key: Doctrine(**_column(self.doctrine, n)) for n, key in enumerate(STANCES)}

    @cached_property
    def habits_of(self) -> dict[tuple[Stance, Role], Habits]:
        keys = enumerate(product(STANCES, ROLES))
        return {key: Habits(**_column(self.habits, n)) for n, key in keys}


def _column(table: dict[str, float | list[float]], number: int) -> dict[str, float]:
    return {k: row[number % len(row)] if isinstance(row, list) else row for k, row in table.items()}


def role_of(card: Card) -> Role:
    if card.is_vehicle or card.is_aircraft:
        return "tank" if max(card.at_vehicles) >= _TANK_DICE else "light-vehicle"
    if card.has("artillery"):
        return "gun"
    if card.type == "commander" or card.has("spotter") or card.has("surveying"):
        return "specialist"
    return "machine-gun" if card.at_soldiers[-1] else "rifles"


@cache
def level_named(name: LevelName) -> Level:
    levels = yaml.load((bundled("resources") / "players.yaml").read_bytes(), SAFE_LOADER)
    return Level.model_validate(levels[name])
