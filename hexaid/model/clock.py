"""Turns and their phases."""

from typing import Annotated

from pydantic import Field

from hexaid.schema import Count, Frozen


class Time(Frozen):
    turn: Count = 1
    phase: Count = 0
    """An index into the clock's phases."""


class Clock(Frozen):
    turns: Annotated[int, Field(ge=1, le=999)]
    phases: Annotated[tuple[str, ...], Field(min_length=1)] = ("Turn",)

    def after(self, time: Time) -> Time:
        """The start of the next phase."""
        if time.phase + 1 < len(self.phases):
            return Time(turn=time.turn, phase=time.phase + 1)
        return Time(turn=time.turn + 1)
