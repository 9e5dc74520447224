"""Edits to the scenario of a game in progress."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexaid.board.photo import Image, Photo
from hexaid.errors import InputError
from hexaid.files.forms import text_at, with_text
from hexaid.files.saves import read_save, write_save
from hexaid.game import deployment, questions
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.checks.state import misfits
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.game.commands.revise import Revise
from hexaid.game.commands.set_up import BeginSetUp, ChooseOptions, DeployRest
from hexaid.game.commands.turns import NextPhase, NextTurn, SetStrict
from hexaid.game.editing import sheets
from hexaid.game.editing.forces import with_count, with_new_card, without_card
from hexaid.game.editing.problems import edit_problems
from hexaid.game.editing.sheets import wiped
from hexaid.game.editing.zones import painted, with_zone, with_zone_units, without_lost_hexes
from hexaid.game.engine import Done, apply
from hexaid.game.history import History
from hexaid.game.pending import InitiativeChoice
from tests.game.hex_game.random_player import random_command
from tests.tables import H, S, do, hexes, position, tractable


def revised(state, scenario):
    return do(state, Revise(scenario, "a test"))


def with_gap(scenario):
    stream = scenario.board.sides["stream"] - {S("0908/0909")}
    return scenario.replace(map=scenario.map.with_sides("stream", stream))


def test_the_bundled_scenario_has_no_snags():
    assert edit_problems(tractable()) == []


def test_a_gap_is_listed_at_both_its_ends_and_stops_play_until_it_is_mended():
    state = revised(position(), with_gap(tractable()))
    assert [(problem.side, problem.stops_play) for problem in edit_problems(state.scenario)] == [
        (S("0808/0909"), True),
        (S("0908/1009"), True),
    ]
    assert state.ground.cloud is None
    assert "the stream has a gap" in apply(state, NextTurn()).reason
    assert do(revised(state, tractable()), NextTurn()).time.turn == 2


def test_a_road_through_the_stream_is_only_a_warning():
    (problem,) = edit_problems(
        tractable().replace(map=tractable().map.with_sides("bridge", frozenset()))
    )
    assert (problem.side, problem.stops_play) == (S("0607/0608"), False)


def test_objectives_that_a_fold_hides_are_listed_and_can_be_removed():
    folded = sheets.with_placement(tractable(), 2, show="south")
    (problem,) = [problem for problem in edit_problems(folded) if problem.stops_play]
    assert "F37A" in problem.text
    lost = set(folded.objectives) - set(problem.mend(folded).objectives)
    assert [objective.hex for objective in lost] == ["F37A"]  # F36X is on the fold itself.


def test_units_and_dice_move_with_their_sheet_and_leave_with_it():
    state = position(density={"0404": 5})
    for unit, name in (("tiger", "0611"), ("nco", "0301")):
        state = do(state, PlaceUnit(unit, H(name)))
    unfolded = revised(state, sheets.with_placement(tractable(), 0, show="whole"))
    assert unfolded.units["tiger"].hex == unfolded.board.find("E47A") == H("0615")
    assert unfolded.ground.cloud.density == {H("0408"): 5}
    without_d = apply(
        state, Revise(sheets.with_placements(tractable(), tractable().map.sheets[1:]), "")
    )
    assert without_d.state.units["nco"].hex is None
    assert "1 of the units off the map" in without_d.log[-1].text


def test_a_second_of_a_kind_numbers_the_first_everywhere():
    state = do(
        do(position(), PlaceUnit("firefly", H("0301"))), ChooseOptions(["firefly-for-churchill"])
    )
    state = revised(state, with_count(tractable(), "canadian", "firefly", 2))
    assert [k for k in state.units if "firefly" in k] == ["firefly-1", "firefly-2", "firefly-3"]
    assert state.units["firefly-1"].hex == H("0301")
    zones = [deployment.zone_name(state, f"firefly-{n}").split(" of ")[0] for n in (1, 2, 3)]
    assert zones == ["west", "west", "on or east"]


def test_an_option_gives_up_the_last_of_a_kind_or_goes():
    def removed(count):
        option = with_count(tractable(), "canadian", "infantry", count).options.get(
            "vickers-for-two-infantry"
        )
        return option and option.remove

    assert [removed(n) for n in (9, 4, 1)] == [
        ("infantry-7", "infantry-8"),
        ("infantry-3", "infantry-4"),
        None,
    ]


def test_a_new_card_is_fielded_and_counts_in_the_points():
    scenario = with_new_card(tractable(), "german", "Königstiger 2", tractable().cards["tiger"])
    state = revised(position(), scenario)
    assert state.field.name("königstiger2") == "Königstiger 2"
    assert questions.points(state, "german") == 213 + tractable().cards["tiger"].cost


def test_a_painted_zone_is_where_its_units_set_up_and_keeps_to_its_bank():
    zone = tractable().sides["german"].zones[0]
    zone = painted(tractable(), "german", zone, hexes("0611 0612 0601"), erase=False)
    assert zone.hexes == ("E47A", "E48A")
    state = revised(position(), with_zone(tractable(), "german", 0, zone))
    assert deployment.zone(state, "tiger") == hexes("0611 0612")
    with pytest.raises(InputError, match="south bank"):
        painted(tractable(), "german", zone, hexes("0601"), erase=False)


def test_painting_a_zone_of_rows_adds_to_it():
    zone = painted(
        tractable(), "canadian", tractable().sides["canadian"].zones[-1], hexes("0505"), False
    )
    assert (len(zone.hexes), zone.rows) == (11 + 10 + 1, None)


def test_a_zone_that_loses_its_last_unit_does_not_become_everybodys():
    zones = tractable().sides["canadian"].zones
    scenario = with_zone_units(
        tractable(), "canadian", zones[0], [*zones[0].units, *zones[2].units]
    )
    side = scenario.sides["canadian"]
    assert (len(side.zones), side.zone_of("nco")) == (4, zones[-1])


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (("cost",), "lots", "it should be a number, not 'lots'"),
        (("speed",), "21", "less than or equal to 20"),
        (("at-soldiers",), "5", "too few numbers"),
        (("defence",), "5/4/3", "at most 2"),
        (("name",), " ", "cannot be empty"),
    ],
)
def test_a_form_refuses_what_a_file_would(path, text, cause):
    with pytest.raises(InputError, match=cause):
        with_text(tractable().cards["tiger"], path, text, "it")


def test_a_form_reads_and_shows_values_as_they_are_typed():
    card = with_text(tractable().cards["tiger"], ("at-soldiers",), " 9 / 4 / - ", "dice")
    assert (card.at_soldiers, text_at(card, ("at-soldiers",))) == ((9, 4, 0), "9/4/0")


def test_other_edge_depths_move_an_edge_that_is_already_rolled():
    smoke = with_text(tractable().parts["smoke"], ("edge-depths",), "1,1,1,1,4,4", "depths")
    state = revised(position(), tractable().replace(parts=tractable().parts | {"smoke": smoke}))
    assert [edge.depth for edge in state.smoke[2].edge.values()] == [4, 1, 1, 1, 4, 1, 1, 4, 1, 1]


def test_strict_play_allows_no_edit():
    assert "strict" in apply(do(position(), SetStrict(True)), Revise(tractable(), "")).reason


def random_edit(scenario, chance):
    card, index = chance.choice(list(scenario.kinds)), chance.randrange(len(scenario.map.sheets))
    retyped = scenario.cards[card].replace(type=chance.choice(["tracked", "soldier"]))
    return chance.choice(
        [
            lambda: with_count(scenario, scenario.kinds[card], card, chance.randrange(4)),
            lambda: without_card(scenario, card),
            lambda: with_new_card(scenario, scenario.kinds[card], "Tiger", None),
            lambda: scenario.replace(
                deck=scenario.deck.replace(cards=scenario.cards | {card: retyped})
            ),
            lambda: sheets.with_placement(scenario, index, upright=chance.choice("ax")),
            lambda: sheets.with_placement(scenario, index, show=chance.choice(["whole", "north"])),
            lambda: sheets.swapped(scenario, index, 0),
        ]
    )()


@pytest.mark.slow
@given(st.integers(0, 10_000))
def test_any_edits_in_mid_game_leave_a_sound_game_that_saves_and_goes_on(tmp_path, seed):
    chance, history = Random(seed), History(position(seed=seed))

    def give(command):
        if isinstance(outcome := apply(history.state, command, override=True), Done):
            history.record(outcome)
        return outcome

    for command in [BeginSetUp(), *[DeployRest(), NextPhase()] * 2]:
        give(command)
    for _ in range(4):
        scenario = without_lost_hexes(random_edit(history.state.scenario, chance))
        assert not list(scenario_problems(scenario, may_be_unfinished=True))
        assert isinstance(give(Revise(scenario, "")), Done)
        assert not list(misfits(history.state, None))
        for _ in range(0 if scenario.unfinished else 3):
            give(random_command(history.state, chance))
    write_save(tmp_path / "game.hexaid", history)
    assert read_save(tmp_path / "game.hexaid").history.state == history.state


def test_an_edit_leaves_the_initiative_choice_open_but_cannot_cut_off_the_turn():
    state = do(position(), NextTurn()).replace(pending=InitiativeChoice(winner="german"))
    assert revised(state, with_count(tractable(), "german", "tiger", 2)).pending == state.pending
    short = tractable().replace(clock=tractable().clock.replace(turns=1))
    assert "already turn 2" in apply(state, Revise(short, "")).reason


def test_an_unfinished_map_cannot_be_confirmed():
    assert "gap" in apply(revised(position(), with_gap(tractable())), ConfirmMap()).reason


def test_zones_that_go_by_the_road_miss_it():
    (problem,) = edit_problems(
        tractable().replace(map=tractable().map.with_sides("road", frozenset()))
    )
    assert "there is none" in problem.text


def test_a_wipe_reaches_only_the_sheets_that_have_a_photo():
    scenario, photo = tractable(), Photo.model_construct(file=Image("photo.png", b""))
    layout = scenario.map.edited(lambda s, _: s.replace(photo=photo) if s.letter == "E" else s)
    after = wiped(scenario.replace(map=layout))
    changed = [a.sheet.letter for a, b in zip(layout.sheets, after.sheets, strict=True) if a != b]
    assert changed == ["E"]
    assert not scenario.replace(map=after).board.sides["stream"]


def test_a_road_that_stops_on_both_banks_has_a_gap():
    layout, (bridge,) = tractable().map, tractable().board.sides["bridge"]
    cut = layout.with_sides("road", tractable().board.sides["road"] - {bridge})
    (problem,) = edit_problems(tractable().replace(map=cut.with_sides("bridge", frozenset())))
    assert (problem.text, problem.stops_play) == ("The road has a gap at E43A/E44A.", False)
