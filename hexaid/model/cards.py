"""Unit cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from hexaid.errors import InputError
from hexaid.model.abilities import (
    Ability,
    Effect,
    GroundChange,
    SpecialAttack,
    ability_key,
    known_ability,
    split_ability,
)
from hexaid.model.figures import Attack, Cost, Defence
from hexaid.model.mechanisms import Mechanism, Trait
from hexaid.model.references import MarkId
from hexaid.schema import AnyCase, Format, Frozen, Id

CardType = Literal[
    "tracked",
    "half-track",
    "soldier",
    "commander",
    "artillery",
    "spotter",
    "wheeled",
    "cavalry",
    "aircraft",
    "obstacle",
    "dummy",
]
UnitLayer = Literal["ground", "air", "obstacle"]

CLASS_TRAITS: dict[CardType, set[Trait]] = {
    "tracked": {"vehicle", "large", "tracked"},
    "half-track": {"vehicle", "large"},
    "wheeled": {"vehicle", "large"},
    "soldier": {"soldier", "on-foot"},
    "commander": {"soldier", "on-foot", "commander"},
    "spotter": {"soldier", "on-foot", "spotter"},
    "artillery": {"soldier", "artillery", "gun-crew"},
    "cavalry": {"soldier", "on-foot", "never-carried"},
    "aircraft": {"aircraft"},
    "obstacle": {"obstacle"},
    "dummy": {"soldier", "on-foot", "dummy"},
}
SUBTYPE_TRAITS: dict[str, Trait] = {
    "commander": "commander",
    "spotter": "spotter",
    "artillery": "gun-crew",
    "support": "support",
}
"""Other subtypes, such as `sniper`, do nothing by themselves."""


class Footing(NamedTuple):
    """What a card's abilities make of the ground. Cards that have no such ability share one."""

    changes: tuple[tuple[str, str, GroundChange], ...] = ()
    """Each with its kind of ground, and the name of its ability."""
    roll_bonus: int = 0
    helped_by: str = ""


def _with_known_includes(ability: Ability) -> Ability:
    for other, _ in ability.included():
        if other.attack or other.ground:
            raise InputError(f"{other.name} cannot come with another ability: put it on the card")
    return ability


OwnAbility = Annotated[Ability, AfterValidator(_with_known_includes)]


