"""Bringing a unit onto the map during play, and driving one off it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self, cast, get_args

from hexaid.board.areas import middle_of
from hexaid.errors import InputError
from hexaid.game import arrivals, permissions
from hexaid.game.act import Act, change, known_unit, put, require_on_map
from hexaid.game.command import Command, Order
from hexaid.game.commands.moving import defensive_openings, roll_for_mines
from hexaid.game.deployment import first_facing
from hexaid.game.pending import DefenceChoice, Moving
from hexaid.game.state import Position
from hexaid.game.words import listed
from hexaid.geometry.hexes import Compass
from hexaid.geometry.names import NamedHex
from hexaid.rules.parts.base import news
from hexaid.rules.parts.exit import Exit, ExitState


@dataclass(frozen=True)
class Arrive(Command):
    unit: str
    hex: NamedHex

    kind = "arrive"
    label = "bring a unit on"

    @property
    def actor(self) -> str:
        return self.unit

    def describe(self, view: Position) -> str:
        card, where = view.field.card(self.unit), view.board.label(self.hex)
        verb = "Fly over" if card.is_aircraft else "Appear in" if card.has("hero") else "Drop in"
        return f"{verb if card.arrives_later else 'Enter at'} {where}"

    def run(self, act: Act) -> None:
        state = act.state.as_known_to(known_unit(act, self.unit).side)
        require_on_map(act, self.hex)
        card = state.field.card(self.unit)
        name, where = state.field.name(self.unit), state.board.label(self.hex)
        if not arrivals.is_off_the_map(state, self.unit):
            raise InputError(f"{name} is not waiting to arrive")
        for reason in arrivals.against_arriving(state, self.unit):
            act.object_that(reason)
        if self.hex not in arrivals.arrival_hexes(state, self.unit):
            act.object_that(f"{name} arrives {arrivals.where_it_arrives(state, self.unit)}")
        act.set(moving=None)
        change(act, self.unit, hex=self.hex, facing=first_facing(state, self.unit), hidden=False)
        if card.is_aircraft:
            act.log(f"{name} flies over {where}.")
            self._offer_antiair(act)
            return
        if not card.arrives_later:
            self._enter(act)
            return
        ability = card.name_of("hero") or card.name_of("paratrooper")
        act.log(f"{ability}: {name} arrives in {where}.")
        if not card.has("hero"):
            change(act, self.unit, "move", "travel")
            roll_for_mines(act, self.unit)

    def _enter(self, act: Act) -> None:
        """A vehicle faces the middle of the table."""
        state, ways = act.state, get_args(Compass)
        middle = middle_of(frozenset(state.board.terrain))
        facing = max(ways, key=lambda way: self.hex.ahead(way, middle))
        change(act, self.unit, "travel", facing=state.units[self.unit].facing and facing)
        act.log(f"{state.field.name(self.unit)} enters at {state.board.label(self.hex)}.")
        roll_for_mines(act, self.unit)

    def _offer_antiair(self, act: Act) -> None:
        choice = DefenceChoice(mover=self.unit, origin=self.hex, rest=())
        if defensive_openings(act.state, choice):
            act.set(pending=choice, moving=Moving(unit=self.unit, speed=0))


@dataclass(frozen=True)
class Leave(Order):
    """Go off the table by a way out, with any passengers. It is one more step of a move."""

    kind = "leave"
    label = "leave the table"
    list_place = 1

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if (order := cls(unit_id)).way_out(view):
            yield order

    def way_out(self, view: Position) -> str | None:
        """The id of the part that is open to it where it stands."""
        exits = ((name, part) for name, part, _ in view.each_part() if isinstance(part, Exit))
        return next((k for k, part in exits if part.is_open_to(self.unit, view.setting)), None)

    def describe(self, view: Position) -> str:
        return "Leave the table"

    def objections(self, view: Position) -> Iterator[str]:
        name, mover = view.field.name(self.unit), permissions.mover_now(view, self.unit)
        yield from permissions.against_moving(view, self.unit)
        if view.units[self.unit].mud:
            yield f"{name} is in the mud"
        if mover.pace.cost >= mover.speed:
            yield f"{name} has no speed left for the step off the table"

    def carry_out(self, act: Act) -> None:
        state, field = act.state, act.state.field
        if not (name := self.way_out(state)):
            raise InputError(f"{field.name(self.unit)} is not at a way out")
        party, own = [self.unit, *field.passengers(self.unit)], cast(ExitState, state.parts[name])
        for unit_id in reversed(party):
            unit = act.state.units[unit_id].did("move", "travel", aboard=None, mud=None)
            put(act, unit_id, unit.marked("removed"))
        act.set_part(name, own.replace(left=tuple(dict.fromkeys((*own.left, *party)))))
        act.set(moving=None, plans=state.plans.without_destination(self.unit))
        riders = f", with {listed(map(field.name, party[1:]))}" if party[1:] else ""
        where = state.board.label(field.hex(self.unit))
        act.log(news(f"{field.name(self.unit)} leaves the table at {where}{riders}."))
