from collections import Counter

import pytest

from hexaid.board.areas import middle_of
from hexaid.game import deployment, questions, words
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.set_up import Deploy
from hexaid.game.commands.turns import LeaveOnTable, NextPhase
from hexaid.game.withholding import passed_on
from hexaid.game.words.aid_words import aid_sections
from tests.game.open_table.games import (
    allowed,
    begun,
    buttons,
    called,
    chances,
    holds,
    inches,
    marked,
    moved,
    new,
    panel,
    paved,
    placed,
    play,
    refused,
    shift,
    sight,
    switched,
    told,
    until,
)

NEXT, SQUAD, RALLY = NextPhase(), "smg-squad", Press("snow", "rally smg-squad")
EDGE, FIELD, WOOD = "46E 4S", "44E 3.5S", "42E 3.5S"
OPEN, COVER = Press("spot-open", "roll"), Press("spot-cover", "roll")


def start():
    return begun("thiersville")


def at_the_edge():
    return moved(start(), SQUAD, EDGE)


def by_the_wood():
    """In a field that has turned out to be clear."""
    return moved(at_the_edge(), SQUAD, FIELD, 4)


def snowbound():
    return moved(by_the_wood(), SQUAD, WOOD, 3)


def is_pinned(state, unit=SQUAD):
    return "snowbound" in state.units[unit].marks


def dice(total):
    return total // 2, total - total // 2


def failed(times):
    """The German initiative after so many rolls for the M10s."""
    state = start()
    for _ in range(times):
        state = play(play(state, NEXT, 3, 4), NEXT)
    return state


def test_the_americans_set_up_unseen_on_the_left_and_the_germans_enter_from_the_right():
    fresh, state = new("thiersville"), start()
    assert "05:30 on 16 December 1944" in fresh.scenario.subtitle
    assert max(inches(fresh, hex_)[0] for hex_ in deployment.zone(fresh, "sniper")) <= 30.5
    assert (state.acting_side, state.view("german").masks) == ("german", ())
    assert {unit.side for unit in state.view("german").units.values()} == {"german"}
    assert "the right edge" in refused(state, shift(state, SQUAD, "40E 19S"))
    assert at_the_edge().units[SQUAD].in_play


def test_a_german_is_spotted_on_four_in_the_open_and_five_in_cover():
    for roll, needs in ((OPEN, 4), (COVER, 5)):
        spotted = [face for face in range(1, 7) if holds(play(start(), roll, face), "alarm")]
        assert spotted == list(range(needs, 7))


def watched_from(spot):
    """The sniper is there, and every other American is lost. The snow is plotted elsewhere."""
    state = play(at_the_edge(), Press("snow", "plot south-wood"))
    others = (unit for unit in called(state, "american") if unit != "sniper")
    return placed(marked(state, "destroyed", *others), spot, "sniper")


def asked(state, side="referee"):
    return [text.partition(":")[0] for text in questions.due(state.view(side))]


def test_a_move_into_view_asks_for_the_right_spotting_roll_until_that_is_made():
    state = placed(watched_from("36E 18S"), "46E 18S", SQUAD)
    in_the_open = moved(state, SQUAD, "44E 18S")
    assert asked(in_the_open) == ["Spot in the open"]
    spot = state.board.label(in_the_open.units[SQUAD].hex)
    assert f"Sniper can see {spot}. 4+ spotted" in panel(in_the_open)
    assert not asked(play(in_the_open, OPEN, 1))
    in_the_scrub = moved(placed(state, "41E 13S", SQUAD), SQUAD, "39E 13S")
    assert asked(in_the_scrub) == ["Spot in cover"]


def test_a_move_is_seen_on_its_way_and_not_behind_a_wood():
    state = placed(watched_from("30E 4S"), "47E 3S", SQUAD)
    assert not asked(moved(state, SQUAD, "47E 5S"))
    state = placed(watched_from("36E 18S"), "46E 16S", SQUAD)
    assert asked(moved(state, SQUAD, "38E 4S")) == ["Spot in the open"]


