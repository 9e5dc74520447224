"""The questions that a new scenario begins with: its table, its sides and its turns."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Form,
    FormField,
    MapPicture,
    Palette,
    Swatch,
    Text,
)
from hexaid.app.full_page import Column, FullPage
from hexaid.app.game_files import OPENABLE
from hexaid.app.session import Session
from hexaid.board.layout import Layout, Placement
from hexaid.dice.sources import fresh_seed
from hexaid.errors import InputError, quoted
from hexaid.files.corrections import bundled_sheet
from hexaid.files.folders import bundled_files
from hexaid.files.forms import with_text
from hexaid.files.saves import Opened
from hexaid.files.scenarios import blank_open_table, blank_scenario
from hexaid.files.sources import open_source
from hexaid.game.editing.beginning import blank_hexes, open_table, with_sides_named
from hexaid.game.history import History
from hexaid.game.scenario import Scenario
from hexaid.game.state import State, View
from hexaid.game.words import printable, sentence
from hexaid.model.forces import REFEREE

_TABLES = {"hexes": "On hexes", "open": "On an open table"}
_ABOUT = {
    "hexes": "hexaid plays Axis & Allies Miniatures on it.",
    "open": "You bring a tape and a rulebook. hexaid keeps the clock and the special rules.",
}
_INCHES = {"feet": 12, "inches": 1, "centimetres": 1 / 2.54}
_BLANK, _PHOTO, _FILE = "blank", "photo", "file"


class NewScenarioPage(FullPage):
    title, manual_page = "New scenario", "scenarios"

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        self._session, self._choose = session, choose
        self._answers = {
            "table": "hexes",
            "title": "My scenario",
            "map": _BLANK,
            "across": "12",
            "down": "12",
            "width": "6",
            "depth": "4",
            "unit": "feet",
            "first": "Reds",
            "second": "Blues",
            "turns": "7",
        }
        self._borrowed: Scenario | None = None
        self._state, self._fault = State.new(self._scenario(), fresh_seed()), ""

    def back(self) -> None:
        self._session.tell(None)
        self._session.turn_to_page(None)

    def columns(self) -> list[Column]:
        picture = [] if self._fault else [MapPicture(self._preview)]
        return [Column(list(self._questions())), Column(picture, width=14)]

    @cached_property
    def _preview(self) -> View:
        return self._state.view()

    def _questions(self) -> Iterator[Block]:
        table = self._answers["table"]
        swatches = [Swatch(*item) for item in _TABLES.items()]
        yield Palette(swatches, [table], partial(self._answer, "table"), len(swatches))
        yield Text(_ABOUT[table], "quiet")
        yield Form(
            [
                self._field("Title", "title"),
                *(self._size_fields() if table == "open" else self._map_fields()),
                self._field("One side", "first"),
                self._field("The other side", "second"),
                self._field("Turns", "turns"),
            ]
        )
        yield from [Text(self._fault, "warning")] * bool(self._fault)
        yield Buttons([Button("Begin", self._begin, True)])
        yield Text("The editor then opens, for the terrain, the forces and the rules.", "quiet")

    def _size_fields(self) -> Iterator[FormField]:
        yield self._field("West to east", "width")
        yield self._field("North to south", "depth")
        yield self._field("Those are in", "unit", {unit: unit for unit in _INCHES})

    def _map_fields(self) -> Iterator[FormField]:
        sheets = {k: k.replace("-", " ").title() for k in bundled_files("sheets")}
        own = {
            _BLANK: "A blank sheet",
            _PHOTO: "A photo of your sheets",
            _FILE: "A traced sheet, or a scenario's…",
        }
        yield self._field("Map", "map", own | sheets)
        if self._answers["map"] == _BLANK:
            yield self._field("Hexes across", "across")
            yield self._field("Hexes down", "down")

    def _field(self, label: str, key: str, options: Mapping[str, str] = {}) -> FormField:
        return FormField(
            label, self._answers[key], partial(self._answer, key), list(options.items())
        )

    def _answer(self, key: str, text: str) -> None:
        if (key, text) == ("map", _FILE):
            self._session.desktop.choose_file("A map", "documents", OPENABLE, self.take_file)
        else:
            self._take({key: " ".join(printable(text).split())})

    def take_file(self, name: str) -> None:
        with self._session.telling():
            lender = open_source(name, 0).history.state.scenario
            if not lender.table_kind.has_unit_rules:
                raise InputError(f"{lender.title} is not on hexes")
            self._borrowed = lender
            self._take({"table": "hexes", "map": _FILE})

    def _take(self, answers: dict[str, str]) -> None:
        """Keep some answers, even wrong ones, which can then be corrected."""
        self._answers |= answers
        try:
            self._state, self._fault = State.new(self._scenario(), fresh_seed()), ""
            vars(self).pop("_preview", None)
        except InputError as error:
            self._fault = sentence(str(error))
        self._session.tell(None)

    def _scenario(self) -> Scenario:
        answers = self._answers
        template = blank_open_table() if answers["table"] == "open" else blank_scenario()
        named = with_sides_named(template, (answers["first"], answers["second"]))
        clock = with_text(named.clock, ("turns",), answers["turns"], "the number of turns")
        return self._on_its_table(
            named.replace(title=answers["title"] or template.title, clock=clock)
        )

    def _on_its_table(self, scenario: Scenario) -> Scenario:
        answers, name = self._answers, self._answers["map"]
        if answers["table"] == "open":
            inches = (
                _number(answers[key]) * _INCHES[answers["unit"]] for key in ("width", "depth")
            )
            return scenario.replace(map=open_table(scenario, *inches))
        if name == _FILE and (lender := self._borrowed):
            rules = scenario.rules.replace(
                terrain=lender.rules.terrain, hexsides=lender.rules.hexsides
            )
            return scenario.replace(map=lender.map, rules=rules)
        if name == _BLANK:
            across, down = (round(_number(answers[key])) for key in ("across", "down"))
            return scenario.replace(map=blank_hexes(scenario, across, down))
        return (
            scenario
            if name == _PHOTO
            else scenario.replace(map=Layout(sheets=(Placement(sheet=bundled_sheet(name, True)),)))
        )

    def _begin(self) -> None:
        if self._fault:
            self._session.tell(self._fault)
            return
        is_photo = (self._answers["table"], self._answers["map"]) == ("hexes", _PHOTO)

        def edit() -> None:
            if self._session.table == "open":
                self._session.look_as(REFEREE)  # Its designer must see whatever he hides.
            self._choose("photo" if is_photo else "paint")

        self._session.open_game(Opened(History(self._state)), edit)


def _number(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,4}([.,][0-9]{1,2})?", text):
        raise InputError(f"{quoted(text)} is not a size: write a number, such as 6 or 4.5")
    return float(text.replace(",", "."))
