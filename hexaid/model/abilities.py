"""The table of abilities, and the effects that its rows come to on a card."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal, NamedTuple, Self

import yaml
from pydantic import BeforeValidator, Field, TypeAdapter, model_validator

from hexaid.board.terrain import Needs
from hexaid.bundle import bundled
from hexaid.errors import InputError, unknown
from hexaid.model.figures import Attack
from hexaid.model.mechanisms import (
    AbilityCondition,
    CardMechanism,
    Mechanism,
    RangeMechanism,
    ShotCondition,
    Trait,
    UnitCondition,
    UnitMechanism,
    words_of,
)
from hexaid.model.rulings import Source
from hexaid.schema import SAFE_LOADER, AnyCase, Frozen, Id

MOST_RATING = 40
_KNOWN_AFTER_THE_RANGE = {"short-range", "long-range", "seen-through", "blind"}
_RATED_ABILITY = re.compile(r"(.*?)[\s:]*\+?([0-9]{1,4})?")


def _amount(value: object) -> object:
    """Read `yes` as 1, and `x` in either case."""
    text = str(value).strip().upper().replace("−", "-")
    return {"YES": 1, "TRUE": 1, "NO": 0, "FALSE": 0}.get(text, text)


Amount = Annotated[
    Annotated[int, Field(ge=-MOST_RATING, le=MOST_RATING)] | Literal["X", "-X"],
    BeforeValidator(_amount),
]


class Clause(Frozen):
    """Some amounts that an ability puts into mechanisms, and when it does."""

    when: tuple[Annotated[AbilityCondition, AnyCase], ...] = ()
    unless: tuple[Annotated[AbilityCondition, AnyCase], ...] = ()
    does: dict[Mechanism, Amount] = Field(default_factory=dict)
    refusal: str = ""
    """Why what it forbids is refused. The unit's name goes before it."""

    def faults(self) -> Iterator[str]:
        conditions, does = {*self.when, *self.unless}, self.does.keys()
        if conditions and (not does or does & words_of(CardMechanism)):
            yield "applies at all times, and can have no conditions"
        if does & words_of(UnitMechanism) and conditions.intersection(words_of(ShotCondition)):
            yield "applies outside a shot, and can have no conditions about one"
        if does & words_of(RangeMechanism) and conditions & _KNOWN_AFTER_THE_RANGE:
            yield "sets the range, which is settled before its conditions"
        if not all(self.does.values()):
            yield "has a mechanism that does nothing"
        if bool(self.refusal) != any(mechanism.startswith("cannot-") for mechanism in does):
            yield "needs a refusal if, and only if, it forbids something"


class Aura(Frozen):
    """To whom an ability hands its effects, in place of having them itself."""

    within: Annotated[int, Field(ge=0, le=MOST_RATING)] | Literal["army"] = 1
    to: tuple[Annotated[UnitCondition, AnyCase], ...] = ()
    enemies: bool = False


class SpecialAttack(Frozen):
    """An attack that a player can choose. The ability's effects are then for that attack alone."""

    extra: bool = False
    """It comes on top of the unit's own attack, and does not take its place."""
    after: Annotated[Literal["attack", "move-or-attack"], AnyCase] | None = None
    once_a_game: bool = False
    at_soldiers: Attack = (0, 0, 0)
    at_vehicles: Attack = (0, 0, 0)
    """With no dice of either kind, it has the card's."""


class GroundChange(Frozen):
    """What an ability makes of one kind of ground, away from a road."""

    cost: Annotated[int, Field(ge=1, le=99)] | None = None
    roll: Needs | Literal["none"] | None = None
    entry: Annotated[Literal["open", "road-only", "barred"], AnyCase] | None = None


class Effect(NamedTuple):
    """What an ability on one card puts into one mechanism."""

    name: str
    says: str
    mechanism: Mechanism
    amount: int
    clause: Clause
    origin: str
    """The ability that it is borrowed from, or else its own. Effects of one origin never add up."""
    aura: Aura | None
    is_for_special_attack: bool


