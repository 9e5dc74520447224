"""Telling a scenario's parts what has happened, and doing what they ask."""

from collections.abc import Collection, Iterable
from typing import Any

from hexaid.game.act import Act
from hexaid.game.deployment import spread_out
from hexaid.game.words import result
from hexaid.geometry.hexes import Hex
from hexaid.model.log import Entry
from hexaid.model.units import Unit
from hexaid.rules.parts.base import Event, Moved, Part, news, secret_dice
from hexaid.rules.parts.setting import Setting

_MOST_ROUNDS = 50
"""Of parts setting each other off. A designer's scenario might never come to rest."""


def happen(act: Act, event: Event, moved: Moved | None = None) -> None:
    _tell(act, act.state.parts, event, moved)
    settle(act, moved)


def settle(act: Act, moved: Moved | None = None) -> None:
    scenario = act.state.scenario
    for _ in range(_MOST_ROUNDS if scenario.watchers and not scenario.unfinished else 0):
        before = act.state
        _tell(act, scenario.watchers, "change", moved)
        if act.state is before:
            break
    if act.is_ending and act.state.mode == "play":
        end_game(act)


def press(act: Act, name: str, action: str) -> None:
    part: Part[Any] = act.state.scenario.parts[name]
    with secret_dice(part.secret_of):
        act.set_part(name, part.press(action, act.state.parts[name], _Scene(act, name)))


def end_game(act: Act) -> None:
    act.is_ending = False
    _tell(act, act.state.parts, "game-end")
    act.set(mode="over")
    may_tell = any(side.hides_on_table for side in act.state.scenario.sides.values())
    act.log(news(f"The game is over. {result(act.state)}", reveals=may_tell))


def _tell(act: Act, names: Iterable[str], event: Event, moved: Moved | None = None) -> None:
    for name in names:
        part: Part[Any] = act.state.scenario.parts[name]
        with secret_dice(part.secret_of):
            act.set_part(name, part.on(event, act.state.parts[name], _Scene(act, name, moved)))


class _Scene:
    def __init__(self, act: Act, name: str, moved: Moved | None = None) -> None:
        self._act, self._name, self.dice, self.moved = act, name, act.dice, moved

    @property
    def setting(self) -> Setting:
        return self._act.state.setting

    def say(self, entry: Entry | str, about: str | None = None) -> None:
        state, entry = self._act.state, Entry(text=entry) if isinstance(entry, str) else entry
        owner = state.units[about].secret_of if about else None
        self._act.log(
            entry.replace(
                secret_of=entry.secret_of or state.scenario.parts[self._name].secret_of or owner
            )
        )

    def put(self, unit_id: str, unit: Unit) -> None:
        self._act.set(units=self._act.state.units | {unit_id: unit})

    def object_that(self, reason: str) -> None:
        self._act.object_that(reason)

    def press(self, part: str, action: str) -> None:
        press(self._act, part, action)

    def bring_on(self, unit_id: str, hexes: Collection[Hex]) -> None:
        state = self._act.state
        hex_ = spread_out(state.view(), hexes)  # Making room for a hidden unit would betray it.
        self.put(unit_id, state.units[unit_id].did("travel").replace(hex=hex_, hidden=False))
        self._act.log(f"{state.field.name(unit_id)} enters at {state.board.label(hex_)}.")
        _tell(self._act, state.parts, "move", Moved(unit_id, None, hex_))

    def skip_to(self, turn: int) -> None:
        self._act.skips_to = turn

    def end_game(self) -> None:
        self._act.is_ending = True
