"""Bringing an aircraft, a paratrooper or a hero onto the map."""

from dataclasses import dataclass

from hexaid.errors import InputError
from hexaid.game import arrivals
from hexaid.game.act import Act, change, known_unit, require_on_map
from hexaid.game.command import Command
from hexaid.game.commands.moving import defensive_openings, roll_for_mines
from hexaid.game.deployment import first_facing
from hexaid.game.pending import DefenceChoice, Moving
from hexaid.game.state import Position
from hexaid.geometry.names import NamedHex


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
        return f"{verb} {where}"

    def run(self, act: Act) -> None:
        known_unit(act, self.unit)
        require_on_map(act, self.hex)
        state, card = act.state, act.state.field.card(self.unit)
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
        ability = card.name_of("hero") or card.name_of("paratrooper")
        act.log(f"{ability}: {name} arrives in {where}.")
        if not card.has("hero"):
            change(act, self.unit, "move", "travel")
            roll_for_mines(act, self.unit)

    def _offer_antiair(self, act: Act) -> None:
        choice = DefenceChoice(mover=self.unit, origin=self.hex, rest=())
        if defensive_openings(act.state, choice):
            act.set(pending=choice, moving=Moving(unit=self.unit, speed=0))
