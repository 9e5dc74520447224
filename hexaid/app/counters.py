"""What a unit's counter shows, as plain data."""

from typing import Literal, NamedTuple, cast

from hexaid.game.state import View
from hexaid.geometry.hexes import Compass
from hexaid.model.cards import Card
from hexaid.model.nations import alliance_of
from hexaid.model.silhouettes import Silhouette, silhouette_of
from hexaid.model.units import MudMarker, number_of

SignKind = Literal["disrupted", "damaged", "mired", "stuck", "hits", "hidden", "mark"]
_DARK_SIDES = ("german", "axis", "red")
_UNNAMED_LETTERS = 8


class Sign(NamedTuple):
    kind: SignKind
    meaning: str
    text: str = ""
    """A count of hits, or a mark's letter."""


class Livery(NamedTuple):
    """A side's counters are dark or pale, so that they differ without colour."""

    side: str
    is_dark: bool


class CounterFace(NamedTuple):
    name: str
    livery: Livery
    silhouette: Silhouette
    signs: tuple[Sign, ...] = ()
    facing: Compass | None = None
    has_acted: bool = False
    is_passenger: bool = False
    is_destroyed: bool = False


def livery_of(view: View, side: str) -> Livery:
    sides = list(view.scenario.sides)
    return Livery(side, side == next((k for k in sides if k in _DARK_SIDES), sides[-1]))


def counter_face(view: View, unit_id: str, has_acted: bool = False) -> CounterFace:
    unit, card = view.units[unit_id], view.field.card(unit_id)
    short = _short(card)
    name = f"{short}{'' if short.endswith('-') else ' '}{number_of(unit_id)}".rstrip(" -")
    return CounterFace(
        name,
        livery_of(view, unit.side),
        silhouette_of(card),
        () if unit.destroyed else signs_of(view, unit_id),
        unit.facing,
        has_acted,
        unit.aboard is not None,
        unit.destroyed,
    )


def card_face(card: Card) -> CounterFace:
    """A card's counter outside any game."""
    side = alliance_of(card.nation) or "allied"
    return CounterFace(
        _short(card).removesuffix("-"), Livery(side, side == "axis"), silhouette_of(card)
    )


def marker_face(view: View, marker: MudMarker) -> CounterFace:
    card, kind = view.scenario.cards[marker.card], "stuck" if marker.stuck else "mired"
    livery, sign = (
        livery_of(view, view.scenario.kinds[marker.card]),
        Sign(cast(SignKind, kind), kind),
    )
    return CounterFace(_short(card).removesuffix("-"), livery, silhouette_of(card), (sign,))


def _short(card: Card) -> str:
    return card.short or max(card.name.split() or [""], key=len)[:_UNNAMED_LETTERS]


def signs_of(view: View, unit_id: str) -> tuple[Sign, ...]:
    unit, letters = view.units[unit_id], view.scenario.marks
    facts = {
        Sign("hits", "hits, face down", str(unit.hits)): unit.hits,
        Sign("damaged", "damaged"): unit.damaged,
        Sign("disrupted", "disrupted"): unit.disrupted,
        Sign("mired", "mired"): unit.mud and not unit.is_stuck,
        Sign("stuck", "stuck"): unit.is_stuck,
        Sign("hidden", "hidden"): unit.hidden,
    }
    marks = (Sign("mark", k.replace("-", " "), letters.get(k, "X")) for k in unit.marks)
    return *(sign for sign, is_so in facts.items() if is_so), *marks
