"""The few numbers from which a card's picture is drawn."""

import re
from functools import cache, lru_cache
from typing import Literal

import yaml

from hexaid.bundle import bundled
from hexaid.model.cards import Card, CardType
from hexaid.model.mechanisms import CardMechanism, Trait
from hexaid.schema import SAFE_LOADER, Frozen

Weapon = Literal[
    "rifle", "machine-gun", "tube", "spade", "flag", "binoculars", "horse", "dummy",
    "mortar", "field-gun", "pedestal", "cannon", "rockets", "motorcycle", "parachute", "star",
    "crates", "plane", "jet", "wire", "teeth", "mines", "pillbox",
]  # fmt: skip
_WEAPONS: dict[CardType, Weapon] = {
    "commander": "flag",
    "spotter": "binoculars",
    "cavalry": "horse",
    "dummy": "dummy",
}


_OBSTACLES: dict[CardMechanism, Weapon] = {
    "hinders-soldiers": "wire",
    "mines": "mines",
    "shelter": "pillbox",
}
_KINDS: dict[Trait, Weapon] = {"hero": "star", "paratrooper": "parachute", "support": "crates"}


class Silhouette(Frozen):
    """A vehicle has a hull, and is seen from above. Anything else is told by its `weapon`."""

    called: tuple[str, ...] = ()
    hull: tuple[float, float] | None = None
    """Its length and its width."""
    running: Literal["tracks", "half-tracks", "wheels", "keel"] = "tracks"
    horns: float = 1
    """How far the tracks reach beyond the hull."""
    turret: Literal["round", "square", "wedge", "open", "casemate"] | None = None
    top: float = 0
    """The turret's width."""
    gun: float = 0
    """The barrel's length, from the turret's middle."""
    bore: float = 1.8
    brake: bool = False
    bay: float = 0
    """The length of its open compartment."""
    gear: Literal["trailer", "bundle", "jib", "skirts"] | None = None
    weapon: Weapon = "rifle"
    figures: int = 0


@lru_cache(maxsize=1024)
def silhouette_of(card: Card) -> Silhouette:
    if weapon := _emblem(card):
        return Silhouette(weapon=weapon)
    if card.is_vehicle and "boat" in card.subtypes:
        return Silhouette(hull=(28, 13), running="keel", bay=16)
    if card.type in _WEAPONS:
        return Silhouette(weapon=_WEAPONS[card.type], figures=1)
    words = set(re.findall(r"[\w-]+", card.name.lower()))
    suited = (row for row in _catalogue() if bool(row.hull) == card.is_vehicle)
    return next((row for row in suited if words.intersection(row.called)), None) or _guessed(card)


def _emblem(card: Card) -> Weapon | None:
    """The picture of a kind of unit that is not told by its weapon."""
    if card.is_aircraft:
        return "jet" if "jet" in card.subtypes else "plane"
    if card.is_obstacle:
        return next((art for does, art in _OBSTACLES.items() if card.amount(does)), "teeth")
    if "motorcycle" in card.subtypes and card.is_soldier:
        return "motorcycle"
    return next((art for trait, art in _KINDS.items() if card.has(trait) and card.is_soldier), None)


def _guessed(card: Card) -> Silhouette:
    """Thicker armour makes a larger hull, and more dice a longer gun."""
    armour, dice = min(card.defence[0] or 4, 8), max(card.at_vehicles)
    if card.has("artillery"):
        is_mortar = card.has("indirect-fire")
        gun = 11 + min(dice or 9, 18) * 0.6
        return Silhouette(weapon="mortar" if is_mortar else "field-gun", gun=gun, figures=is_mortar)
    if card.is_soldier:
        is_team = card.shots > 1
        return Silhouette(weapon="machine-gun", figures=1) if is_team else Silhouette(figures=3)
    if not card.has("tracked"):
        running: Literal["wheels", "half-tracks"]
        running = "wheels" if card.type == "wheeled" else "half-tracks"
        if dice > 5:
            return Silhouette(
                hull=(21, 11), running=running, turret="round", top=6.5, gun=6 + dice / 2
            )
        return Silhouette(hull=(26, 11.5), running=running, bay=12)
    hull = 14 + armour * 1.4, 9 + armour * 1.1
    if dice <= 5 and any(card.at_soldiers):
        return Silhouette(hull=hull, bay=8)
    turret: Literal["casemate", "round"] = "casemate" if card.has("fixed-gun") else "round"
    return Silhouette(hull=hull, turret=turret, top=hull[1] * 0.62, gun=min(dice or 11, 17) + 3)


@cache
def _catalogue() -> list[Silhouette]:
    rows = yaml.load((bundled("resources") / "silhouettes.yaml").read_bytes(), SAFE_LOADER)
    return [Silhouette(**row) for row in rows]
