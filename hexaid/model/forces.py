"""Sides, where they set up, and the options that change their forces."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import Annotated, Literal

from pydantic import Field

from hexaid.board.edges import Edge, EdgeName
from hexaid.model.references import AreaId
from hexaid.model.units import Unit
from hexaid.schema import AnyCase, Count, Frozen, Id

REFEREE = "referee"
"""In the place of a side: whoever sees everything."""

Bank = Annotated[Literal["north", "south"], AnyCase]


def unit_ids(card: str, count: int) -> list[str]:
    """The card's id, numbered where there are several."""
    return [card] if count == 1 else [f"{card}-{number}" for number in range(1, count + 1)]


class Zone(Frozen):
    """Where some units set up: on their side's bank, and within each limit that is given."""

    name: str
    units: tuple[Id, ...] = ()
    """Words for units. With none, it is for all that no earlier zone names."""
    rows: Count | None = None
    """How many rows from the side's own edge, that edge's row being the first."""
    whole_hexes: bool = False
    """Its rows are counted in whole hexes. It has no half hex, and no stream cuts it short."""
    road: Annotated[Literal["west", "on-or-east"], AnyCase] | None = None
    hexes: tuple[str, ...] = ()
    """If any are named, no other hex will do."""
    area: AreaId | None = None


class Formation(Frozen):
    """Units that a player can select together."""

    name: str
    units: tuple[Id, ...]
    """Their ids, or their cards'."""


class Side(Frozen):
    name: str
    adjective: str = ""
    bank: Bank | None = None
    """The side's own bank of the stream."""
    edge: Edge | None = None
    """Its own edge of the table, if that is not the one on its bank."""
    units: dict[Id, Count] = Field(default_factory=dict)
    """How many of each card. A count of 0 lends the card to the side without fielding it."""
    zones: tuple[Zone, ...] = ()
    formations: tuple[Formation, ...] = ()
    hides: Annotated[Literal["no", "markers", "unseen", "arrivals"], AnyCase] = "no"
    """Whether its units start hidden: under markers, off the table until they move, or only
    until they are put on the table.
    """
    withheld: bool = False
    """This copy of the scenario came from a post, which leaves out the side's unseen forces."""

    @property
    def own_edge(self) -> EdgeName:
        return self.edge or self.bank or "north"

    @property
    def hides_on_table(self) -> bool:
        return self.hides in ("markers", "unseen")

    def muster(self, side_id: str) -> Iterator[tuple[str, Unit]]:
        for card, count in self.units.items():
            yield from (
                (k, Unit(side=side_id, card=card, hidden=self.hides != "no"))
                for k in unit_ids(card, count)
            )

    def zone_of(self, unit_id: str, words: Collection[str] = ()) -> Zone:
        """The one that names the unit itself; else the first for its other words, or for all."""
        own = (zone for zone in self.zones if unit_id in zone.units)
        shared = (z for z in self.zones if not (z.units and set(z.units).isdisjoint(words)))
        return next(chain(own, shared), Zone(name="anywhere"))


class Option(Frozen):
    """A change of forces, to balance the scenario."""

    text: str
    favours: Id
    remove: tuple[Id, ...] = ()
    add: dict[Id, Id] = Field(default_factory=dict)
    """The card of each new unit, by its id."""

    def clashes_with(self, other: "Option") -> bool:
        return bool({*self.remove, *self.add} & {*other.remove, *other.add})
