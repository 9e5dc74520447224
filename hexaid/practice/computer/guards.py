"""The defensive fire that a side's moves would meet."""

from collections.abc import Iterator

from hexaid.geometry.hexes import Hex
from hexaid.practice.computer.eyes import eyes
from hexaid.practice.computer.lore import Kind
from hexaid.practice.computer.stakes import Stakes


class Guards:
    def __init__(self, stakes: Stakes, side: str) -> None:
        view = stakes.view
        self._field, self._lore = view.field, stakes.lore
        self._eyes = eyes(stakes.lore, view.ground.cloud)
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
        field = self._field
        if field.card(enemy).is_vehicle and not field.cards[kind.card].is_vehicle:
            return 0
        seen, _, range_ = self._eyes.view_from(field.hex(enemy)).get(hex_, (0, 0, 0))
        aim = range_, field.ground.board.terrain[hex_], not range_
        return seen * self._lore.punches[Kind.of(field.units[enemy]), kind][aim].halt
