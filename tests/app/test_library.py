"""The card library, the army builder and the standard game's page, with no Qt."""

import pytest

from hexaid.ai.computer.player import Computer
from hexaid.ai.match import play_out
from hexaid.app.blocks import CardForm, Chart, Rows, Search
from hexaid.files import library
from hexaid.game import permissions, questions
from hexaid.game.commands.set_up import DeployRest
from tests.app.plain import PlainPlayer
from tests.cards import written
from tests.model.test_armies import army


class Collector(PlainPlayer):
    def of_kind(self, kind):
        return [block for block in self.blocks if isinstance(block, kind)]

    def pick(self, words):
        self.of_kind(Search)[0].typed(words)
        self.of_kind(Rows)[0].pick(0)

    def build(self, alliance, *names):
        """On the standard game's page: make an army of these cards."""
        self.app.take_text(
            "\n".join((f"{alliance} army, 0 of 100 points", *(f"1 x {n}" for n in names)))
        )

    @property
    def forces(self):
        return sorted(self.view.field.name(k) for k in self.view.units)


@pytest.fixture
def player():
    return Collector()


def test_pasted_cells_are_imported_at_once_and_can_be_found(player):
    player.press("Ctrl+L")
    player.app.take_text(written(separator="\t"))
    assert "5 cards imported" in player.answer
    assert "does not know Zeal (1)" in player.answer
    player.pick("wasp")
    assert player.session.page.chosen.name == 'The "Wasp"'


def test_a_dropped_list_with_a_strange_heading_is_asked_about_first(player, tmp_path):
    (path := tmp_path / "mine.csv").write_text(written().replace("Cost", "Worth"), "utf-8")
    player.app.take_file(str(path))
    assert ("No column holds the cost" in player.answer, library.own_cards().cards) == (True, ())
    player.fill("Worth, as “4.5”", "cost")
    player.session.page.columns()[1].blocks[2].buttons[0].press()
    assert len(library.own_cards().cards) == 5


def test_a_long_list_shows_its_first_cards_and_the_rest_when_asked(player):
    player.press("Ctrl+L")
    player.push("And 33 more cards")
    assert len(player.of_kind(Rows)[0].rows) == len(library.bundled_cards())


def type_in(player, **cells):
    player.push("Type in a card")
    for cell, text in cells.items():
        player.of_kind(CardForm)[0].typed(cell.replace("_", "-"), text)
    player.push("Save (Enter)")


def test_a_card_with_a_slip_stays_on_the_form(player):
    player.press("Ctrl+L")
    type_in(player, name="Levy", cost="two", speed="1", defence="3")
    assert "cost must be" in player.notice
    assert player.of_kind(CardForm)[0].cells["name"] == "Levy"


def test_a_half_typed_card_outlasts_a_look_at_another(player):
    player.press("Ctrl+L")
    type_in(player, name="Levy")
    player.session.page.back()
    player.pick("tiger i")
    player.push("Type in a card")
    assert player.of_kind(CardForm)[0].cells["name"] == "Levy"


def test_an_ability_of_ones_own_is_written_and_goes_into_the_game_with_its_card(player):
    player.press("Ctrl+L")
    type_in(
        player,
        name="Levy",
        cost="2",
        speed="1",
        defence="3",
        soldiers_short="5",
        abilities="Zeal 2",
    )
    player.push("Say what Zeal does")
    player.fill("When", "in-town")
    player.push("Save")
    player.press("Ctrl+G")
    player.build("Allied", "Levy")
    player.push("Two players")
    scenario = player.view.scenario  # The other army is drawn by lot, and may have a Levy too.
    [levy] = [scenario.cards[card] for card in scenario.sides["allied"].units]
    assert [(e.amount, e.clause.when) for e in levy.effects["dice"]] == [(2, ("in-town",))]


def test_two_cards_give_a_chart_each_way(player):
    player.press("Ctrl+L")
    player.pick("bazooka")
    player.push("Compare others with")
    player.pick("mauser")
    there, back = player.of_kind(Chart)
    assert [column.shares[:1] for column in there.columns[:3]] == [[1 / 16], [1 / 16], ()]
    assert [bool(column.shares) for column in back.columns] == [True] * 5 + [False] * 4


