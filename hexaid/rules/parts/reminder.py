"""A rule that is in force for a while. It may keep some units from moving."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from hexaid.geometry.hexes import Hex
from hexaid.model.references import AreaId, Condition
from hexaid.rules.parts.base import NoState, Stateless
from hexaid.rules.parts.panels import Figure, PanelLine, PanelTable, Patch
from hexaid.rules.parts.setting import Pick, Setting


class Reminder(Stateless):
    IS_SINGLE: ClassVar[bool] = False
    CAN_BAR: ClassVar[bool] = True

    kind: Literal["reminder"] = "reminder"
    name: str
    text: str
    when: Condition = ""
    urgent: bool = False
    stops: Pick | None = None
    shows: tuple[AreaId, ...] = ()

    def bars(self, state: NoState, setting: Setting, unit_id: str, to: Hex | None) -> Iterator[str]:
        if self.stops and setting.holds(self.when) and unit_id in setting.picked(self.stops):
            yield (
                f"{setting.name(unit_id)} may not move ({self.name}: {self.text.removesuffix('.')})"
            )

    def lines(self, state: NoState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if setting.holds(self.when):
            yield PanelLine(f"{self.name}:", self.text, is_urgent=self.urgent)

    def figures(self, state: NoState, setting: Setting) -> Iterator[Figure]:
        for area in self.shows if setting.holds(self.when) else ():
            yield Patch(setting.area(area), setting.areas[area].name, "bad")

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield f"{self.name}: {self.text}"
