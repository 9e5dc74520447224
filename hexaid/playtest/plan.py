"""What a playtest is to play: the variants, the players, and the seed of each game."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

from hexaid.ai.match import PLAYERS
from hexaid.ai.players import Player, why_unplayable
from hexaid.dice.sources import DiceState
from hexaid.errors import InputError, unknown
from hexaid.game.checks.zones import cramped_zones
from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.engine import apply_or_raise
from hexaid.game.state import State

MOST_GAMES = 100_000


@dataclass(frozen=True)
class Variant:
    name: str
    """Its name as it is typed on the command line."""
    text: str
    start: State


@dataclass(frozen=True)
class Plan:
    variants: tuple[Variant, ...]
    """What is played. The first is the base, which each of the others is compared with."""
    players: Mapping[str, str]
    """The kind of player of each side that is not the computer's."""
    games: int
    """How many games each variant plays."""
    seed: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.games <= MOST_GAMES:
            raise InputError(f"a playtest has 1 to {MOST_GAMES:,} games, not {self.games}")
        for variant in self.variants:
            require_playable(variant.start)
        for side, kind in self.players.items():
            if side not in self.sides:
                raise InputError(unknown("side", side, self.sides))
            if kind not in PLAYERS:
                raise InputError(unknown("player", kind, PLAYERS))
        for variant in self.variants:
            if set(sides := variant.start.scenario.sides) != set(self.sides):
                raise InputError(
                    f"{variant.name} cannot be compared with the base: its sides are "
                    f"{' and '.join(sides)}, not {' and '.join(self.sides)}"
                )

    @property
    def base(self) -> State:
        return self.variants[0].start

    @property
    def sides(self) -> tuple[str, str]:
        """The two sides. A margin is the first one's points less the second's."""
        first, second = self.base.scenario.sides
        return first, second

    def player(self, side: str) -> str:
        return self.players.get(side, "computer")

    def dice_seed(self, number: int) -> int:
        """A game's seed. It is the same in every variant, so that games compare pair by pair."""
        return derived(self.seed, "dice", number)

    def opening(self, variant: int, number: int) -> State:
        start = _with_phases(self.variants[variant].start)
        return start.replace(luck=DiceState(seed=self.dice_seed(number)))

    def seat(self, number: int) -> dict[str, Player]:
        """A game's players.

        Their salts are hashed apart from the dice's seed, to keep it secret.
        """
        return {
            side: PLAYERS[self.player(side)](derived(self.seed, "player", number, side))
            for side in self.sides
        }


def require_playable(start: State) -> None:
    cramped = cramped_zones(start.scenario, start.units, start.rulings)
    if reason := why_not(start) or next(cramped, None):
        raise InputError(f"the computer cannot play {start.scenario.title}: {reason}")


def why_not(start: State) -> str | None:
    """Why no game can be played out from there, as a clause."""
    return why_unplayable(start.scenario) or ("this game is over" if start.mode == "over" else None)


def _with_phases(start: State) -> State:
    """Begin the set-up of a game that keeps no phases, so that it can be played out."""
    if start.mode != "aid":
        return start
    return apply_or_raise(start.replace(strict=False), BeginSetUp(), override=True).state


def derived(*words: object) -> int:
    """A seed of 48 bits, which a spreadsheet and JavaScript both hold exactly."""
    return int.from_bytes(sha256("/".join(map(str, words)).encode()).digest()[:6])