class Ability(Clause):
    """A row of `resources/abilities.yaml`, or a user's own."""

    name: Annotated[str, Field(min_length=1)]
    says: str = ""
    """One line for the card. `{X}` stands for the rating."""
    source: Annotated[Source, AnyCase] = "second-hand"
    ours: str = ""
    """What hexaid has had to guess about it."""
    also_called: tuple[str, ...] = ()
    also: tuple[Clause, ...] = ()
    includes: tuple[str, ...] = ()
    """Abilities of the table that come with it."""
    aura: Aura | None = None
    attack: SpecialAttack | None = None
    ground: dict[Id, GroundChange] = Field(default_factory=dict)
    """By terrain; `stream` is a ford, and `elsewhere` is every terrain that is not named."""
    traits: tuple[Annotated[Trait, AnyCase], ...] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for fault in (fault for clause in self.clauses for fault in clause.faults()):
            raise InputError(f"{self.name} {fault}")
        is_fixed = any(clause.does.keys() & words_of(CardMechanism) for clause in self.clauses)
        if (self.aura or self.attack) and is_fixed:
            raise InputError(
                f"{self.name} is fixed on its card, and cannot be an aura or an attack"
            )
        if self.aura and (self.attack or self.ground):
            raise InputError(f"{self.name} cannot hand an attack or a kind of ground to others")
        return self

    def __hash__(self) -> int:
        return hash(self.name)  # A card is hashed, and this has dictionaries in it.

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self, *self.also

    @property
    def is_rated(self) -> bool:
        """Whether a card must give a number after its name."""
        return any(isinstance(n, str) for clause in self.clauses for n in clause.does.values())

    def explained(self, rating: int) -> str:
        return self.says.replace("{X}", str(rating))

    def included(self) -> Iterator[tuple["Ability", int]]:
        """Yield the abilities that come with it, each with its rating."""
        for name, rating in map(split_ability, self.includes):
            if not (ability := known_ability(name)):
                raise InputError(unknown("ability", name, ability_names()))
            yield ability, rating

    def all_traits(self) -> Iterator[Trait]:
        yield from self.traits
        for ability, _ in () if self.aura else self.included():
            yield from ability.all_traits()

    def effects(self, rating: int) -> Iterator[Effect]:
        named, is_special = (self.name, self.explained(rating)), self.attack is not None
        for clause in self.clauses:
            for mechanism, n in clause.does.items():
                amount = rating if n == "X" else -rating if n == "-X" else n
                yield Effect(*named, mechanism, amount, clause, self.name, self.aura, is_special)
        for ability, own_rating in self.included():
            for effect in ability.effects(own_rating or rating):
                yield effect._replace(name=self.name, aura=self.aura or effect.aura)


@cache
def ability_table() -> dict[str, Ability]:
    """The abilities that hexaid plays, by their keys."""
    rows = yaml.load((bundled("resources") / "abilities.yaml").read_bytes(), SAFE_LOADER)
    named = {name: {"name": name, **row} for name, row in rows.items()}
    table = TypeAdapter(dict[str, Ability]).validate_python(named)  # An error names its row.
    return {ability_key(name): ability for name, ability in table.items()}


def ability_names() -> list[str]:
    return [ability.name for ability in ability_table().values()]


def known_ability(name: str) -> Ability | None:
    """Find the table's ability by any of its names, however that is spelt."""
    return _by_any_name().get(ability_key(name))


@cache
def _by_any_name() -> dict[str, Ability]:
    table = ability_table()
    return {ability_key(name): row for row in table.values() for name in row.also_called} | table


def ability_key(name: str) -> str:
    """Reduce a name to what tells it from others: no capitals, spaces or punctuation."""
    return "".join(filter(str.isalnum, name.casefold())).replace("armour", "armor")


def split_ability(text: str) -> tuple[str, int]:
    """Split `High Gear 2` into its name and its rating."""
    match = _RATED_ABILITY.fullmatch(" ".join(text.split()))
    assert match  # Both groups may be empty.
    return match[1], int(match[2] or 0)
