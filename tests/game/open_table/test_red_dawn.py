from collections import Counter
from functools import cache

import pytest

from hexaid.game import deployment, words
from hexaid.game.commands.open_table import Press, SetMark
from hexaid.game.commands.set_up import Deploy
from hexaid.game.commands.turns import NextPhase
from hexaid.rules.open_table.measuring import going_along
from hexaid.rules.parts.tape import Tape
from tests.game.open_table.games import (
    allowed,
    begun,
    called,
    chances,
    count,
    grid,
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
    switched,
    told,
    until,
)

NEXT = NextPhase()
WEST, ROAD, EAST, BRIDGE = "28E 15S", "3421", "46E 24S", "4114"
FOOT, HORSE, GUNS = "blue-infantry-1", "blue-cavalry-1", "foot-battery"


def start(spotted=6):
    return begun("red-dawn", spotted)


@cache
def alone(unit, spot=WEST):
    """Red's first move, with the alarm to follow. The other Blue units have left the table."""
    state = new("red-dawn")
    state = play(state, Deploy(unit, state.board.find(spot)), override=True)
    state = placed(play(state, NEXT, 1), "58E 20S", "red-north-1")  # Or Blue would soon win.
    return marked(state, "off-table", *(k for k in called(state, "blue") if k != unit))


def dice(total):
    return total // 2, total - total // 2


def thrown(unit, total, *more, periods="from-next-turn"):
    return play(switched(alone(unit), "periods", periods), NEXT, 6, *dice(total), *more)


def standing(state, unit):
    return grid(state)[state.field.name(unit)]


def is_awake(state, unit):
    return not standing(state, unit)[0].startswith("asleep")


def waiting(state, unit):
    """What it would do if attacked in each turn, from that of the throw until it is deployed."""
    found = []
    while standing(state, unit)[0] != "deployed":
        found.append(standing(state, unit)[1])
        assert "until it is deployed" in refused(state, shift(state, unit, "30E 15S"))
        state = until(state, state.time.turn + 1)
    assert allowed(state, shift(state, unit, "30E 15S"))
    return found


def test_the_river_is_crossed_only_at_the_bridge_in_the_village():
    state = placed(start(), "20E 10S", "red-north-1")
    assert "only at a bridge" in refused(state, shift(state, "red-north-1", "20E 18S"))
    state = placed(state, "4313", "red-north-1")
    assert allowed(state, shift(state, "red-north-1", "4015"))
    board, tape = state.board, state.scenario.part(Tape)
    fords = [side for side in board.sides["stream"] if not going_along(board, tape, side).barred]
    assert board.sides["bridge"] <= set(fords)
    assert {board.terrain[hex_] for side in fords for hex_ in side} == {"town"}


def test_the_road_runs_from_the_north_east_to_the_south_west_and_play_starts_at_seven():
    state = start()
    road = sorted(inches(state, hex_) for hex_ in paved(state))
    assert (road[0][1] > 39, road[-1][1] < 1) == (True, True)
    west, on, east = (state.setting.area(name) for name in ("west", "road", "east"))
    assert len(west) + len(on) + len(east) == len(west | on | east) == len(state.board.terrain)
    assert state.board.find("1E 1S") in west
    assert "07:00" in panel(state)


def test_red_enters_on_turn_one_with_two_cavalry_north_of_the_river_and_the_rest_south():
    state = start()
    assert "enters at B" in refused(state, shift(state, "red-infantry", "0E 5S"))
    assert state.setting.area("entry-a") <= state.board.north_bank
    assert state.setting.area("entry-b").isdisjoint(state.board.north_bank)
    state = play(state, Press("raid", "bring"))
    found = Counter(
        (state.field.card(k).type, state.units[k].hex in state.board.north_bank)
        for k in called(state, "red")
    )
    assert found == {
        ("cavalry", True): 2, ("cavalry", False): 3, ("soldier", False): 1, ("artillery", False): 1,
    }  # fmt: skip


def test_blue_has_ten_units_unformed_in_camp():
    state = start()
    blue = called(state, "blue")
    assert Counter(state.field.card(k).type for k in blue) == {
        "soldier": 5,
        "cavalry": 3,
        "artillery": 2,
    }
    assert {state.units[k].marks for k in blue} == {("unformed",)}
    assert {standing(state, k)[1] for k in blue} == {"routs; may rally"}


@pytest.mark.parametrize("turn", [1, 2, 6])
def test_red_moves_at_half_speed_for_as_many_turns_as_the_die_shows(turn):
    state = until(start(turn), turn)
    assert "half speed" in panel(state, "red")
    state = play(state, NEXT, *[1] * 10)
    assert holds(state, "alarm")
    assert "half speed" not in panel(state, "red")


def test_fire_or_contact_raises_the_alarm_at_once():
    state = play(start(), Press("alarm", "fire"))
    assert holds(state, "alarm")
    assert told(state, NEXT, *[1] * 10).count("activate?") == 10