def test_the_asking_tells_the_germans_nothing_of_a_hidden_watcher():
    state = moved(placed(watched_from("36E 18S"), "46E 18S", SQUAD), SQUAD, "44E 18S")
    assert [bool(asked(state, side)) for side in ("american", "german", None)] == [1, 0, 0]
    assert "can see" not in panel(state, "german")


def test_stands_that_are_brought_on_in_view_ask_for_a_roll():
    assert asked(play(watched_from("36E 18S"), Press("attack", "bring"))) == ["Spot in the open"]


def test_a_scrap_of_a_field_that_the_road_cuts_off_is_not_that_field():
    state = placed(at_the_edge(), "45.5E 18S", SQUAD)
    assert "north-east field" in told(state, shift(state, SQUAD, "33.5E 18S"), 6).lower()


def test_no_spotting_roll_is_asked_for_once_surprise_is_lost():
    state = moved(placed(watched_from("36E 18S"), "46E 18S", SQUAD), SQUAD, "44E 18S")
    assert not asked(play(state, Press("alarm", "fire")))


def test_there_is_one_try_for_a_move_or_by_the_switch_one_for_each_watcher():
    thrice = Press("spot-open", "roll 3")
    assert ("spot-open", "roll 3") not in buttons(start())
    assert "once at a time" in refused(start(), thrice)
    state = switched(start(), "spot-tries", "per-stand")
    assert ("spot-open", "roll 3") in buttons(state)
    assert not holds(play(state, thrice, 1, 2, 3), "alarm")
    assert holds(play(state, thrice, 1, 4), "alarm")


def test_unspotted_germans_move_on_and_a_spot_ends_surprise_without_showing_the_spotter():
    state = moved(play(at_the_edge(), OPEN, 3), SQUAD, "46E 8S")
    assert "Surprise holds" in panel(state)
    assert "do not act" in refused(state, shift(state, "sniper", "2E 2S"))
    assert "may use reaction fire" in told(state, OPEN, 4)
    state = play(state, OPEN, 4)
    assert "Surprise holds" not in panel(state)
    assert all(state.units[unit].hidden for unit in called(state, "american"))
    assert allowed(state, shift(state, "sniper", "2E 2S"))


def test_armour_that_moves_on_the_table_ends_surprise_at_once():
    assert not holds(play(start(), Press("attack", "bring")), "alarm")
    assert holds(moved(start(), "stug-1", EDGE), "alarm")
    assert holds(play(start(), Press("panzers", "bring")), "alarm")


def test_german_fire_or_passing_ends_surprise():
    assert holds(play(start(), Press("alarm", "fire")), "alarm")
    assert holds(play(start(), NEXT, 3, 4), "alarm")


def test_snow_is_deep_on_one_to_three():
    deep = [face for face in range(1, 7) if is_pinned(moved(by_the_wood(), SQUAD, WOOD, face))]
    assert deep == [1, 2, 3]


def test_snow_is_rolled_for_in_open_ground_that_is_only_crossed():
    state = moved(start(), SQUAD, "46E 17S")
    state = moved(state, SQUAD, "30E 15S", 4, 4)
    assert state.parts["snow"].known == {"north-east-field": False, "north-field": False}


def test_a_referee_s_plot_takes_the_place_of_the_rolls():
    assert is_pinned(moved(play(at_the_edge(), Press("snow", "plot north-wood")), SQUAD, WOOD))
    assert not is_pinned(moved(play(at_the_edge(), Press("snow", "plot scrub")), SQUAD, WOOD))


def test_there_is_never_snow_in_a_structure():
    state = moved(placed(start(), "24E 10.5S", SQUAD), SQUAD, "28E 11S")
    assert state.parts["snow"].known == {}


def test_a_unit_in_deep_snow_goes_to_the_middle_and_rallies_from_its_next_initiative():
    state = snowbound()
    assert state.units[SQUAD].hex == middle_of(state.setting.area("north-wood"))
    assert state.acting_side == "german"
    assert "must rally first" in refused(state, shift(state, SQUAD, EDGE))
    assert "cannot rally" in refused(state, RALLY)
    state = play(state, NEXT, 3, 4)
    assert "cannot rally" in refused(state, RALLY)
    state = play(state, NEXT)
    assert "may rally now, at +2" in panel(state)
    assert not is_pinned(moved(play(state, RALLY), SQUAD, "40E 4S"))


