"""One attack between two fresh cards, over open ground."""

from typing import Literal, NamedTuple

from hexaid.board.layout import Layout, Placement
from hexaid.board.sheet import Sheet
from hexaid.board.terrain import Terrain
from hexaid.errors import InputError, unknown
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card, Cards
from hexaid.model.units import Unit
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.shots import Shot, plan_shot
from hexaid.rules.parts.combat import Combat

MOST_RANGE = 99
_TERRAIN = {"clear": Terrain(symbol="."), "cover": Terrain(symbol="c", cover="yes")}


class Terms(NamedTuple):
    """All that a duel depends on, beside its cards and its range."""

    is_at_rear: bool = False
    has_cover: bool = False
    target_state: Literal["disrupted", "damaged"] | None = None
    using: str | None = None


class Arena:
    """Open ground under a scenario's rules, with one hex of cover that no ability knows by name."""

    def __init__(self, scenario: Scenario) -> None:
        sheet = Sheet(format=1, letter="A", edges="whole", rows=(". c", ". ."))
        board = Layout(sheets=(Placement(sheet=sheet),)).join(_TERRAIN)
        rulings = {name: ruling.default for name, ruling in scenario.switches.items()}
        self.ground = Ground(board, scenario.rules, rulings, combat=scenario.part(Combat))
        self._spots = {name: hex_ for hex_, name in board.terrain.items()}

    def duel(self, firer: Card, target: Card, range_: int, terms: Terms) -> Shot:
        """The firer faces the target, and an aircraft is taken as placed."""
        _check(firer, target, range_, terms)
        there = self._spots["cover" if terms.has_cover else "clear"]
        one = _unit("firer", firer, Hex(there.q + range_, there.r), faces_east=False)
        other = _unit("target", target, there, faces_east=not terms.is_at_rear).replace(
            disrupted=terms.target_state == "disrupted" and not target.has("fanatic"),
            damaged=terms.target_state == "damaged",
        )
        cards, units = Cards({"firer": firer, "target": target}), {"firer": one, "target": other}
        field = Field(
            self.ground, cards, units, phase="airstrike" if firer.is_aircraft else "assault"
        )
        return plan_shot(field, "firer", "target", terms.using)


def _unit(role: str, card: Card, hex_: Hex, faces_east: bool) -> Unit:
    facing = ("east" if faces_east else "west") if card.is_vehicle else None
    return Unit(side=role, card=role, layer=card.layer).replace(hex=hex_, facing=facing)


def _check(firer: Card, target: Card, range_: int, terms: Terms) -> None:
    if not 0 <= range_ <= MOST_RANGE:
        raise InputError(f"the range must be 0 to {MOST_RANGE}, not {range_}")
    if terms.target_state == "damaged" and not target.is_vehicle:
        raise InputError(f"only vehicles can be damaged, and {target.name} is not one")
    if terms.using and terms.using not in firer.special_attacks:
        raise InputError(
            unknown(f"special attack of {firer.name}", terms.using, firer.special_attacks)
        )
