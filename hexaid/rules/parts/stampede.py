"""Bolting horses: a diced direction, a run each turn, and a test for whoever is in the way."""

from collections.abc import Collection, Iterator
from math import cos, sin, tau
from typing import Annotated, ClassVar, Literal

import shapely
from pydantic import Field

from hexaid.dice.rolls import Check, Total
from hexaid.geometry.hexes import Hex, Point
from hexaid.geometry.names import NamedHex
from hexaid.model.references import MarkId
from hexaid.rules.parts.base import Event, Scene, Watchful, news
from hexaid.rules.parts.panels import Arrow, Figure, PanelLine, PanelTable, inches
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Count, Frozen, Id


class Herd(Frozen):
    start: NamedHex
    hour: Annotated[int, Field(ge=1, le=12)]
    """On a clock face, with 12 to the north."""
    runs: Count = 0
    tested: tuple[Id, ...]
    """The first is the unit that they broke from."""


class StampedeState(Frozen):
    kind: Literal["stampede"] = "stampede"
    herds: tuple[Herd, ...] = ()


class Stampede(Watchful[StampedeState]):
    IS_SINGLE: ClassVar[bool] = True

    kind: Literal["stampede"] = "stampede"
    begins_with: MarkId
    """A unit with this mark lets a herd loose, and loses the mark."""
    inches: Annotated[float, Field(gt=0, le=999)]
    """How far a herd runs as each turn ends."""
    width: Annotated[float, Field(gt=0, le=99)] = 2
    needs: Annotated[int, Field(ge=2, le=6)] = 4
    unformed: MarkId
    if_unformed: MarkId
    if_formed: MarkId

    def start(self) -> StampedeState:
        return StampedeState()

    def seen_by(
        self, state: StampedeState, side: str | None, unseen: Collection[str]
    ) -> StampedeState:
        herds = (
            h.replace(tested=tuple(k for k in h.tested if k not in unseen)) for h in state.herds
        )
        return state.replace(herds=tuple(herds))

    def on(self, event: Event, state: StampedeState, scene: Scene) -> StampedeState:
        if event == "turn-end" and scene.setting.is_playing:
            ran = (self._run(herd, scene) for herd in state.herds)
            return StampedeState(herds=tuple(h for h in ran if self._is_on_table(h, scene.setting)))
        loosed = [k for k, unit in scene.setting.units.items() if self.begins_with in unit.marks]
        herds = (self._loose(unit_id, scene) for unit_id in loosed if event == "change")
        return StampedeState(herds=(*state.herds, *filter(None, herds)))

    def _loose(self, unit_id: str, scene: Scene) -> Herd | None:
        unit, name = scene.setting.units[unit_id], scene.setting.name(unit_id)
        throw = scene.dice.throw(Total(self.name, f"Which way the horses of {name} bolt.", 2))
        scene.put(unit_id, unit.marked(self.begins_with, False))
        scene.say(news(f"The horses of {name} bolt towards {throw.outcome} o'clock.", throw))
        return Herd(start=unit.hex, hour=throw.outcome, tested=(unit_id,)) if unit.hex else None

    def _run(self, herd: Herd, scene: Scene) -> Herd:
        met = self.in_the_way(herd, scene.setting)
        for unit_id in met:
            unit, name = scene.setting.units[unit_id], scene.setting.name(unit_id)
            mark = self.if_unformed if self.unformed in unit.marks else self.if_formed
            question = f"Horses run into {name}. On {self.needs}+ it is {mark}"
            throw = scene.dice.throw(Check(f"{self.name}/test", f"{question}.", needs=self.needs))
            scene.say(news(f"{question}: {'yes' if throw.outcome else 'no'}.", throw), unit_id)
            if throw.outcome:
                scene.put(unit_id, unit.marked(mark))
        return herd.replace(runs=herd.runs + 1, tested=(*herd.tested, *met))

    def in_the_way(self, herd: Herd, setting: Setting) -> list[str]:
        board = setting.board
        run = shapely.LineString(
            [board.inches(self._at(herd, herd.runs + n, setting)) for n in (0, 1)]
        )
        return [
            unit_id
            for unit_id, unit in setting.units.items()
            if unit.hex
            and setting.is_fighting(unit)
            and unit_id not in herd.tested
            and run.distance(shapely.Point(board.inches(unit.hex.centre))) <= self.width / 2
        ]

    def _at(self, herd: Herd, runs: int, setting: Setting) -> Point:
        board, angle = setting.board, herd.hour / 12 * tau
        dx, dy = board.grid.upright((sin(angle), -cos(angle)))
        (x, y), (across, down), length = herd.start.centre, board.inch_factors, runs * self.inches
        return x + dx * length / across, y + dy * length / down

    def _is_on_table(self, herd: Herd, setting: Setting) -> bool:
        return Hex.containing(self._at(herd, herd.runs, setting)) in setting.board

    def lines(self, state: StampedeState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        for herd in state.herds:
            met = ", ".join(map(setting.name, self.in_the_way(herd, setting))) or "nobody"
            yield PanelLine(
                f"Towards {herd.hour} o'clock:", f"as the turn ends they run into {met}.", (), True
            )

    def figures(self, state: StampedeState, setting: Setting) -> Iterator[Figure]:
        for herd in state.herds:
            yield Arrow([self._at(herd, herd.runs + n, setting) for n in (0, 1)], "horses")

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield (
            f"{self.name}: 2d6 as a clock face, 12 north; {inches(self.inches)} a turn. A unit in "
            f"the way, on {self.needs}+, is {self.if_unformed} if {self.unformed}, or else "
            f"{self.if_formed}."
        )