def test_snow_is_rolled_at_every_entry_or_by_the_switch_remembered():
    state = moved(moved(snowbound(), "german-hmg-1", EDGE), "german-hmg-1", FIELD, 4)
    assert not is_pinned(moved(state, "german-hmg-1", WOOD, 4), "german-hmg-1")
    state = switched(state, "snow-rolls", "remember")
    assert is_pinned(moved(state, "german-hmg-1", WOOD), "german-hmg-1")


@pytest.mark.parametrize(
    ("start", "end"),
    [("20E 34.5S", "22E 31S"), ("21.5E 32S", "22E 31S"), ("9.5E 8S", "13E 14S")],
    ids=["across a road", "off a road", "from road to road"],
)
def test_every_entry_into_deep_snow_pins(start, end):
    state = placed(begun("thiersville"), start, SQUAD)
    assert is_pinned(moved(state, SQUAD, end, 1))


def test_the_americans_learn_of_the_germans_as_they_appear():
    state = begun("thiersville")
    assert not any(unit.side == "german" for unit in state.view("american").units.values())
    for entered in (moved(state, SQUAD, EDGE), placed(state, EDGE, SQUAD)):
        seen = entered.view("american").units
        assert [k for k, unit in seen.items() if unit.side == "german"] == [SQUAD]


@pytest.mark.parametrize(("side", "word"), [("german", "M10"), ("american", "German armour")])
def test_each_side_is_briefed_apart(side, word):
    state = begun("thiersville")

    def all_told(viewer):
        view = state.view(viewer)
        return str([panel(state, viewer), aid_sections(view), passed_on(view).scenario])

    assert word not in all_told(side)
    assert word in all_told("referee")


def test_no_winner_is_named_while_the_defenders_are_only_on_the_table():
    state = play(new("thiersville"), LeaveOnTable())
    state = placed(play(state, NextPhase()) if state.mode == "set-up" else state, "14E 18S", SQUAD)
    assert state.mode == "play"
    assert "is it so?" in panel(state)
    assert "win." not in words.result(state.view("referee"))
    assert words.result(play(state, Press("cleared", "fire")).view()) == "The Germans win."


def test_roads_are_clear_or_by_the_switch_as_deep_as_the_field():
    state = moved(start(), SQUAD, "4723")
    assert not is_pinned(moved(state, SQUAD, "4022"))
    assert is_pinned(moved(switched(state, "snow-roads", "deep"), SQUAD, "4022", 1))


def test_to_step_off_a_clear_road_is_to_enter_the_field():
    state = moved(moved(moved(start(), SQUAD, "4723"), SQUAD, "4022"), SQUAD, "4024", 1)
    assert is_pinned(state)
    assert state.units[SQUAD].hex not in paved(state)


def test_snow_catches_vehicles_but_not_a_unit_that_sets_up_in_it():
    assert is_pinned(moved(moved(start(), "stug-1", EDGE), "stug-1", WOOD, 1), "stug-1")
    state = play(new("thiersville"), Press("snow", "plot south-wood"))
    state = play(play(state, Deploy("sniper", state.board.find("14E 32S"))), NEXT)
    assert not is_pinned(state, "sniper")


@pytest.mark.parametrize("tries", range(5))
def test_the_roll_for_the_m10s_widens_by_one_at_each_end(tries):
    state = failed(tries)
    wins = [n for n in range(2, 13) if holds(play(state, NEXT, *dice(n)), "m10-roll")]
    assert wins == [*range(2, 3 + tries), *range(12 - tries, 13)]


def test_the_sixth_try_for_the_m10s_is_automatic():
    assert holds(play(failed(5), NEXT), "m10-roll")


