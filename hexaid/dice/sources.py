"""Dice that fall: generated ones, and the player's own."""

from collections import deque
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any

from pydantic import Field

from hexaid.dice.rolls import Dice, Faces, Roll, T, Throw
from hexaid.errors import InputError
from hexaid.schema import Frozen


class Luck(Frozen):
    """All that decides the dice to come. It is part of the game's state, so undo restores it."""

    seed: int
    thrown: dict[str, int] = Field(default_factory=dict)
    """How many dice have been thrown for each purpose."""


class Generator:
    """Dice derived from the seed, the roll's purpose and a counter.

    Each purpose has its own counter, so an extra density die cannot change the next ford roll.
    A hash, unlike `random`, gives the same faces on every version of Python.
    """

    def __init__(self, luck: Luck) -> None:
        self.luck = luck

    def throw(self, roll: Roll[T]) -> Throw[T]:
        return _throw_until_read(roll, self._face, real=False)

    def _face(self, roll: Roll[Any]) -> int:
        number = self.luck.thrown.get(roll.purpose, 0)
        self.luck = self.luck.replace(thrown=self.luck.thrown | {roll.purpose: number + 1})
        digest = sha256(f"{self.luck.seed}/{roll.purpose}/{number}".encode()).digest()
        return int.from_bytes(digest) % roll.sides + 1


class DieNeeded(Exception):
    """The real dice have run out. Ask the player for one more, and run the procedure again."""

    def __init__(self, roll: Roll[Any]) -> None:
        super().__init__(roll.prompt)
        self.roll = roll


class RealDice:
    """Faces that the player threw, in order; after them, `then` if there is one."""

    def __init__(self, faces: Iterable[int], then: Dice | None = None) -> None:
        self._faces = deque(faces)
        self._then = then

    def throw(self, roll: Roll[T]) -> Throw[T]:
        if self._then and not self._faces:
            return self._then.throw(roll)
        return _throw_until_read(roll, self._face, real=True)

    def _face(self, roll: Roll[Any]) -> int:
        if not self._faces:
            raise DieNeeded(roll)
        return checked_face(self._faces.popleft(), roll.sides)


def checked_face(face: int, sides: int = 6) -> int:
    if not 1 <= face <= sides:
        raise InputError(f"a die cannot show {face}: its faces are 1 to {sides}")
    return face


def _throw_until_read(roll: Roll[T], face: Callable[[Roll[T]], int], real: bool) -> Throw[T]:
    thrown: Faces = ()
    while True:
        faces = tuple(face(roll) for _ in range(roll.count))
        thrown += faces
        if (outcome := roll.read(faces)) is not None:
            return Throw(outcome, thrown, real)