def test_two_gestures_start_a_game_against_the_computer(player):
    player.press("Ctrl+G")
    player.push("Play the Allies")
    player.let_the_computer_play()
    assert (player.session.page, player.session.history.computer) == (None, {"axis"})
    assert (player.view.mode, questions.to_move(player.view)) == ("set-up", "allied")


def open_builder(player):
    player.press("Ctrl+G")
    player.session.page.columns()[0].top[2].buttons[0].press()


def test_an_army_is_built_saved_posted_and_kept_for_the_next_visit(player):
    open_builder(player)
    player.push("Clear")
    player.pick("hellcat")
    player.push("Add it")
    player.pick("t-34")
    assert "24 of 100 points" in player.answer
    assert "USSR may not serve with US." in player.answer
    player.fill("Its name", "Cats")
    player.push("Save")
    player.push("Copy as text")
    assert (
        player.desktop.clipboard
        == "Cats: Allied army, 24 of 100 points\n1 x M18 Hellcat (US): 24\n"
    )
    player.push("Draw one up")
    player.fill("Open a saved army", "Cats")

    (later := Collector()).press("Ctrl+G")
    later.build("Axis", "Tiger I")
    later.push("Two players")
    assert later.forces == ["M18 Hellcat", "Tiger I"]


def test_an_army_is_drawn_up_from_the_cards_that_are_owned(player):
    open_builder(player)
    for name in ("garand", "cromwell"):
        player.pick(name)
        player.switch("I own this")
    player.push("Draw one up")
    assert {card.name for card in player.session.page.army.cards} == {
        "M1 Garand Rifle",
        "Cromwell IV",
    }


def test_an_army_that_breaks_a_limit_cannot_play(player):
    player.press("Ctrl+G")
    player.build("Allied", "M18 Hellcat")
    player.fill("Year", "1942")
    player.push("Two players")
    assert "M18 Hellcat is of 1944, and the year is 1942" in player.notice


def test_the_open_games_map_serves_with_its_smoke(player):
    player.press("Ctrl+G")
    player.fill("Map", "table")
    player.switch("Tractable's smoke")
    player.push("Two players")
    assert (player.view.scenario.title, player.view.smoke_stage) == ("Standard game", "full")


@pytest.mark.slow
def test_suggestions_play_a_whole_game_with_aircraft_and_paratroopers_on_screen(player):
    player.press("Ctrl+G")
    player.build(
        "Allied", "Hawker Typhoon", '"Screaming Eagle" Paratroopers', "Cromwell IV", "Barbed Wire"
    )
    player.build("Axis", "JU-87 Stuka", "20mm FlaK 38", "Mauser Kar 98k", "Minefield")
    player.push("Two players")
    players = {side: Computer(0) for side in ("allied", "axis")}
    for action, _ in play_out(player.session.history.state, players):
        player.session.record(action)
        for unit in permissions.yet_to_act(player.view)[:2]:
            player.app.pick_unit(unit)
            assert player.screen.answer
    assert player.view.mode == "over"


def test_the_rest_brings_on_heroes_and_paratroopers_and_a_decided_game_stays_so(player):
    rifle = army("Bazooka").cards[0]
    library.add_cards([rifle.replace(name="Sergeant", abilities=("U.S. Hero",))])
    player.press("Ctrl+G")
    player.build("Allied", "Bazooka", "Sergeant", '"Screaming Eagle" Paratroopers')
    player.build("Axis", "20mm FlaK 38")
    player.push("Two players")
    for _ in range(150):
        if (
            player.view.mode == "set-up"
            and not player.view.pending
            and permissions.yet_to_act(player.view)
        ):
            player.session.do(DeployRest())
        elif player.view.pending:
            player.press("H" if player.view.pending.kind == "defence" else "1")
        elif player.view.acting_side == "allied" and player.view.field.phase == "movement":
            player.press("Shift+M")
        player.press("N")
    arrivals = [line.text for line in player.session.history.log() if " arrives in " in line.text]
    assert {"Hero", "Paratrooper"} <= {text.partition(":")[0] for text in arrivals}
    assert (player.view.mode, player.view.time.turn) == ("over", 7)
