"""Something that happens once: when a condition holds, or when a player says so."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Literal

from hexaid.board.edges import edge_hexes
from hexaid.errors import InputError, unknown
from hexaid.geometry.hexes import Hex
from hexaid.model.clock import Time
from hexaid.model.references import AreaId, Condition, MarkId, UnitWords
from hexaid.rules.parts.base import Event, Part, Scene, Watchful, news
from hexaid.rules.parts.panels import Figure, PanelButton, PanelLine, PanelTable, Patch
from hexaid.rules.parts.setting import Fact, Pick, Setting
from hexaid.schema import Count, Frozen, Id, Problem

_WAITS = ("now", "phase", "turn", "turn-end")


class TriggerState(Frozen):
    kind: Literal["trigger"] = "trigger"
    is_armed: bool = False
    fired_on: Count | None = None


class Entrance(Frozen):
    area: AreaId
    when: Condition = ""
    units: UnitWords = ()


class Trigger(Watchful[TriggerState]):
    CAN_BAR: ClassVar[bool] = True

    kind: Literal["trigger"] = "trigger"
    when: Condition | None = None
    button: str = ""
    waits_for: Id = "now"
    """Or the next `phase`, `turn`, `turn-end`, or the next phase of a side."""
    text: str = ""
    """What the panel says until it happens."""
    says: str = ""
    brings: UnitWords = ()
    """These wait off the table until then."""
    enter: tuple[Entrance, ...] = ()
    marks: MarkId | None = None
    whom: Pick = Pick()
    skips_to: Count | None = None

    def start(self) -> TriggerState:
        return TriggerState()

    def fact(self, state: TriggerState, setting: Setting) -> Fact:
        return setting.waits_on(self.when) if state.fired_on is None else Fact(1)

    def on(self, event: Event, state: TriggerState, scene: Scene) -> TriggerState:
        setting = scene.setting
        if state.fired_on is not None or not setting.is_playing:
            return state
        if state.is_armed:
            return self._fire(scene) if self._has_waited(event, setting) else state
        if event == "change" and self.when is not None and setting.truth(self.when):
            return TriggerState(is_armed=True)
        return state

    def is_by_hand(self, action: str) -> bool:
        return action == "fire" and not self.button

    def press(self, action: str, state: TriggerState, scene: Scene) -> TriggerState:
        setting = scene.setting
        if action not in (known := ("bring", "fire")):
            raise InputError(unknown("action", action, known))
        if action == "bring":
            if not (self._waiting(state, setting) and setting.board.scale):
                raise InputError(f"{self.name}: nothing is waiting to enter")
            for unit_id in self._waiting(state, setting):
                scene.bring_on(unit_id, self.entrance(unit_id, setting))
            return state
        if state.is_armed or state.fired_on is not None or not setting.is_playing:
            raise InputError(f"{self.name} has happened, or the game is not under way")
        scene.say(f"{self.name}: {self.button or 'by hand'}.")
        return TriggerState(is_armed=True)

    def _has_waited(self, event: Event, setting: Setting) -> bool:
        if self.waits_for in setting.sides:
            return event == "phase-start" and setting.acting_side == self.waits_for
        return (
            event
            == dict(zip(_WAITS, ("change", "phase-start", "turn-start", "turn-end"), strict=True))[
                self.waits_for
            ]
        )

    def _fire(self, scene: Scene) -> TriggerState:
        setting = scene.setting
        if text := self.says or (self.brings and f"{self.name} may enter."):
            scene.say(news(text, reveals=setting.tells_a_secret(self.when or "")))
        for unit_id in () if self.secret_of else setting.called(self.brings):
            unit = setting.units[unit_id]
            # On an open table all see them wait to come on, unless the sides are briefed apart.
            is_told = setting.board.scale and setting.sides[unit.side].hides != "arrivals"
            if is_told and not unit.hex:
                scene.put(unit_id, unit.replace(hidden=False))
        for unit_id in setting.picked(self.whom) if self.marks else ():
            scene.put(unit_id, scene.setting.units[unit_id].marked(str(self.marks)))
        if self.skips_to is not None:
            scene.say(
                news(f"On to turn {self.skips_to}. Free turns: {self._free_turns(setting.turn)}.")
            )
            scene.skip_to(self.skips_to)
        return TriggerState(fired_on=setting.turn)

    def _free_turns(self, turn: int) -> int:
        return max(0, (self.skips_to or 0) - turn)

    def bars(
        self, state: TriggerState, setting: Setting, unit_id: str, to: Hex | None
    ) -> Iterator[str]:
        if setting.units[unit_id].hex or not setting.is_one_of(unit_id, self.brings):
            return
        if state.fired_on is None:
            yield f"{setting.name(unit_id)} has not arrived yet"
        elif to and to not in self.entrance(unit_id, setting):
            yield f"{setting.name(unit_id)} enters at {self.entrance_name(unit_id, setting)}"

    def _ways(self, setting: Setting, unit_id: str) -> list[Entrance]:
        return [
            way
            for way in self.enter
            if setting.holds(way.when) and (not way.units or setting.is_one_of(unit_id, way.units))
        ]

    def entrance(self, unit_id: str, setting: Setting) -> Collection[Hex]:
        """With none open, that is anywhere on an open table, and its own edge on hexes."""
        board, edge = setting.board, setting.sides[setting.units[unit_id].side].own_edge
        named = setting.area(*(way.area for way in self._ways(setting, unit_id)))
        return named or (board.terrain if board.scale else edge_hexes(board, edge))

    def entrance_name(self, unit_id: str, setting: Setting) -> str:
        names = (setting.areas[way.area].name for way in self._ways(setting, unit_id))
        edge = setting.sides[setting.units[unit_id].side].own_edge
        return " or ".join(names) or f"the {edge} edge"

    def _waiting(self, state: TriggerState, setting: Setting) -> list[str]:
        arrived = setting.called(self.brings) if state.fired_on is not None else []
        return [
            k
            for k in arrived
            if setting.units[k].conditions.isdisjoint(("placed", "moved", "destroyed"))
        ]

    # What it shows

    def coming(self, state: TriggerState, setting: Setting) -> str | None:
        if state.fired_on is not None or not (self.brings or self.marks or self.heading):
            return None
        later = replace(setting, time=Time(turn=setting.turn + 1), is_playing=True)
        is_next = self.waits_for == "now" and self.when is not None and later.truth(self.when)
        is_later = state.is_armed and self.waits_for != "phase"
        return self.name if is_next or is_later else None

    def lines(self, state: TriggerState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        lead = f"{self.name}:"
        if waiting := self._waiting(state, setting):
            ways = dict.fromkeys(
                setting.areas[w.area].name for k in waiting for w in self._ways(setting, k)
            )
            where = f" at {' or '.join(ways)}" if ways else ""
            yield PanelLine(
                lead,
                f"{len(waiting)} to enter{where}.",
                [PanelButton("Bring on", "bring")] * bool(setting.board.scale),
                state.fired_on == setting.turn,
            )
        elif state.fired_on is not None:
            yield PanelLine(
                f"{setting.turn_word} {state.fired_on}:",
                self.says or f"{self.name}{' came' * bool(self.brings)}.",
            )
        elif state.is_armed:
            whose = (
                setting.sides[self.waits_for].adjective if self.waits_for in setting.sides else ""
            )
            yield PanelLine(
                lead,
                f"From the next {f'{whose} phase' if whose else self.waits_for.replace('-', ' ')}.",
            )
        else:
            free = f" Now, that gives {self._free_turns(setting.turn)} free turns." * bool(
                self.skips_to
            )
            actions = (
                [PanelButton(self.button, "fire")] if self.button and setting.is_playing else []
            )
            asks = bool(actions) and self._may_have_happened(setting)
            ask = " hexaid cannot count the stands on the table: is it so?" * asks
            yield PanelLine(lead, (self.text or "not yet.") + free + ask, actions, asks)

    def _may_have_happened(self, setting: Setting) -> bool:
        """By the stands on the map it has, but those that are only on the table could deny it."""
        is_unsure = setting.waits_on(self.when).least is not None
        return is_unsure and bool(setting.untracked) and setting.holds(self.when or "")

    def figures(self, state: TriggerState, setting: Setting) -> Iterator[Figure]:
        ways = (
            way for unit_id in self._waiting(state, setting) for way in self._ways(setting, unit_id)
        )
        for area in dict.fromkeys(way.area for way in ways):
            yield Patch(setting.area(area), setting.areas[area].name, "good")

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        if self.text:
            yield f"{self.name}: {self.text}"

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        if self.waits_for not in (known := [*_WAITS, *sides]):
            yield Problem(("waits-for",), unknown("wait", self.waits_for, known))
        if self.when is None and not self.button:
            yield Problem((), "a trigger needs a 'when' or a 'button'")
