"""A dictionary that is filled as it is asked."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LazyDict(dict[K, V]):
    """It works out a missing entry, and keeps it. Unlike a cache, it goes when its owner does."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value
