"""Dice that fall: generated ones, and the player's own."""

import secrets
from collections import deque
from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from typing import Any

from pydantic import Field

from hexaid.dice.rolls import Dice, Question, Roll, T, Throw
from hexaid.errors import InputError
from hexaid.schema import Frozen


class DiceState(Frozen):
    """All that decides the dice to come. It is part of the game's state, so undo restores it."""

    seed: int
    thrown: dict[str, int] = Field(default_factory=dict)
    """How many dice have been thrown for each purpose."""


def fresh_seed() -> int:
    """A seed that nobody can know."""
    return secrets.randbits(48)


class Generator:
    """Dice derived from the seed, the roll's purpose and a counter.

    Each purpose has its own counter, so an extra density die cannot change the next ford roll.
    A hash, unlike `random`, gives the same faces on every version of Python.
    """

    def __init__(self, luck: DiceState) -> None:
        self.luck = luck

    def throw(self, roll: Roll[T]) -> Throw[T]:
        numbers = count(self.luck.thrown.get(roll.purpose, 0))
        outcome, faces = roll.throw_with(lambda: self._face(roll, next(numbers)))
        if faces:
            self.luck = self.luck.replace(thrown=self.luck.thrown | {roll.purpose: next(numbers)})
        return Throw(outcome, faces, sides=roll.sides)

    def _face(self, roll: Roll[Any], number: int) -> int:
        digest = sha256(f"{self.luck.seed}/{roll.purpose}/{number}".encode()).digest()
        return int.from_bytes(digest) % roll.sides + 1


class DieNeeded(Exception):
    """Raised when the real dice run out: ask the player for one more, and run again."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question
        self.secret_of: str | None = None
        """The side that alone may know what the die is for."""


class RealDice:
    """Faces that the player threw, in order; after them, `then` if there is one."""

    def __init__(self, faces: Iterable[int], then: Dice | None = None) -> None:
        self._faces = deque(faces)
        self._then = then

    def throw(self, roll: Roll[T]) -> Throw[T]:
        try:
            return Throw(*roll.ask(self._answer), real=True, sides=roll.sides)
        except DieNeeded:
            if self._then is None:
                raise
            return self._then.throw(roll)

    def _answer(self, question: Question) -> int:
        if not self._faces:
            raise DieNeeded(question)
        number = self._faces.popleft()
        if question.is_face:
            return checked_face(number, question.most)
        if not question.least <= number <= question.most:
            raise InputError(
                f"that count must be {question.least} to {question.most}, not {number}"
            )
        return number


def checked_face(face: int, sides: int = 6) -> int:
    if not 1 <= face <= sides:
        raise InputError(f"a die cannot show {face}: its faces are 1 to {sides}")
    return face
