"""A way off a table of hexes, and the count of those who have taken it."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from hexaid.model.references import AreaId, Condition, UnitWords
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.panels import Figure, PanelLine, PanelTable, Patch
from hexaid.rules.parts.setting import Arm, Fact, Pick, Setting
from hexaid.schema import Frozen, Id


class ExitState(Frozen):
    kind: Literal["exit"] = "exit"
    left: tuple[Id, ...] = ()


class Exit(Part[ExitState]):
    IS_SINGLE: ClassVar[bool] = False

    kind: Literal["exit"] = "exit"
    name: str
    area: AreaId
    units: UnitWords = ()
    """Who may leave. With none, anybody."""
    only: Arm | None = None
    """Whom it counts."""
    when: Condition = ""

    def start(self) -> ExitState:
        return ExitState()

    @property
    def counted(self) -> Pick:
        return Pick(units=self.units, only=self.only)

    def is_open_to(self, unit_id: str, setting: Setting) -> bool:
        """Whether a unit could leave by it from where it stands."""
        is_its = not self.units or setting.is_one_of(unit_id, self.units)
        is_there = setting.units[unit_id].hex in setting.area(self.area)
        return is_its and is_there and setting.holds(self.when)

    def fact(self, state: ExitState, setting: Setting) -> Fact:
        gone = setting.picked(self.counted.replace(marked=("removed",)))
        return Fact(sum(unit_id in state.left for unit_id in gone))

    def lines(self, state: ExitState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        shut = (
            "" if setting.holds(self.when) or setting.is_over else ". The way out is shut for now"
        )
        yield PanelLine(f"{self.name}:", f"{self.fact(state, setting).number}{shut}")

    def figures(self, state: ExitState, setting: Setting) -> Iterator[Figure]:
        yield Patch(setting.area(self.area), "The way out", "gold", 0.4)

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield (
            f"{self.name}: a unit leaves from {setting.areas[self.area].name} as one more step of "
            "its move."
        )
