"""Setting up a standard game: two armies, their limits, a map, and who plays."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any, get_args

from hexaid.ai import solo
from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Form,
    FormField,
    MapPicture,
    Row,
    Rows,
    Text,
    Toggle,
)
from hexaid.app.counters import card_face
from hexaid.app.full_page import Column, FullPage
from hexaid.app.game_files import OPENABLE
from hexaid.app.library.army_page import ArmyPage, drawn_up, pasted_army, total_blocks
from hexaid.app.library.card_list import YEARS, summary
from hexaid.app.library.library_page import LibraryPage
from hexaid.app.library.shelf import Shelf
from hexaid.app.session import Session
from hexaid.dice.sources import fresh_seed
from hexaid.errors import InputError
from hexaid.files.army_texts import is_army
from hexaid.files.card_lists import LIST_SUFFIXES
from hexaid.files.library import StoredArmy
from hexaid.files.saves import Opened
from hexaid.files.sources import default_scenario, open_source
from hexaid.files.standard import STAND_IN, on_stand_in, stand_in_maps, standard_template
from hexaid.game.checks.zones import cramped_zones
from hexaid.game.scenario import Scenario
from hexaid.game.standard import standard_game
from hexaid.game.state import State
from hexaid.model.armies import FIRST_UNIT_LIMIT, SIDE_NAMES, Army, objections
from hexaid.model.cards import Card
from hexaid.model.library import card_key
from hexaid.model.nations import Alliance

_ON_THE_TABLE, _FROM_A_FILE = "table", "file"
_POINTS = (100, 200, 400)


class StandardGamePage(FullPage):
    title, manual_page = "Standard game", "playing#the-standard-game"

    def __init__(self, session: Session, begun: Callable[[], None]) -> None:
        self._session, self._begun, self._shelf = session, begun, Shelf(session)
        self.armies: dict[Alliance, Army] = {
            k: drawn_up(self._shelf, k) for k in get_args(Alliance)
        }
        self._drawn_up = dict(self.armies)
        """Those that the player has not touched, which follow any change of the limits."""
        in_hand = self._shelf.collection.in_hand
        self.armies |= {k: army.as_army(self._shelf.library) for k, army in in_hand.items()}
        self._has_smoke = False
        self._stand_ins = stand_in_maps()
        name = Random(fresh_seed()).choice(self._stand_ins)
        self._lay(name, on_stand_in(name))  # In case the corrections are broken.
        self._choose_map(name)

    def back(self) -> None:
        self._session.tell(None)
        self._session.turn_to_page(None)

    def buttons(self) -> list[Button]:
        return [Button("Card library…", self.open_library)]

    def open_library(self) -> None:
        self._session.turn_to_page(self._library())

    def columns(self) -> list[Column]:
        allied, axis = map(self._army_column, get_args(Alliance))
        return [allied, Column(list(self._game_blocks()), list(self._start_blocks()), 14), axis]

    def take_text(self, text: str) -> None:
        if not is_army(text):
            self._session.turn_to_page(page := self._library())
            page.take_text(text)
            return
        with self._session.telling():
            army, lack = pasted_army(self._shelf, text, "allied")
            self._keep(army)
            self._session.tell(lack)

    def take_file(self, name: str) -> None:
        if name.lower().endswith(LIST_SUFFIXES):
            self._session.turn_to_page(page := self._library())
            page.take_file(name)
        else:
            self._open_map(name)

    # The armies

    def _library(self) -> LibraryPage:
        return LibraryPage(self._session, self._shelf)

    def _army(self, alliance: Alliance) -> Army:
        """With its cards as the library has them now."""
        army, cards = self.armies[alliance], self._shelf.library.cards
        return army._replace(cards=tuple(cards.get(card_key(card), card) for card in army.cards))

    def _army_column(self, alliance: Alliance) -> Column:
        army = self._army(alliance)
        change = partial(self._build, alliance)
        own = self._shelf.collection.in_hand.get(alliance)
        is_set_aside = own and self.armies[alliance] is self._drawn_up[alliance]
        back = Button("Back to your own army", partial(self._take_back, alliance), is_link=True)
        top = [
            Text(army.name or f"The {SIDE_NAMES[alliance][1]} army", "heading"),
            *total_blocks(army, self._shelf.collection.limits),
            Buttons(
                [
                    Button("Change it…", change),
                    Button("Draw up another", partial(self._draw_up, alliance)),
                ]
            ),
            *([Buttons([back])] if is_set_aside else []),
        ]
        rows = [
            Row(f"{n} × {card.name}", summary(card), counter=card_face(card))
            for card, n in army.counts
        ]
        return Column([Rows(rows, lambda at: change(army.counts[at][0]))], top)

    def _build(self, alliance: Alliance, card: Card | None = None) -> None:
        page = ArmyPage(self._session, self._shelf, self._army(alliance), self._keep)
        self._session.turn_to_page(page)
        if card:
            page.pick(card)

    def _keep(self, army: Army) -> None:
        self.armies[army.alliance], own = army, {army.alliance: StoredArmy.of(army)}
        self._shelf.update(lambda now: now.replace(in_hand=now.in_hand | own))

    def _take_back(self, alliance: Alliance) -> None:
        stored = self._shelf.collection.in_hand[alliance]
        self.armies[alliance] = stored.as_army(self._shelf.library)
        self._session.tell(None)

    def _draw_up(self, alliance: Alliance) -> None:
        self.armies[alliance] = self._drawn_up[alliance] = drawn_up(self._shelf, alliance)
        self._session.tell(None)

    def _limit(self, **changes: Any) -> None:
        is_stored = self._shelf.update(
            lambda now: now.replace(limits=now.limits.replace(**changes))
        )
        notice = None if is_stored else self._session.notice
        for alliance in [k for k, army in self.armies.items() if army is self._drawn_up[k]]:
            self._draw_up(alliance)
        self._session.tell(notice and notice.text)

    # The map and the limits

    def _game_blocks(self) -> Iterator[Block]:
        limits, board = self._shelf.collection.limits, self._ground.board
        maps = [
            (name, f"{name.removeprefix(STAND_IN).title()} (a stand-in)")
            for name in self._stand_ins
        ]
        if self._session.table == "hexes":
            maps.append((_ON_THE_TABLE, "The map of the open game"))
        maps.append((_FROM_A_FILE, "A scenario's or a sheet's…"))
        points = [(str(n), str(n)) for n in sorted({*_POINTS, limits.points})]
        yield MapPicture(self._preview)
        yield Form(
            [
                FormField("Map", self._map, self._choose_map, maps),
                FormField(
                    "Points", str(limits.points), lambda n: self._limit(points=int(n)), points
                ),
                FormField(
                    "Year", str(limits.year or ""), lambda n: self._limit(year=int(n or 0)), YEARS
                ),
            ]
        )
        yield Toggle(
            "Only nations that fought together",
            limits.by_nation,
            lambda on: self._limit(by_nation=on),
        )
        text = f"{FIRST_UNIT_LIMIT} units at most, as in the first rules"
        yield Toggle(text, limits.by_number, lambda on: self._limit(by_number=on))
        if board.has_banks:
            yield Toggle("Tractable's smoke, north of the stream", self._has_smoke, self._set_smoke)

    def _choose_map(self, name: str) -> None:
        session = self._session
        with session.telling():
            if name == _FROM_A_FILE:
                session.desktop.choose_file("A map", "documents", OPENABLE, self._open_map)
            else:
                is_own = name == _ON_THE_TABLE
                self._lay(
                    name,
                    session.game.state.scenario if is_own else on_stand_in(name, corrected=True),
                )
            session.tell(None)

    def _open_map(self, name: str) -> None:
        with self._session.telling():
            self._lay(_FROM_A_FILE, open_source(name, 0).history.state.scenario)
            self._session.tell(None)

    def _lay(self, name: str, ground: Scenario) -> None:
        bare = standard_game(standard_template(), (), ground)
        self._map, self._ground = name, ground
        self._preview = State.new(bare, 0).replace(mode="set-up").view()

    def _set_smoke(self, is_on: bool) -> None:
        self._has_smoke = is_on
        self._session.tell(None)

    # Starting

    def _start_blocks(self) -> Iterator[Block]:
        yield Text("Hold the objective as turn 7 ends, or any later turn.", "heading")
        yield Text("Pick a side, and the computer plays the other.", "quiet")
        yield Buttons(
            [
                Button("Play the Allies", partial(self._begin, ["axis"]), True),
                Button("Play the Axis", partial(self._begin, ["allied"]), True),
                Button("Two players", partial(self._begin, [])),
            ]
        )

    def _begin(self, computer: list[str]) -> None:
        with self._session.telling():
            armies = list(map(self._army, self.armies))
            for army in armies:
                reasons = objections(army, self._shelf.collection.limits)
                if not any(not card.is_obstacle for card in army.cards):
                    reasons = iter(["it has no units"])
                for reason in reasons:
                    raise InputError(
                        f"the {SIDE_NAMES[army.alliance][1]} army cannot play: {reason}"
                    )
            smoky = default_scenario() if self._has_smoke else None
            fresh = State.new(
                standard_game(standard_template(), armies, self._ground, smoky), fresh_seed()
            )
            for cause in cramped_zones(fresh.scenario, fresh.units, fresh.rulings):
                raise InputError(cause)
            history = solo.new_game(fresh, computer, ())
            is_usual = self._map in self._stand_ins
            self._session.open_game(Opened(history, is_on_usual_map=is_usual), self._begun)