@pytest.mark.parametrize(("spot", "adds"), [(WEST, 1), (ROAD, 0), (EAST, -1)])
def test_a_unit_activates_on_five_then_three_then_two_by_its_side_of_the_road(spot, adds):
    state = alone(FOOT, spot)
    for needs in (5, 3, 2, 2):
        assert is_awake(play(state, NEXT, needs - adds, 3, 4), FOOT)
        if needs - adds == 1:
            break
        state = play(play(state, NEXT, needs - adds - 1), NEXT)
        assert not is_awake(state, FOOT)


def test_a_unit_s_side_of_the_road_is_fixed_as_play_begins():
    assert is_awake(play(placed(alone(FOOT), EAST, FOOT), NEXT, 4, 3, 4), FOOT)


DEFENDS, RAGGED, CHARGES = "defends", "defends disorganised", "may countercharge"
EARLY, FIGHTS = "routs; may rally", "fights"


@pytest.mark.parametrize(
    ("unit", "totals", "periods"),
    [
        (FOOT, (7, 8, 9), [DEFENDS] * 2),
        (FOOT, (10, 11), [DEFENDS]),
        (FOOT, (12,), []),
        (HORSE, (5,), ["routs"] * 4),
        (HORSE, (6,), [RAGGED] * 3 + [DEFENDS]),
        (HORSE, (7, 8), [RAGGED] * 2 + [DEFENDS]),
        (HORSE, (9,), [DEFENDS] * 2),
        (HORSE, (10,), [DEFENDS, CHARGES]),
        (HORSE, (11,), [CHARGES]),
        (HORSE, (12,), []),
        (GUNS, (5,), [EARLY] * 3 + [FIGHTS] * 3),
        (GUNS, (6,), [EARLY] * 2 + [FIGHTS] * 3),
        (GUNS, (8,), [EARLY] + [FIGHTS] * 3),
        (GUNS, (9, 10), [FIGHTS] * 3),
        (GUNS, (11, 12), [FIGHTS] * 2),
    ],
)
def test_an_activated_unit_waits_and_fights_as_its_table_says(unit, totals, periods):
    for total in totals:
        assert waiting(thrown(unit, total), unit) == (periods[:1] or [DEFENDS]) + periods


def test_by_the_switch_the_turn_of_the_throw_is_the_first_period():
    assert waiting(thrown(HORSE, 10, periods="from-this-turn"), HORSE) == [DEFENDS, CHARGES]
    assert waiting(thrown(HORSE, 12, periods="from-this-turn"), HORSE) == [DEFENDS]


@pytest.mark.parametrize(
    ("total", "waits", "attacked"), [(4, 3, "runs; may rally"), (5, 2, DEFENDS), (6, 2, DEFENDS)]
)
def test_infantry_on_four_to_six_throws_again(total, waits, attacked):
    state = until(thrown(FOOT, total), 1 + waits, 1)
    assert standing(state, FOOT) == ("throws in 1", attacked)
    assert standing(play(state, NEXT, 5, 5), FOOT)[0] == "deploys in 2"


@pytest.mark.parametrize(
    ("unit", "total", "bolts", "expected"),
    [
        (FOOT, 2, False, ("routed", "no rally")),
        (FOOT, 3, False, ("routed", "may rally if left alone")),
        (HORSE, 2, True, ("routed", "no rally")),
        (HORSE, 3, True, ("routed", "no rally")),
        (HORSE, 4, False, ("routed", "may rally")),
        (GUNS, 2, True, ("abandoned", "no rally")),
        (GUNS, 3, True, ("routed", "crew may rally; guns cannot move")),
        (GUNS, 4, True, ("deploys in 7", "runs")),
        (GUNS, 7, False, ("stays put", "fights in place")),
    ],
)
def test_the_low_throws_rout_and_let_horses_loose(unit, total, bolts, expected):
    state = thrown(unit, total, *(6, 6) * bolts)
    assert standing(state, unit) == expected
    assert len(state.parts["horses"].herds) == bolts


def test_a_unit_that_has_rallied_is_shown_so():
    state = play(alone(FOOT), SetMark("blue-infantry-2", "off-table", False))
    state = play(state, NEXT, 6, 1, 2, 1)
    assert standing(play(state, SetMark(FOOT, "routed", False)), FOOT) == ("rallied", "fights")


def test_the_commander_is_in_the_south_east_and_adds_three_to_the_table_only():
    state = new("red-dawn")
    assert set(deployment.zone(state, "commander")) <= state.setting.area("east")
    state = alone("commander", "50E 30S")
    assert not is_awake(play(state, NEXT, 5), "commander")
    assert "5 (2 +3): waits 4" in told(state, NEXT, 6, 1, 1)
    assert "12 (12 +3): is deployed next turn" in told(state, NEXT, 6, 6, 6)


