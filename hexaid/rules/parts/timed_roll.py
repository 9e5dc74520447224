"""A roll once a turn, whose target moves from try to try.

Each success takes a track one stage on: smoke from full to thinning, fog from 2 to 1 to 0.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from hexaid.dice.odds import enumerate_odds
from hexaid.dice.rolls import Dice, Lookup
from hexaid.dice.spans import DiceName, count_and_sides, possible_totals, totals
from hexaid.errors import InputError
from hexaid.model.log import Entry
from hexaid.model.references import Condition
from hexaid.rules.parts.base import Event, Part, Scene, Watchful, news
from hexaid.rules.parts.panels import OddsRow, OddsTable, PanelButton, PanelLine, PanelTable
from hexaid.rules.parts.setting import Fact, Setting
from hexaid.schema import Count, Frozen, Id, Problem

AUTOMATIC = "automatic"

_MOST_LISTED_TRIES = 12


AWAITED = ("awaited", "here")
"""The track of something that simply comes."""


class TimedRollState(Frozen):
    kind: Literal["timed-roll"] = "timed-roll"
    stage: Count = 0
    """An index into the track."""
    moved_on: Count | None = None
    """The turn of the last success, after which the targets start again."""
    failed_on: tuple[Count, ...] = ()
    """For a roll that waits on a condition: the turns of its failures since then."""


class TimedRoll(Watchful[TimedRollState]):
    kind: Literal["timed-roll"] = "timed-roll"
    question: str
    track: Annotated[tuple[Id, ...], Field(min_length=2)] = AWAITED
    from_turn: Annotated[int, Field(ge=1)] = 1
    when: Condition = ""
    """With one, it is rolled as soon in each turn as that holds; with none, as the turn begins."""
    dice: DiceName = "d6"
    needs: Annotated[tuple[Id, ...], Field(min_length=1)]
    """The totals that succeed at each try, such as `5+` or `2-3 or 11-12`. The last repeats."""
    ends_on_turn: Count | None = None
    """The turn on which the track goes to its end, whatever was rolled."""

    def start(self) -> TimedRollState:
        return TimedRollState()

    def fits(self, state: TimedRollState) -> bool:
        return state.stage < len(self.track)

    @property
    def is_watchful(self) -> bool:
        return bool(self.when)

    def fact(self, state: TimedRollState, setting: Setting) -> Fact:
        return Fact(self._is_over(state), self.track[state.stage])

    def fact_words(self) -> Collection[str]:
        return self.track

    def target(self, state: TimedRollState, turn: int) -> str | None:
        """What the roll needs on this turn, or None if there is no roll."""
        first_try = self.from_turn if state.moved_on is None else state.moved_on + 1
        if turn < first_try or turn in state.failed_on or self._is_over(state):
            return None
        tries = len(state.failed_on) if self.when else turn - first_try
        return self.needs[min(tries, len(self.needs) - 1)]

    def on(self, event: Event, state: TimedRollState, scene: Scene) -> TimedRollState:
        if event == "change" if self.when else event == "turn-start":
            setting = scene.setting
            if (
                self._ends(state, setting.turn)
                or not self.when
                or (setting.is_playing and setting.holds(self.when))
            ):
                state, entry = self._try(state, setting.turn, scene.dice)
                if entry:
                    scene.say(entry)
        return state

    def is_by_hand(self, action: str) -> bool:
        return True

    def press(self, action: str, state: TimedRollState, scene: Scene) -> TimedRollState:
        if action not in self.track:
            raise InputError(f"{self.name} cannot be {action}")
        scene.say(f"By hand: {self.name} is {action}.")
        stage, turn = self.track.index(action), max(scene.setting.turn, self.from_turn - 1)
        return TimedRollState(stage=stage, moved_on=turn if stage else None)

    def _try(
        self, state: TimedRollState, turn: int, dice: Dice
    ) -> tuple[TimedRollState, Entry | None]:
        if self._ends(state, turn):
            last = TimedRollState(stage=len(self.track) - 1, moved_on=turn)
            return last, news(f"{self.name} is now {self._stage(-1)}: its time is up.")
        if (target := self.target(state, turn)) is None:
            return state, None
        moved = TimedRollState(stage=state.stage + 1, moved_on=turn)
        outcome = f"{self.name} is now {self._stage(moved.stage)}."
        if target == AUTOMATIC:
            return moved, news(f"{self.question} Yes, with no roll. {outcome}")
        throw = dice.throw(self._roll(target))
        entry = news(
            f"{self.question} Needs {target}: {f'yes. {outcome}' if throw.outcome else 'no.'}",
            throw,
        )
        failed = state.replace(failed_on=(*state.failed_on, turn)) if self.when else state
        return (moved if throw.outcome else failed), entry

    def _roll(self, target: str) -> Lookup[bool]:
        wins = totals(target, self.dice)
        rows = {total: total in wins for total in possible_totals(self.dice)}
        return Lookup(
            self.name,
            f"{self.question} Needs {target}{f' on {self.dice}' * (self.dice != 'd6')}.",
            *count_and_sides(self.dice),
            rows=rows,
        )

    def _stage(self, index: int) -> str:
        return self.track[index].replace("-", " ")

    def _is_over(self, state: TimedRollState) -> bool:
        return state.stage >= len(self.track) - 1

    def _ends(self, state: TimedRollState, turn: int) -> bool:
        return turn == self.ends_on_turn and not self._is_over(state)

    # What it shows

    def coming(self, state: TimedRollState, setting: Setting) -> str | None:
        if self._ends(state, setting.turn + 1):
            return f"{self.name} ends"
        target = self.target(state, setting.turn + 1) if state.failed_on or not self.when else None
        return target and f"{self.question} ({target})"

    def lines(self, state: TimedRollState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        turn = max(setting.turn + setting.is_playing, self.from_turn)
        text = f"{self._stage(state.stage)}."
        if setting.is_over:
            yield PanelLine(f"{self.name}:", text)
            return
        if self._ends(state, turn):
            text += f" It ends on turn {turn}."
        elif target := self.target(state, turn):
            which = "Its next roll" if self.when else f"Turn {turn}"
            text += (
                f" {which} needs {target} on {self.dice}."
                if target != AUTOMATIC
                else f" {which} is {target}."
            )
        is_long = len(self.track) > 2
        actions = [
            PanelButton(f"Set {stage}", stage)
            for stage in self.track
            if is_long and stage != self.track[state.stage]
        ]
        yield PanelLine(f"{self.name}:", text, actions)

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        first = "once a turn" if self.when else f"from turn {self.from_turn}"
        again = " A success starts them again." * (len(self.track) > 2)
        end = f" It ends on turn {self.ends_on_turn}." if self.ends_on_turn else ""
        yield (
            f"{self.question} Roll {self.dice} {first}. The tries need "
            f"{'; '.join(self.needs)}.{again}{end}"
        )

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

    def odds_tables(self, name: str, last_turn: int) -> Iterator[OddsTable]:
        """One that waits on a condition goes by the number of the roll, as its turn is unknown."""
        step, rest, odds = "turn", "never", self.odds
        if self.when:
            step, rest, last_turn = "roll", "later", _MOST_LISTED_TRIES
            odds = self.replace(when="", from_turn=1, ends_on_turn=None).odds
        rows = [
            OddsRow(
                str(number or rest), (f"{step} {number}" if number else rest).capitalize(), chance
            )
            for number, chance in odds(last_turn).items()
        ]
        yield OddsTable(name, f"{self.name}: the {step} on which it is {self._stage(-1)}", rows)

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        for index, target in enumerate(self.needs):
            try:
                if target != AUTOMATIC and not totals(target, self.dice):
                    yield Problem(("needs", index), f"a {self.dice} can never make '{target}'")
            except InputError as error:
                yield Problem(("needs", index), str(error))
