"""Making a scenario in the editor, with no Qt and no YAML."""

import pytest

from hexaid.app.blocks import Bars, Form, Gap, Note, Sentence
from hexaid.board.areas import hexes_of
from hexaid.files.sources import open_source
from hexaid.game.commands.set_up import DeployRest
from tests.app.plain import PlainPlayer


class Designer(PlainPlayer):
    def begin(self, **answers):
        self.app.open_new_scenario()
        self.swatch("open")
        for label, text in answers.items():
            self.fill(label.replace("_", " "), text)
        self.push("Begin")

    def add(self, title):
        self.push("Add a rule")
        self.open(title)

    def open(self, title):
        notes = (block for block in self.blocks if isinstance(block, Note))
        next(note for note in notes if note.lead.startswith(title)).buttons[0].press()

    def put(self, text, value):
        sentences = (block for block in self.blocks if isinstance(block, Sentence))
        gap = next(p for s in sentences for p in s.pieces if isinstance(p, Gap) and p.text == text)
        gap.fill(next((key for key, words in gap.options if words == value), value))

    def at(self, spot):
        return self.view.board.find(spot)

    @property
    def said(self):
        return [block.text for block in self.blocks if getattr(block, "look", "") == "warning"]


@pytest.fixture
def designer():
    found = Designer()
    found.begin(One_side="Raiders", The_other_side="Guards")
    found.press("Ctrl+0")
    return found


@pytest.mark.parametrize(
    ("unit", "width", "depth"),
    [("feet", "6", "4"), ("inches", "72", "48"), ("centimetres", "183", "122,0")],
)
def test_a_table_is_as_large_as_it_is_asked_to_be(unit, width, depth):
    (designer := Designer()).begin(Those_are_in=unit, West_to_east=width, North_to_south=depth)
    board = designer.view.board
    assert board.inches(max(hex_.centre for hex_ in board.terrain)) == pytest.approx(
        (72, 48), abs=0.6
    )
    assert (list(designer.view.scenario.sides), designer.app.is_editing) == (
        ["reds", "blues"],
        True,
    )


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"West_to_east": "wide"}, "is not a size"),
        ({"West_to_east": "600"}, "1 to 40 feet"),
        ({"One_side": "blues"}, "a name of its own"),
        ({"Turns": "0"}, "number of turns"),
    ],
)
def test_a_wrong_answer_is_kept_and_explained(answers, cause):
    (designer := Designer()).begin(**answers)
    assert cause in designer.notice
    assert designer.session.page


def test_reinforcements_are_diced_for_and_enter_at_an_edge_with_their_odds_on_show(designer):
    designer.add("Reinforcements that are diced")
    assert designer.said == ["The entry point has still to be drawn."]
    designer.push("East")
    assert "The east edge" in designer.answer
    designer.push("Done")
    designer.put("5+", "4+")
    [bars] = [block for block in designer.blocks if isinstance(block, Bars)]
    assert [bar[:2] for bar in bars.bars[:2]] == [("Turn 3", 0.5), ("Turn 4", 0.25)]
    scenario = designer.view.scenario
    hexes = hexes_of(scenario.areas[scenario.parts["relief"].enter[0].area], scenario.board)
    assert (designer.at("71E 24S") in hexes, designer.at("66E 24S") in hexes) == (True, False)


def test_a_refused_value_is_explained_under_its_sentence_and_changes_nothing(designer):
    designer.add("A roll each")
    before = designer.view.scenario
    designer.put("3", "soon")
    at = next(at for at, block in enumerate(designer.blocks) if isinstance(block, Sentence))
    assert designer.blocks[at + 1].text == "Not changed: That must be a whole number."
    assert designer.view.scenario == before


def test_an_area_is_dragged_out_held_and_won_by_in_a_trial_that_leaves_the_draft_alone(designer):
    designer.add("Victory by holding")
    designer.drag(designer.at("2E 20S"), designer.at("8E 28S"))
    designer.switch("The Raiders set up here")
    designer.push("Done")
    designer.app.tool.escape()
    designer.push("Draw a new area")
    designer.push("East")
    designer.switch("The Guards set up here")
    draft = designer.session.game.state
    designer.app.try_draft()
    for _ in range(4):
        designer.press("N")
    assert designer.view.mode == "over"
    designer.app.coach.leave()
    assert (designer.session.history.state, designer.app.tool.spec.name) == (draft, "rules")


def test_a_trial_starts_from_any_turn(designer):
    designer.app.try_draft()
    [form] = [block for block in designer.app.coach.blocks() if isinstance(block, Form)]
    form.fields[0].commit("5")
    assert (designer.view.mode, designer.view.time.turn) == ("play", 5)


def test_an_objective_is_placed_by_a_click():
    designer = Designer()
    designer.press("Ctrl+0")
    designer.open("Victory points")
    designer.put("E47A", "")
    designer.click(designer.at("E46A"))
    assert designer.view.scenario.objectives[0].hex == "E46A"


def test_an_undo_that_takes_the_open_rule_away_goes_back_to_the_list(designer):
    designer.add("Victory by holding")
    designer.press("Ctrl+Z")
    assert "Special rules" in designer.answer


def test_units_that_are_already_there_follow_a_new_secret_or_a_new_rule(designer):
    designer.session.do(DeployRest())
    designer.add("Units that wake")
    designer.app.tool.escape()
    sentences = [block for block in designer.blocks if isinstance(block, Sentence)]
    next(s for s in sentences if s.pieces[0] == "The Guards").pieces[2].fill("unseen")
    state = designer.session.game.state
    assert {unit.side for unit in state.view("raiders").units.values()} == {"raiders"}
    assert {(u.side, u.marks) for u in state.units.values()} == {
        ("raiders", ()),
        ("guards", ("unready",)),
    }


def test_a_new_kind_of_unit_sleeps_with_its_side_and_takes_no_others_tags(designer):
    designer.add("Units that wake")
    designer.press("Ctrl+6")
    designer.swatch("guards")
    designer.fill("Tags", "left-wing")
    designer.fill("Add a kind of unit", "Bazooka")
    designer.fill("Name", "Mortar")
    card = designer.view.scenario.cards["bazooka"]
    assert (card.marked, card.tags, card.notes, card.short) == (("unready",), (), "", "Mortar")


def test_a_click_near_a_roads_crossing_puts_the_bridge_there(designer):
    designer.press("Ctrl+2")
    for feature, start, end in (("stream", "36E 2S", "37E 46S"), ("road", "2E 24S", "70E 24S")):
        designer.swatch(feature)
        designer.drag(designer.at(start), designer.at(end))
    designer.swatch("bridge")
    designer.click(designer.at("35E 25S"))
    sides = designer.view.board.sides
    assert [side in sides["road"] for side in sides["bridge"]] == [True]


def test_no_list_offers_an_area_that_only_the_enemy_knows_of():
    def offered(side):
        designer = Designer(open_source("thiersville", 0))
        designer.session.look_as(side)
        designer.press("Ctrl+0")
        designer.open("Deep snow")
        return "middle road" in str(designer.blocks)

    assert [offered("american"), offered("german")] == [True, False]
