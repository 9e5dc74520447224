"""The defensive fire that a side's moves would meet."""

from collections.abc import Iterator

from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.sight_chances import eyes
from hexaid.ai.computer.stakes import Stakes
from hexaid.geometry.hexes import Hex


class Guards:
    def __init__(self, stakes: Stakes, side: str) -> None:
        self._stakes, view = stakes, stakes.view
        self.by_hex: dict[Hex, list[str]] = {}
        """The enemies in or next to each hex that are fit to fire."""
        for enemy in (k for k in view.field.enemies_of(side) if not view.units[k].disrupted):
            for hex_ in view.board.near(view.field.hex(enemy), 1):
                self.by_hex.setdefault(hex_, []).append(enemy)

    def at_step(self, kind: Kind, origin: Hex, target: Hex) -> Iterator[tuple[str, float]]:
        """Who could fire at it, and with what chance of halting the mover."""
        for enemy in self.by_hex.get(target, ()):
            if enemy in self.by_hex.get(origin, ()):
                yield enemy, max(self.halt(enemy, kind, hex_) for hex_ in (origin, target))

    def halt(self, enemy: str, kind: Kind, hex_: Hex) -> float:
        field = self._stakes.view.field
        return halt_chance(self._stakes, Kind.of(field.units[enemy]), field.hex(enemy), kind, hex_)


def halt_chance(stakes: Stakes, firer: Kind, post: Hex, mover: Kind, hex_: Hex) -> float:
    """Of a defensive shot from a post at a mover in a hex next to it, the smoke included."""
    tables, cards = stakes.tables, stakes.view.scenario.cards
    if cards[firer.card].is_vehicle and cards[mover.card].is_soldier:
        return 0
    ground = stakes.view.ground
    seen = (
        eyes(tables, ground.cloud, ground.hazes).view_from(post).item(0, tables.arrays.index[hex_])
    )
    return seen * tables.punches.at(firer, mover, post.distance(hex_), hex_, post == hex_).halt