class Card(Frozen):
    name: str
    printed: str = ""
    """The name on the real card, if that is another."""
    short: Annotated[str, Field(max_length=10)] = ""
    """What its counter says."""
    nation: str = ""
    year: Annotated[int, Field(ge=0, le=9999)] = 0
    type: Annotated[CardType, AnyCase]
    subtypes: tuple[Id, ...] = ()
    cost: Cost = 0
    speed: Annotated[int, Field(ge=0, le=20)] = 0
    defence: Defence = (0, 0)
    at_soldiers: Attack = (0, 0, 0)
    at_vehicles: Attack = (0, 0, 0)
    abilities: tuple[str, ...] = ()
    own_abilities: tuple[OwnAbility, ...] = ()
    """What those of its abilities do that are not in hexaid's table."""
    notes: str = ""
    """For rules that hexaid does not keep, such as a stand's quality."""
    tags: tuple[Id, ...] = ()
    """Words by which a scenario's parts can name its units."""
    marked: tuple[MarkId, ...] = ()
    """As the game begins."""

    @cached_property
    def traits(self) -> frozenset[Trait]:
        """Those of its type and subtypes, and those that its abilities give."""
        given = (trait for ability, _ in self.played_abilities for trait in ability.all_traits())
        of_subtypes = (SUBTYPE_TRAITS[name] for name in self.subtypes if name in SUBTYPE_TRAITS)
        return frozenset((*CLASS_TRAITS[self.type], *of_subtypes, *given))

    def has(self, trait: Trait) -> bool:
        return trait in self.traits

    @cached_property
    def is_vehicle(self) -> bool:
        return "vehicle" in CLASS_TRAITS[self.type]

    @cached_property
    def is_soldier(self) -> bool:
        return "soldier" in CLASS_TRAITS[self.type]

    @cached_property
    def is_aircraft(self) -> bool:
        return self.type == "aircraft"

    @property
    def is_obstacle(self) -> bool:
        return self.type == "obstacle"

    @property
    def layer(self) -> UnitLayer:
        return "air" if self.is_aircraft else "obstacle" if self.is_obstacle else "ground"

    @cached_property
    def arrives_later(self) -> bool:
        """Whether it waits off the map during the set-up."""
        return self.is_aircraft or self.has("paratrooper") or self.has("hero")

    @cached_property
    def shots(self) -> int:
        """How often it fires in one assault phase, or at one step of an enemy's move."""
        return 1 + self.amount("extra-shots")

    # Its abilities

    def ability(self, name: str) -> Ability | None:
        """Find what an ability of that name does on this card, if hexaid knows."""
        key = ability_key(name)
        own = (ability for ability in self.own_abilities if ability_key(ability.name) == key)
        return next(own, None) or known_ability(name)

    @cached_property
    def played_abilities(self) -> list[tuple[Ability, int]]:
        """The abilities that hexaid plays, each once and with its rating."""
        texts = ("Aircraft",) * self.is_aircraft + self.abilities
        found = ((self.ability(name), rating) for name, rating in map(split_ability, texts))
        return list({a.name: (a, rating) for a, rating in found if a}.values())

    @cached_property
    def unplayed_abilities(self) -> list[str]:
        """The names of its abilities that the players must apply themselves."""
        return [name for name, _ in map(split_ability, self.abilities) if not self.ability(name)]

    @cached_property
    def effects(self) -> Mapping[Mechanism, Sequence[Effect]]:
        """What its abilities do to it."""
        found: dict[Mechanism, list[Effect]] = {}
        for effect in (effect for effect in self._all_effects() if not effect.aura):
            found.setdefault(effect.mechanism, []).append(effect)
        return found

    @cached_property
    def gifts(self) -> list[Effect]:
        """What its abilities hand to other units."""
        return [effect for effect in self._all_effects() if effect.aura]

    @cached_property
    def special_attacks(self) -> dict[str, SpecialAttack]:
        return {a.name: a.attack for a, _ in self.played_abilities if a.attack}

    @cached_property
    def footing(self) -> Footing:
        abilities = (ability for ability, _ in self.played_abilities)
        changes = tuple((k, a.name, change) for a in abilities for k, change in a.ground.items())
        return Footing(changes, self.amount("move-rolls"), self.name_of("move-rolls"))

    def amount(self, mechanism: Mechanism) -> int:
        """Add up what its abilities put into a mechanism under no condition."""
        if mechanism not in self.effects:
            return 0
        effects = (e for e in self.effects[mechanism] if not (e.clause.when or e.clause.unless))
        return sum({e.origin: e.amount for e in effects if not e.is_for_special_attack}.values())

    def name_of(self, word: Mechanism | Trait) -> str:
        """The name of the first ability that gives it a mechanism or a trait, if one does."""
        named = (a.name for a, _ in self.played_abilities if word in set(a.all_traits()))
        effects = (e.name for found in self.effects.values() for e in found if e.mechanism == word)
        return next(effects, "") or next(named, "")

    def _all_effects(self) -> Iterator[Effect]:
        return (e for ability, rating in self.played_abilities for e in ability.effects(rating))


def total_cost(cards: Iterable[Card]) -> float:
    """Add up some costs. A whole total is an `int`, so that it prints as one."""
    total = sum(card.cost for card in cards)
    return total if total % 1 else int(total)


class Cards(dict[str, Card]):
    """A scenario's cards by id. Nothing changes them once they are gathered."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        super().__init__(cards)
        self._having: dict[Trait, frozenset[str]] = {}

    def having(self, trait: Trait) -> frozenset[str]:
        if trait not in self._having:
            self._having[trait] = frozenset(k for k, card in self.items() if card.has(trait))
        return self._having[trait]

    @cached_property
    def givers(self) -> frozenset[str]:
        """Those that have an aura."""
        return frozenset(k for k, card in self.items() if card.gifts)

    @cached_property
    def conditions(self) -> frozenset[str]:
        """All that their abilities ask about. What none asks about need not be remembered."""
        own = (e for card in self.values() for found in card.effects.values() for e in found)
        effects = (*own, *(effect for card in self.values() for effect in card.gifts))
        asked = (
            (*e.clause.when, *e.clause.unless, *(e.aura.to if e.aura else ())) for e in effects
        )
        return frozenset(word for words in asked for word in words)


class Deck(Frozen):
    format: Format
    credit: str = ""
    stand_in: bool = False
    """The scenario's text does not list the forces, so these are a guess."""
    cards: dict[Id, Card]
