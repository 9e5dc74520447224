"""A roll at the start of each turn, whose target moves from try to try.

Each success takes a track one stage on: smoke from full to thinning, fog from 2 to 1 to 0.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from hexaid.dice.odds import enumerate_odds
from hexaid.dice.rolls import Dice, Lookup
from hexaid.errors import InputError
from hexaid.model.log import Entry
from hexaid.rules.parts.base import Change, Part, Setting
from hexaid.schema import AnyCase, Count, Frozen, Id, Problem

AUTOMATIC = "automatic"

_SPAN = re.compile(r"([0-9]{1,3})(?:(\+)|\s*[-–]\s*([0-9]{1,3}))?")


class TimedRollState(Frozen):
    kind: Literal["timed-roll"] = "timed-roll"
    stage: Count = 0
    """An index into the track."""
    moved_on: Count | None = None
    """The turn of the last success, after which the targets start again."""


class TimedRoll(Part[TimedRollState]):
    IS_SINGLE: ClassVar[bool] = False

    kind: Literal["timed-roll"] = "timed-roll"
    name: str
    question: str
    track: Annotated[tuple[Id, ...], Field(min_length=2)]
    from_turn: Annotated[int, Field(ge=2)]
    dice: Annotated[str, AnyCase, Field(pattern=r"^[1-3]?d([2-9]|1[0-9]|20)$")] = "d6"
    needs: Annotated[tuple[Id, ...], Field(min_length=1)]
    """The totals that succeed at each try, such as `5+` or `2-3 or 11-12`. The last repeats."""
    ends_on_turn: Count | None = None
    """The turn on which the track goes to its end, whatever was rolled."""

    def start(self) -> TimedRollState:
        return TimedRollState()

    def fits(self, state: TimedRollState) -> bool:
        return state.stage < len(self.track)

    def target(self, state: TimedRollState, turn: int) -> str | None:
        """What the roll needs on this turn, or None if there is no roll."""
        first_try = self.from_turn if state.moved_on is None else state.moved_on + 1
        if turn < first_try or self._is_over(state):
            return None
        return self.needs[min(turn - first_try, len(self.needs) - 1)]

    def coming(self, state: TimedRollState, setting: Setting) -> str | None:
        if self._ends(state, setting.turn + 1):
            return f"{self.name} ends"
        target = self.target(state, setting.turn + 1)
        return target and f"{self.question} ({target})"

    def start_turn(
        self, state: TimedRollState, setting: Setting, dice: Dice
    ) -> Change[TimedRollState]:
        state, entries = self._try(state, setting.turn, dice)
        return state, [entry.replace(is_news=True) for entry in entries]

    def odds(self, last_turn: int) -> dict[int | None, Fraction]:
        """The chance that the track reaches its end on each turn, or (None) on none of them."""
        ends: dict[int | None, Fraction] = {}
        going = {self.start(): Fraction(1)}
        for turn in range(1, last_turn + 1):
            before, going = going, defaultdict(Fraction)
            for state, chance in before.items():
                for after, share in enumerate_odds(partial(self._after, state, turn)).items():
                    if self._is_over(after):
                        ends[turn] = ends.get(turn, Fraction()) + chance * share
                    else:
                        going[after] += chance * share
        return ends | ({None: sum(going.values(), Fraction())} if going else {})

    def _after(self, state: TimedRollState, turn: int, dice: Dice) -> TimedRollState:
        return self._try(state, turn, dice)[0]

    def _try(self, state: TimedRollState, turn: int, dice: Dice) -> Change[TimedRollState]:
        if self._ends(state, turn):
            last = TimedRollState(stage=len(self.track) - 1, moved_on=turn)
            return last, [Entry(text=f"{self.name} is now {self.track[-1]}: its time is up.")]
        if (target := self.target(state, turn)) is None:
            return state, []
        moved = TimedRollState(stage=state.stage + 1, moved_on=turn)
        news = f"{self.name} is now {self.track[moved.stage]}."
        if target == AUTOMATIC:
            return moved, [Entry(text=f"{self.question} Yes, with no roll. {news}")]
        throw = dice.throw(self._roll(target))
        verdict = f"yes. {news}" if throw.outcome else "no."
        entry = Entry.of(f"{self.question} Needs {target}: {verdict}", throw)
        return (moved if throw.outcome else state), [entry]

    def _roll(self, target: str) -> Lookup[bool]:
        number, sides = self.dice.split("d")
        count, top = int(number or 1), int(number or 1) * int(sides)
        wins = _totals(target, top)
        rows = {total: total in wins for total in range(count, top + 1)}
        return Lookup(self.name, f"{self.question} Needs {target}.", count, int(sides), rows=rows)

    def _is_over(self, state: TimedRollState) -> bool:
        return state.stage >= len(self.track) - 1

    def _ends(self, state: TimedRollState, turn: int) -> bool:
        return turn == self.ends_on_turn and not self._is_over(state)

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        for index, target in enumerate(self.needs):
            try:
                if target != AUTOMATIC and not any(self._roll(target).rows.values()):
                    yield Problem(("needs", index), f"a {self.dice} can never make '{target}'")
            except InputError as error:
                yield Problem(("needs", index), str(error))


def _totals(target: str, top: int) -> set[int]:
    totals: set[int] = set()
    for span in target.split("or"):
        if not (match := _SPAN.fullmatch(span.strip())):
            raise InputError(f"'{target}' is not a target: write 5+, 1-2, 2 or 12, or {AUTOMATIC}")
        low, upwards, high = match.groups()
        totals.update(range(int(low), (top if upwards else int(high or low)) + 1))
    return totals