def bolting(*faces):
    """Horses break from 30E 32S, between a sleeping Blue unit to the east and a Red one beyond."""
    state = placed(start(), None, *called(start(), "blue"))
    for unit, spot in ((HORSE, "30E 33S"), (FOOT, "35E 33S"), ("red-infantry", "46E 33S")):
        state = placed(state, spot, unit)
    return play(play(state, SetMark(HORSE, "horses-bolt"), *faces), NEXT)


def test_bolting_horses_rout_the_unformed_and_disorganise_the_formed_on_four():
    state = bolting(1, 2)
    assert "routed" not in play(state, NEXT, 3).units[FOOT].marks
    state = play(play(state, NEXT, 4), NEXT)
    assert "routed" in state.units[FOOT].marks
    assert play(state, NEXT, 3).units["red-infantry"].marks == ()
    state = play(state, NEXT, 4)
    assert state.units["red-infantry"].marks == ("disorganised",)
    assert until(state, 4).parts["horses"].herds == ()


def test_horses_that_bolt_another_way_touch_nobody():
    assert "Towards 12 o'clock: as the turn ends they run into nobody" in panel(bolting(6, 6))


def test_horses_do_not_run_into_a_unit_that_has_left_the_table():
    assert "run into nobody" in panel(marked(bolting(1, 2), "off-table", FOOT))


@cache
def on_the_bridge():
    state = placed(start(), EAST, *called(start(), "blue"))
    return placed(placed(state, "30E 5S", FOOT), BRIDGE, "red-infantry")


def surrendered(state):
    return [k for k, unit in state.units.items() if "surrendered" in unit.marks]


def test_three_turns_on_the_bridge_make_all_blue_north_of_the_river_surrender():
    state = until(on_the_bridge(), 3, 1)
    assert surrendered(state) == []
    state = play(state, NEXT)
    assert (surrendered(state), state.mode) == ([FOOT], "play")


def test_a_break_in_holding_the_bridge_starts_the_count_again():
    state = until(moved(until(on_the_bridge(), 3), "red-infantry", "3916"), 4)
    assert "Bridge held: 0 of 3" in panel(state)


def test_only_formed_infantry_with_no_fighting_enemy_in_contact_holds_the_bridge():
    state = on_the_bridge()
    assert count(marked(state, "disorganised", "red-infantry"), "on-bridge") == 0
    assert (
        count(placed(placed(state, None, "red-infantry"), BRIDGE, "red-north-1"), "on-bridge") == 0
    )
    state = placed(state, "4115", GUNS)
    assert count(state, "on-bridge") == 0
    assert count(marked(state, "abandoned", GUNS), "on-bridge") == 1


@cache
def armies(red, blue):
    return placed(placed(start(), red, *called(start(), "red")), blue, *called(start(), "blue"))


def after_three_turns(state):
    state = until(state, 3, 1)
    assert state.mode == "play"
    state = play(state, NEXT)
    return words.result(state.view()) if state.mode == "over" else None


@pytest.mark.parametrize(
    ("option", "spot", "result"),
    [
        ("as-printed", EAST, "Red wins."),
        ("as-printed", WEST, "Blue wins."),
        ("swapped", EAST, "Blue wins."),
        ("swapped", WEST, "Red wins."),
    ],
)
def test_three_turns_with_both_armies_on_one_side_of_the_road_win(option, spot, result):
    assert after_three_turns(switched(armies(spot, spot), "road-sides", option)) == result


@pytest.mark.parametrize(
    ("unit", "spot"),
    [(FOOT, WEST), ("red-battery", WEST), ("red-battery", ROAD), ("red-battery", None)],
)
def test_one_unit_out_of_place_denies_red_unless_it_has_routed(unit, spot):
    state = placed(armies(EAST, EAST), spot, unit)
    assert after_three_turns(state) is None
    assert after_three_turns(marked(state, "routed", unit)) == "Red wins."


@pytest.mark.parametrize(("loser", "result"), [("blue", "Red wins."), ("red", "Blue wins.")])
def test_driving_the_other_army_off_wins(loser, result):
    assert words.result(marked(start(), "routed", *called(start(), loser)).view()) == result


def test_a_draw_may_be_agreed_even_in_the_third_turn_of_a_run():
    state = until(armies(EAST, EAST), 3)
    assert words.result(play(state, Press("agreed", "fire")).view()) == "A draw."


def test_a_run_that_ends_with_the_last_turn_wins():
    state = armies(EAST, EAST)
    short = state.scenario.replace(clock=state.scenario.clock.replace(turns=3))
    assert after_three_turns(state.replace(scenario=short)) == "Red wins."


def test_the_odds_of_activating_and_deploying():
    places = ("west", "road", "east")
    assert [chances(start(), f"activation-{p}")["0"] for p in places] == ["1/2", "1/3", "1/6"]
    assert chances(start(), "reaction-infantry")["deploys"] == "7/8"
