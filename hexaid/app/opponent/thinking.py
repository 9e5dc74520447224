"""Asking the computer, off the window's thread."""

import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from hexaid.ai.players import Advice
from hexaid.app.desktop import Desktop

T = TypeVar("T")
Answer = Advice | str | Exception
"""A string is why there is nothing to do."""

_POLL_MS = 4
_WORKER = ThreadPoolExecutor(1, "computer")


class Thinker:
    """Asks one question at a time. The worker touches nothing else: a timer fetches its answer."""

    def __init__(self, desktop: Desktop) -> None:
        self._work: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._timer = desktop.timer(self._fetch)

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def ask(self, think: Callable[[], T], take: Callable[[T | Exception], None]) -> None:
        self.drop()
        self._work = _WORKER.submit(partial(_answer, think)), take
        self._timer.start(_POLL_MS)

    def drop(self) -> None:
        """The answer is no longer wanted."""
        if self._work:
            self._work[0].cancel()
        self._work = None
        self._timer.stop()

    def _fetch(self) -> None:
        if self._work and self._work[0].done():
            future, take = self._work
            self.drop()
            take(future.result())


def fault_text(error: object) -> str:
    """For the person. The traceback goes to the terminal."""
    if isinstance(error, Exception):
        traceback.print_exception(error)
    return f"a fault in hexaid ({type(error).__name__}: {error})"


def _answer(think: Callable[[], T]) -> T | Exception:
    try:
        return think()
    except Exception as error:
        return error
