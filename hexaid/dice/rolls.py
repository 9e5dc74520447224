"""What a procedure can ask the dice for."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T", bound=Hashable)
Faces = tuple[int, ...]


class Question(NamedTuple):
    """One number that a player with real dice is asked for."""

    prompt: str
    least: int
    most: int
    is_face: bool = True
    """Whether the number is a die's face, and not a count."""


@dataclass(frozen=True)
class Roll(ABC, Generic[T]):
    """One throw of some dice, and how to read it."""

    purpose: str
    """A stable name for the kind of roll, which generated dice derive from."""
    prompt: str
    """What the player who must throw real dice is told."""
    count: int = 1
    sides: int = 6

    @abstractmethod
    def read(self, faces: Faces) -> T | None:
        """The outcome of these faces, or None if they must be thrown again."""

    def throw_with(self, face: Callable[[], int]) -> tuple[T, Faces]:
        """The outcome and every face, throwing again for as long as it takes."""
        thrown: Faces = ()
        while True:
            faces = tuple(face() for _ in range(self.count))
            thrown += faces
            if (outcome := self.read(faces)) is not None:
                return outcome, thrown

    def ask(self, answer: Callable[[Question], int]) -> tuple[T, Faces]:
        """The outcome of the player's own dice."""
        return self.throw_with(lambda: answer(Question(self.prompt, 1, self.sides)))

    def odds(self) -> Mapping[T, Fraction]:
        """The chance of each possible outcome, once any re-throws are done."""
        throws = product(range(1, self.sides + 1), repeat=self.count)
        ways = Counter(outcome for faces in throws if (outcome := self.read(faces)) is not None)
        return {outcome: Fraction(n, ways.total()) for outcome, n in ways.items()}


@dataclass(frozen=True)
class Total(Roll[int]):
    """A roll that is read as the sum of its faces."""

    def read(self, faces: Faces) -> int:
        return sum(faces)


@dataclass(frozen=True, kw_only=True)
class Check(Roll[bool]):
    """A roll that passes if its total is `needs` or more."""

    needs: int

    def read(self, faces: Faces) -> bool:
        return sum(faces) >= self.needs


@dataclass(frozen=True, kw_only=True)
class Lookup(Roll[T]):
    """A roll that picks a table's row by its total. A total with no row is thrown again."""

    rows: Mapping[int, T]

    def read(self, faces: Faces) -> T | None:
        return self.rows.get(sum(faces))


class Successes(NamedTuple):
    total: int
    sixes: int
    ones: int = 0


@dataclass(frozen=True, kw_only=True)
class Pool(Roll[Successes]):
    """A roll that counts the dice that show `needs` or more, and the top faces among them."""

    needs: int
    sixes_from: int | None = 1
    """The fewest sixes that matter. Fewer than that, or any if it is None, are read as 0."""
    most_ones: int = 0
    """The most ones that matter. Any more are not counted."""

    def read(self, faces: Faces) -> Successes:
        total = sum(face >= self.needs for face in faces)
        return self._outcome(total, faces.count(self.sides), faces.count(1))

    def ask(self, answer: Callable[[Question], int]) -> tuple[Successes, Faces]:
        """Ask the player for just the counts, since nobody wants to type eighteen faces."""
        total = answer(Question(f"{self.prompt} How many successes?", 0, self.count, False))
        sixes, ones = total, self.count - total
        if self.sixes_from and total >= self.sixes_from and self.needs < self.sides:
            sixes = answer(Question("How many of those are sixes?", 0, total, False))
        if self.most_ones and ones and self.needs > 2:
            ones = answer(Question("How many of the dice are ones?", 0, ones, False))
        return self._outcome(total, sixes, ones), ()

    def odds(self) -> Mapping[Successes, Fraction]:
        return _pool_odds(replace(self, purpose="", prompt=""))

    def _outcome(self, total: int, sixes: int, ones: int) -> Successes:
        sixes = sixes if self.sixes_from and sixes >= self.sixes_from else 0
        return Successes(total, sixes, min(ones, self.most_ones))


@lru_cache(maxsize=256)
def _pool_odds(pool: Pool) -> Mapping[Successes, Fraction]:
    """Counted, not listed: eighteen dice fall in 10^14 ways."""
    n, needs = pool.count, pool.needs
    ways: Counter[Successes] = Counter()
    for hits in range(n + 1):
        misses = _ways_of_one_face(n - hits, needs - 1, bool(pool.most_ones))
        successes = _ways_of_one_face(hits, pool.sides - needs + 1, bool(pool.sixes_from))
        for (sixes, six_ways), (ones, one_ways) in product(successes, misses):
            ways[pool._outcome(hits, sixes, ones)] += comb(n, hits) * six_ways * one_ways
    return {outcome: Fraction(w, pool.sides**n) for outcome, w in ways.items() if w}


def _ways_of_one_face(dice: int, faces: int, is_counted: bool) -> list[tuple[int, int]]:
    """In how many ways some dice, each among so many faces, show one of those so many times."""
    if not is_counted:
        return [(0, faces**dice)]
    return [(k, comb(dice, k) * (faces - 1) ** (dice - k)) for k in range(dice + 1)]


@dataclass(frozen=True)
class Throw(Generic[T]):
    """A roll's outcome, with every face that was thrown for it."""

    outcome: T
    faces: Faces = ()
    real: bool = False
    sides: int = 6


class Dice(Protocol):
    def throw(self, roll: Roll[T]) -> Throw[T]: ...
