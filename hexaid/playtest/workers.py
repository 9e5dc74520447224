"""Processes that play games.

The standard pools will not do: one hangs if a worker is killed, the other cannot be stopped in
mid-game, and the workers of both outlive a parent that is killed.
"""

import gc
import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from hexaid.board.photo import Image
from hexaid.playtest.plan import Plan
from hexaid.playtest.records import Record
from hexaid.schema import Frozen

Play = Callable[[Plan, int, int], Record]


class Task(NamedTuple):
    number: int
    variant: int


class Failure(NamedTuple):
    task: Task
    cause: str
    trace: str = ""

    @classmethod
    def of(cls, task: Task, error: Exception) -> "Failure":
        trace = "".join(traceback.format_exception(error))
        return cls(task, f"{type(error).__name__}: {error}", trace)


class Worker:
    def __init__(self, play: Play) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would copy Qt, and its threads.
        self.pipe, theirs = context.Pipe()
        self.tasks: deque[Task] = deque()
        self._process = context.Process(target=_serve, args=(theirs, play), daemon=True)
        with _interrupts_held():
            self._process.start()
        theirs.close()

    def brief(self, packed_plan: bytes) -> None:
        # On Windows the pipe stays open if the process dies before it has taken up its end.
        with suppress(EOFError, OSError):  # If it has died, `take` will say so.
            if self.pipe in wait([self.pipe, self._process.sentinel]):
                self.pipe.recv_bytes()
                self.pipe.send_bytes(packed_plan)

    @property
    def has_news(self) -> bool:
        """Whether `take` would return at once."""
        return bool(wait([self.pipe, self._process.sentinel], 0))

    def give(self, task: Task) -> None:
        self.tasks.append(task)
        with suppress(OSError):
            self.pipe.send(task)

    def take(self) -> tuple[Task, Record | Failure]:
        task = self.tasks.popleft()
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                return task, self.pipe.recv()
        self.stop()
        return task, Failure(task, f"its process ended with status {self._process.exitcode}")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()
        self.tasks.clear()


def packed(plan: Plan) -> bytes:
    _Packer(buffer := io.BytesIO()).dump(plan)
    return buffer.getvalue()


class _Packer(pickle.Pickler):
    """A pickler that leaves out photos and cached properties. Variants still share a scenario."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Image):
            return Image, (value.name, b"")
        if isinstance(value, Frozen):
            return _rebuilt, (type(value), value.field_values())
        return NotImplemented


def _rebuilt(kind: type[Frozen], values: dict[str, Any]) -> Frozen:
    return kind.model_construct(**values)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold back Ctrl+C. A child inherits this, and so is safe while it is starting."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting that would let interrupts through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, play: Play) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to deal with.
    gc.set_threshold(50_000, 50)  # Looking through the players' tables costs a tenth of the time.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"ready")
        plan = pickle.loads(pipe.recv_bytes())
        for generation in cycle((1, 1, 1, 1, 2)):
            pipe.send(_attempt(play, plan, pipe.recv()))
            gc.collect(generation)  # Or games' leavings would pile up. A full one is slow.


def _attempt(play: Play, plan: Plan, task: Task) -> Record | Failure:
    try:
        return play(plan, task.variant, task.number)
    except Exception as error:
        return Failure.of(task, error)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
