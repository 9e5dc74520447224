"""The standard game's victory: hold the objective, or else have the dearer army left."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Literal

from hexaid.geometry.hexes import Hex
from hexaid.model.units import Unit
from hexaid.rules.parts.base import Event, Part, Scene
from hexaid.rules.parts.panels import PanelTable
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Count, Frozen, Id, Problem


class HoldState(Frozen):
    kind: Literal["hold"] = "hold"
    winner: Id | None = None
    text: str = ""
    """The result as a clause, once there is one."""


class Hold(Part[HoldState]):
    """It is first tested as the clock's last turn ends, and the game goes on until it decides."""

    kind: Literal["hold"] = "hold"
    hex: str
    points_from: Count = 10
    """From the end of this turn, if neither side holds the objective, the dearer army wins."""
    draw_after: Count = 20
    half_hexes: bool = False
    """Whether the half hexes on the table's edge are in play."""

    def start(self) -> HoldState:
        return HoldState()

    @property
    def is_watchful(self) -> bool:
        return True

    def on(self, event: Event, state: HoldState, scene: Scene) -> HoldState:
        setting = scene.setting
        if event == "turn-start":
            return HoldState()  # The players may have gone on past the end.
        if state.text or not setting.is_under_way or event not in ("change", "turn-end"):
            return state
        if verdict := self._wipe_out(setting) or (event == "turn-end" and self._test(setting)):
            scene.end_game()
            return verdict
        return state

    def holder(self, objective: Hex | None, units: Mapping[str, Unit]) -> str | None:
        """The side that alone has a unit on the ground in or next to the objective."""
        near = {objective, *objective.neighbours()} if objective else ()
        sides = {unit.side for unit in units.values() if unit.hex in near and unit.on_ground}
        return sides.pop() if len(sides) == 1 else None

    def standing(self, state: HoldState, setting: Setting) -> str:
        """A sentence: who has won, or how things stand."""
        if state.text:
            return f"{state.text}."
        holder = self.holder(setting.board.lookup(self.hex), setting.units)
        who = f"The {setting.sides[holder].name} hold" if holder else "Nobody holds"
        return f"{who} the objective."

    def _test(self, setting: Setting) -> HoldState | None:
        turn, names = setting.time.turn, {k: side.name for k, side in setting.sides.items()}
        holder = self.holder(setting.board.lookup(self.hex), setting.units)
        if holder and turn >= setting.last_turn:
            return HoldState(
                winner=holder, text=f"The {names[holder]} win: they hold the objective"
            )
        totals = dict.fromkeys(names, 0.0)
        for unit in filter(counts_as_surviving, setting.units.values()):
            totals[unit.side] += setting.cards[unit.card].cost
        first, second = sorted(totals, key=totals.__getitem__, reverse=True)
        if turn >= max(self.points_from, setting.last_turn) and totals[first] > totals[second]:
            points = f"{totals[first]:g} to {totals[second]:g}"
            return HoldState(winner=first, text=f"The {names[first]} win on points, {points}")
        is_drawn = turn >= max(self.draw_after, setting.last_turn)
        return HoldState(text=f"A draw: it is still level after turn {turn}") if is_drawn else None

    def _wipe_out(self, setting: Setting) -> HoldState | None:
        units = setting.units.values()
        left = {unit.side for unit in units if not unit.destroyed and unit.layer != "obstacle"}
        if len(left) > 1:
            return None
        if not left:
            return HoldState(text="A draw: neither side has a unit left")
        name = setting.sides[winner := left.pop()].name
        return HoldState(winner=winner, text=f"The {name} win: the enemy has no unit left")

    def coming(self, state: HoldState, setting: Setting) -> str | None:
        return "the objective counts" if setting.time.turn + 1 == setting.last_turn else None

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield (
            f"The objective is {setting.board.label(setting.board.find(self.hex))}. From the end "
            f"of turn {setting.last_turn}, a side wins if it alone has a unit in or next to it. "
            f"From the end of turn {self.points_from}, if neither has, the side wins whose "
            "surviving units cost more. A side with no unit left loses at once."
        )

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        if len(sides) != 2:
            yield Problem((), "an objective to hold needs two sides")
        if any(part.kind in ("score", "result") for part in parts.values()):
            yield Problem(
                (), "a scenario is won by holding an objective or in another way, not both"
            )


def counts_as_surviving(unit: Unit) -> bool:
    """Obstacles count for nothing, and so do units that never arrived."""
    has_arrived = unit.hex is not None or unit.layer == "air" or unit.has_left
    return has_arrived and not unit.destroyed and unit.layer != "obstacle"
