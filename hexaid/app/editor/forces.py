"""Each side's units, and their cards."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import get_args

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Chooser,
    Form,
    FormField,
    Palette,
    Swatch,
    Text,
)
from hexaid.app.editor.page import EditorPage, options
from hexaid.app.workspaces import EDITOR
from hexaid.board.edges import EDGES
from hexaid.errors import InputError
from hexaid.files.folders import bundled_scenarios
from hexaid.files.forms import with_text
from hexaid.files.library import library_of, own_cards
from hexaid.files.scenarios import as_shipped
from hexaid.game import questions
from hexaid.game.editing.forces import (
    with_card,
    with_changed_card,
    with_count,
    with_new_card,
    without_card,
)
from hexaid.game.editing.zones import with_own_edge
from hexaid.game.scenario import Scenario
from hexaid.game.withholding import secret_sides
from hexaid.model.abilities import split_ability
from hexaid.model.cards import Card, CardType
from hexaid.model.forces import Side

_BANKS = [("", "either"), *options("north", "south")]


class SideChooser(EditorPage):
    """A page that is about one side at a time."""

    chosen_side = ""

    @property
    def side_id(self) -> str:
        sides = self._known_sides
        return self.chosen_side if self.chosen_side in sides else next(iter(sides), "")

    @property
    def _known_sides(self) -> dict[str, Side]:
        """Those whose forces the viewer may know."""
        secret = secret_sides(self.view)
        return {k: side for k, side in self.scenario.sides.items() if k not in secret}

    def side_palette(self) -> Palette:
        swatches = [
            Swatch(
                k,
                f"{side.name}, {cost} points"
                if (cost := questions.points(self.view, k))
                else side.name,
            )
            for k, side in self._known_sides.items()
        ]
        return Palette(swatches, [self.side_id], lambda k: self.set(chosen_side=k), 2)


class ForcesPage(SideChooser):
    spec = EDITOR.tool("forces", "&Forces", "Ctrl+6", button="Forces")
    chosen_card = ""

    def why_closed(self) -> str | None:
        if self.view.mode == "play" and self.view.setting.unseen:
            return "Changing the forces could give them away. Take the referee's view."
        return None

    @property
    def _side(self) -> Side:
        return self.scenario.sides[self.side_id]

    @property
    def _card_id(self) -> str:
        units = self._side.units
        return self.chosen_card if self.chosen_card in units else next(iter(units), "")

    def blocks(self) -> list[Block]:
        if self.scenario.sides and not self.side_id:
            return [Text("The forces are secret. Take a side's view, or the referee's.")]
        if not self.side_id:
            return [Text("This scenario has no sides. Give it some in its file.")]
        field = self.fields(f"the {self._side.name}", self._side, self._with_side)
        has_cards = self.scenario.table_kind.has_unit_rules
        has_banks = self.scenario.board.has_banks
        return [
            self.side_palette(),
            *(
                [Buttons([Button("Add units from the library…", self._browse)])]
                if has_cards
                else []
            ),
            *(self._card_blocks(self._card_id) if self._card_id else ()),
            Form(
                [
                    FormField("Add a kind of unit", "", self._add, hint="its name, then Enter"),
                    field("The side's name", "name"),
                    field("As an adjective", "adjective"),
                    FormField("Its own edge", self._side.own_edge, self._face, options(*EDGES)),
                    *([field("It sets up on the bank", "bank", among=_BANKS)] * has_banks),
                ]
            ),
        ]

    def _card_blocks(self, card_id: str) -> Iterator[Block]:
        cards, counts = self.scenario.cards, self._side.units
        kinds = [(k, f"{count} × {cards[k].name}") for k, count in counts.items()]
        yield Chooser("Kind of unit", kinds, card_id, lambda k: self.set(chosen_card=k))
        card = cards[card_id]
        field = self.fields(card.name, card, partial(self._with_card, card_id))
        had = {split_ability(text)[0].lower() for text in card.abilities}
        lacking = [(name, name) for name in self.scenario.ability_names if name.lower() not in had]
        numbers = [
            field("Cost", "cost"),
            field("Speed", "speed"),
            field("Defence, front/rear", "defence"),
            field("Dice at soldiers", "at-soldiers"),
            field("Dice at vehicles", "at-vehicles"),
            field("Abilities", "abilities", hint="such as Transport, High Gear 2"),
            FormField("Add an ability", "", partial(self._enable, card_id), [("", "…"), *lacking]),
        ]
        words = [field("Notes", "notes"), field("Tags", "tags", hint="what the rules call it")]
        yield Form(
            [
                FormField("How many", str(counts[card_id]), partial(self._count, card_id)),
                field("Name", "name"),
                field("On its counter", "short"),
                field("Type", "type", among=options(*get_args(CardType))),
                *(numbers if self.scenario.table_kind.has_unit_rules else words),
            ]
        )
        yield Buttons([Button(f"Remove every {card.name}", partial(self._remove, card_id))])

    def _with_side(self, side: Side) -> Scenario:
        return self.scenario.replace(sides=self.scenario.sides | {self.side_id: side})

    def _face(self, edge: str) -> None:
        summary = f"the {self._side.name} have the {edge} edge"
        self.revise(summary, lambda: self._with_side(with_own_edge(self._side, edge)))

    def _with_card(self, card_id: str, card: Card) -> Scenario:
        return with_changed_card(self.scenario, card_id, card)

    def _count(self, card_id: str, text: str) -> None:
        def edit() -> Scenario:
            side = with_text(self._side, ("units", card_id), text.strip() or "0", "how many")
            return with_count(self.scenario, self.side_id, card_id, side.units[card_id])

        self.revise(f"{text.strip() or 0} × {self.scenario.cards[card_id].name}", edit)

    def _enable(self, card_id: str, ability: str) -> None:
        card = self.scenario.cards[card_id]
        abler = card.replace(abilities=(*card.abilities, ability))
        self.revise(f"{card.name} has {ability}", lambda: self._with_card(card_id, abler))

    def _browse(self) -> None:
        from hexaid.app.library.library_page import PickingPage  # No start should pay for it.

        self.session.turn_to_page(PickingPage(self.session, self._side.name, self._take))

    def _take(self, card: Card) -> bool:
        is_added = self.revise(
            f"one more {card.name}", lambda: with_card(self.scenario, self.side_id, card)
        )
        self.chosen_card = next((k for k in self._side.units if self.scenario.cards[k] == card), "")
        return is_added

    def _add(self, text: str) -> bool:
        if not (name := text.strip()):
            return False
        known = _card_called(name, self.scenario)
        like = known or self.scenario.cards.get(self._card_id)
        edit = partial(with_new_card, self.scenario, self.side_id, name, like)
        if not self.revise(f"a new unit, {name}", edit):
            return False
        self.set(chosen_card=next(reversed(self._side.units)))
        if not self.scenario.table_kind.has_unit_rules:
            self.session.tell(f"{name} is added. Check its type, and how many there are.")
        elif known:
            self.session.tell(f"It is a copy of the known card {known.name}.")
        else:
            origin = f"is a copy of {like.name}" if like else "has made-up numbers"
            self.session.tell(f"There is no card called {name}, so it {origin}. Correct it.")
        return True

    def _remove(self, card_id: str) -> None:
        summary = f"every {self.scenario.cards[card_id].name} removed"
        self.revise(summary, lambda: without_card(self.scenario, card_id))


def _card_called(name: str, scenario: Scenario) -> Card | None:
    """The card of that name in this scenario, in a bundled one for its table, or in the library."""
    bundled = map(as_shipped, bundled_scenarios().values())
    alike = (other for other in bundled if other.table_kind is scenario.table_kind)
    cards = (card for one in (scenario, *alike) for card in one.cards.values())
    found = next((card for card in cards if card.name.casefold() == name.casefold()), None)
    if not found and scenario.table_kind.has_unit_rules:
        with suppress(InputError):
            return library_of(own_cards()).find(name)
    return found