@pytest.mark.parametrize("face", range(1, 7))
def test_three_m10s_come_by_one_diced_road_on_the_next_american_initiative(face):
    state = play(play(start(), NEXT, 6, 6), NEXT)
    assert "not arrived" in refused(state, shift(state, "m10-1", "0E 18S"))
    state = play(state, NEXT, face)
    assert ("m10s", "bring") in buttons(state, "american")
    assert "M10" not in panel(state, "german")
    assert "has been rolled" in refused(state, Press("m10-road", "roll"))
    state = play(state, Press("m10s", "bring"))
    road = state.setting.area(("north-road", "middle-road", "south-road")[(face - 1) // 2])
    assert [state.units[unit].hex in road for unit in called(state, "m10")] == [True] * 3
    assert road & paved(state)


def forces(side):
    state = start()
    cards = (state.field.card(unit) for unit in called(state, side))
    return Counter(
        (card.short, card.notes.split(".")[0].split()[:1] == ["Green"]) for card in cards
    )


def test_the_americans_have_twenty_two_stands_and_three_m10s():
    assert {short: n for (short, _), n in forces("american").items()} == {
        "Capt": 1, "Lt": 3, "GI": 9, "Eng Lt": 1, "Eng": 3, "HMG": 1,
        "Sniper": 1, "Bazooka": 1, "57mm": 1,
        "FO": 1, "M10-": 3,
    }  # fmt: skip
    assert [short for short, is_green in forces("american") if is_green] == ["GI"]
    assert sum(unit.in_play for unit in start().units.values()) == 22


def test_us_leaders_help_morale_only():
    cards = start().scenario.cards
    notes = [cards[name].notes for name in ("us-commander", "us-leader", "engineer-leader")]
    assert notes == [f"+{bonus} for morale only." for bonus in (2, 1, 1)]
    assert "never for close combat" in panel(start())


def test_the_germans_have_thirty_two_stands_and_four_vehicles():
    assert {short: n for (short, _), n in forces("german").items()} == {
        "BC": 1, "SMG": 1, "FO": 1, "CC": 2, "HMG": 3, "PC": 6, "Rifles": 18,
        "Pz IV-": 2, "StuG": 2,
    }  # fmt: skip
    assert [short for short, is_green in forces("german") if is_green] == ["Rifles"]


def test_a_stand_at_the_farm_wall_is_seen_in_cover_and_one_further_back_is_not():
    state = start()
    assert sight(state, "2708", "2711")[1:] == ((), ("farm wall: −1 die against direct fire",))
    assert sight(state, "2708", "2713").obstacles == ("the farm wall",)
    assert sight(state, "2710", "2716").obstacles == ("the far side of the farm wall",)


def test_high_ground_sees_into_the_courtyard_but_not_beyond_it():
    state = start()
    assert sight(state, "2627", "2713").obstacles == ()
    assert sight(state, "2627", "2708").obstacles == ("the far side of the farm wall",)


def test_the_germans_win_by_clearing_the_village_of_fighting_stands():
    state = placed(start(), None, *called(start(), "american"))
    state = placed(placed(state, "14E 18S", "bazooka", "us-commander"), "16E 18S", SQUAD)
    assert state.mode == "play"
    assert words.result(marked(state, "destroyed", "bazooka").view()) == "The Germans win."


@pytest.mark.parametrize("seed", range(5))
def test_a_set_up_that_is_left_to_hexaid_defends_the_village(seed):
    assert holds(play(new("thiersville", seed), NEXT), "defenders")


def test_the_americans_win_if_the_germans_concede_or_time_runs_out():
    assert words.result(play(start(), Press("conceded", "fire")).view()) == "The Americans win."
    assert words.result(play(until(start(), 40, 1, face=6), NEXT).view()) == "The Americans win."


def test_the_odds_of_the_m10s():
    odds = chances(start(), "m10-roll")
    assert (odds["1"], odds["2"]) == ("1/18", "17/108")


def test_a_move_by_road_into_a_building_beside_it_meets_no_snow():
    state = placed(begun("thiersville"), "22E 17.5S", SQUAD)
    assert not is_pinned(moved(state, SQUAD, "16E 17.5S"))


def test_no_winner_is_named_to_a_view_that_lacks_the_defenders():
    for state in (new("thiersville"), placed(begun("thiersville"), "15E 18S", SQUAD)):
        assert "depends" in words.result(state.view())
