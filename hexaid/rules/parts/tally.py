"""A count of units, or of conditions that hold, which the players can correct by hand."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from hexaid.errors import InputError
from hexaid.model.references import Condition, ConditionText
from hexaid.rules.parts.base import Part, Scene
from hexaid.rules.parts.panels import Action, Figure, Grid, Line, Patch, signed
from hexaid.rules.parts.setting import Fact, Pick, Setting
from hexaid.schema import Frozen, Problem


class TallyState(Frozen):
    kind: Literal["tally"] = "tally"
    by_hand: Annotated[int, Field(ge=-9999, le=9999)] = 0


class Tally(Part[TallyState]):
    IS_SINGLE: ClassVar[bool] = False

    kind: Literal["tally"] = "tally"
    name: str
    counts: Pick | None = None
    of: dict[Condition, str] = Field(default_factory=dict)
    """Conditions, each with its wording."""
    drawn: bool = False
    """The areas that it counts in are drawn on the map."""

    def start(self) -> TallyState:
        return TallyState()

    def fact(self, state: TallyState, setting: Setting) -> Fact:
        units = len(setting.picked(self.counts)) if self.counts else 0
        return Fact(max(0, units + sum(map(setting.holds, self.of)) + state.by_hand))

    def is_by_hand(self, action: str) -> bool:
        return True

    def press(self, action: str, state: TallyState, scene: Scene) -> TallyState:
        if action not in ("+1", "-1"):
            raise InputError("a tally goes up or down by one")
        scene.say(f"By hand: {self.name} {signed(int(action))}.")
        return TallyState(by_hand=state.by_hand + int(action))

    def lines(self, state: TallyState, setting: Setting) -> Iterator[Line | Grid]:
        number = self.fact(state, setting).number
        by_hand = f" ({signed(state.by_hand)} by hand)" if state.by_hand else ""
        seen = " that can be seen" * self._may_miss_units(setting)
        actions = [Action("−", "-1")] * bool(number or state.by_hand > 0 or seen) + [
            Action("+", "+1")
        ]
        yield Line(f"{self.name}:", f"{number}{seen}{by_hand}", () if self.of else actions)
        yield from (
            Line("Met:" if setting.holds(k) else "Not met:", text) for k, text in self.of.items()
        )

    def _may_miss_units(self, setting: Setting) -> bool:
        """Whatever is destroyed has been seen."""
        return bool(
            self.counts and "destroyed" not in self.counts.marked and setting.may_miss_units
        )

    def figures(self, state: TallyState, setting: Setting) -> Iterator[Figure]:
        for area in self.counts.inside if self.counts and self.drawn else ():
            yield Patch(setting.area(area), setting.areas[area].name)

    def summary(self, setting: Setting) -> Iterator[str | Grid]:
        if self.of:
            yield f"{self.name}: {'; '.join(self.of.values())}."

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        """A tally is worked out afresh each time, so two that named each other would never end."""
        own = [part is self for part in parts.values()].index(True)
        later = {name for name, part in list(parts.items())[own:] if isinstance(part, Tally)}
        for condition in self.of:
            for name in later & {
                c.name for choice in ConditionText(condition).choices for c in choice
            }:
                yield Problem(("of", condition), f"the tally '{name}' must come before this one")
