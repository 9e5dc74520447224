"""A count of units, or of conditions that hold, which the players can correct by hand."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from hexaid.errors import InputError
from hexaid.model.clock import Time
from hexaid.model.references import Condition, ConditionText
from hexaid.rules.parts.base import Part, Scene
from hexaid.rules.parts.panels import Figure, PanelButton, PanelLine, PanelTable, Patch, signed
from hexaid.rules.parts.setting import Fact, Pick, Setting
from hexaid.schema import Frozen, Problem

_COUNTING = {"more": 1, "fewer": -1, "counted": 0}
"""The players' answers about stands that are only on the table, and what each adds."""


class TallyState(Frozen):
    kind: Literal["tally"] = "tally"
    by_hand: Annotated[int, Field(ge=-9999, le=9999)] = 0
    counted_at: Time | None = None
    """When the players said that the count takes in the stands that are only on the table."""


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
        units = setting.picked(self.counts) if self.counts else []
        number = max(0, len(units) + sum(map(setting.holds, self.of)) + state.by_hand)
        truths = list(map(setting.truth, self.of))
        if None not in truths and not self._is_short(state, setting):
            return Fact(number)
        sure = len(set(units) - self._doubtful(setting)) + truths.count(True) + state.by_hand
        return Fact(number, least=max(0, sure))

    def is_by_hand(self, action: str) -> bool:
        return not self.settles_result(action)

    def settles_result(self, action: str) -> bool:
        return action in _COUNTING

    def press(self, action: str, state: TallyState, scene: Scene) -> TallyState:
        if action in ("+1", "-1"):
            scene.say(f"By hand: {self.name} {signed(int(action))}.")
            return state.replace(by_hand=state.by_hand + int(action))
        if action not in _COUNTING:
            raise InputError("a tally goes up or down by one")
        if not self._is_asked(scene.setting):
            raise InputError(f"hexaid can count this by itself: {self.name}")
        counted_at = state.counted_at if _COUNTING[action] else scene.setting.time
        state = TallyState(by_hand=state.by_hand + _COUNTING[action], counted_at=counted_at)
        told = signed(_COUNTING[action]) if _COUNTING[action] else "that is all"
        scene.say(f"Counted on the table: {self.name}, {told}.")
        return state

    def lines(self, state: TallyState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        number, is_short = self.fact(state, setting).number, self._is_short(state, setting)
        by_hand = f" ({signed(state.by_hand)} by hand)" if state.by_hand else ""
        if is_short and self._is_asked(setting):
            actions = [
                PanelButton("−", "fewer"),
                PanelButton("+", "more"),
                PanelButton("That is all", "counted"),
            ]
            text = f"{number}{by_hand}. Add those that are only on the table."
            yield PanelLine(f"{self.name}:", text, actions, setting.is_over)
        else:
            can_fall = bool(number or state.by_hand > 0 or is_short)
            actions = [*[PanelButton("−", "-1")] * can_fall, PanelButton("+", "+1")]
            text = f"{number}{' that can be seen' * is_short}{by_hand}"
            yield PanelLine(
                f"{self.name}:", text, () if self.of or setting.keeps_units else actions
            )
        leads = {True: "Met:", False: "Not met:", None: "Not known:"}
        yield from (PanelLine(leads[setting.truth(k)], text) for k, text in self.of.items())

    def _is_short(self, state: TallyState, setting: Setting) -> bool:
        """Whether there may be stands on the table that it should count, and cannot."""
        if not self.counts or state.counted_at == setting.time:
            return False
        return setting.may_miss(self.counts) or bool(self._doubtful(setting))

    def _doubtful(self, setting: Setting) -> set[str]:
        return setting.doubtful(self.counts) if self.counts else set()

    def _is_asked(self, setting: Setting) -> bool:
        """Whether the players have to count for it."""
        if not self.counts or not (setting.is_playing or setting.awaits_count):
            return False
        return bool(self._doubtful(setting)) or (setting.is_over and setting.may_miss(self.counts))

    def figures(self, state: TallyState, setting: Setting) -> Iterator[Figure]:
        for area in self.counts.inside if self.counts and self.drawn else ():
            yield Patch(setting.area(area), setting.areas[area].name)

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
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
