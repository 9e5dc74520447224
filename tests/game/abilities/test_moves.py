"""What each ability does to a move, and to who may ride in what."""

from fractions import Fraction

import pytest

from hexaid.game.commands.transport import Dismount, Embark
from hexaid.game.commands.turns import NextPhase
from hexaid.rules.hex_game.stacking import excess
from tests.game.abilities.bench import TRIED, at, bench, go, name_in, route_working, trial
from tests.game.hex_game.games import allowed, logged, play, refused
from tests.tables import do

HALF, NO = Fraction(1, 2), None
TANK, MAN = "me tank 3 *", "me soldier 3 *"
DOWN = "me soldier 3 * disrupted"

# The ability, the position, the path, and the cost and chance without it and with it.
MOVES = [
    ("High Gear 2", f"{TANK}; 3/4/5/6/7/8/9/10=road", "4 5 6 7 8 9 10", NO, (6, 1)),
    ("Amphibious", f"{TANK}; 3/4=stream", "4", (2, HALF), (2, 1)),
    ("Amphibious", f"{TANK}; 4=p", "4", NO, (2, 1)),
    ("Water Craft", f"{TANK}; 3=p 4=p", "4", NO, (1, 1)),
    ("Water Craft", f"{TANK}; 3=p", "4", (1, 1), NO),
    ("Trench Crossing", f"{TANK}; 3/4=stream", "4", (2, HALF), (2, 1)),
    ("Brushcutters", f"{TANK}; 4=f", "4", (2, HALF), (2, 1)),
    ("Excellent Suspension", f"{TANK}; 4=h", "4", (2, 1), (1, 1)),
    ("Weak Suspension", f"{TANK}; 4=h", "4", (2, 1), (2, HALF)),
    ("Poor Suspension", f"{TANK}; 4=h", "4", (2, 1), NO),
    ("Thin Wheels", f"{TANK}; 3/4=stream", "4", (2, HALF), NO),
    ("Mountaineering", f"{MAN}; 3/4=bluff", "4", (1, HALF), (1, Fraction(2, 3))),
    ("Robust", f"{TANK}; 4=f", "4", (2, HALF), (2, Fraction(2, 3))),
    ("Robust", f"{TANK} disrupted", "4", NO, (1, 1)),
    ("Lead the Way", f"{MAN}; 3/4=bluff", "4", (1, HALF), (1, Fraction(3, 4))),
    ("Prone to Breakdown", f"{TANK} damaged", "4", (1, 1), NO),
    ("Command Dependent", f"{MAN}; pal commander 1", "4", (1, 1), NO),
    ("Heavy Rifle", "me gun 3 *; pal soldier 2", "4", NO, (1, 1)),
    ("Dug In", MAN, "4", (1, 1), NO),
    ("SS Determination", DOWN, "4", NO, (1, 1)),
    ("Hardened Veteran", DOWN, "4", NO, (1, 1)),
    ("Veteran Crew", f"{TANK} disrupted", "4 5 6 7", NO, (4, 1)),
    ("Charge", f"{DOWN}; foe tank 1; foe2 soldier 9", "4", NO, (1, 1)),
    ("Courage", f"{DOWN}; foe tank 1; foe2 soldier 9", "2", NO, (1, 1)),
    ("Tally-Ho!", "me soldier 3; pal commander 2 *", "4 5", NO, (2, 1)),
    ("Extra Fuel", "me tank 3; pal depot 19 *", "4 5 6 7 8", NO, (5, 1)),
    ("Barbed Wire", "me soldier 3; foe obstacle 3/4 *; 3/4=road", "4", (1, 1), (1, HALF)),
    ("Tank Obstacle", "me tank 3; pal obstacle 4 *; 4=f", "4", (2, HALF), (2, HALF**2)),
    ("Minefield", "me tank 3; foe obstacle 4 *", "4 5", (2, 1), (2, HALF)),
    ("AVRE", f"{TANK}; foe obstacle 4 +Tank_Obstacle", "4", (1, HALF), (1, 1)),
]
UNCHANGED = [
    ("High Gear 2", f"{TANK}; 3/4/5/6/7/8=road", "4 5 6 7 8 9"),
    ("Amphibious", f"{TANK}; 4=m", "4"),
    ("Weak Suspension", f"{TANK}; 4=h 3/4=road", "4"),
    ("Poor Suspension", f"{TANK}; 4=h 3/4=road", "4"),
    ("Robust", f"{TANK} disrupted", "4 5"),
    ("Prone to Breakdown", TANK, "4"),
    ("Command Dependent", f"{MAN}; pal commander 2", "4"),
    ("Heavy Rifle", "me gun 3 *; pal cavalry 2", "4"),
    ("Charge", f"{DOWN}; foe tank 1; foe2 soldier 9", "2"),
    ("Courage", f"{DOWN}; foe tank 1; foe2 soldier 9", "4"),
    ("Extra Fuel", "me slow-tank 3; pal depot 19 *", "4 5 6"),
    ("Barbed Wire", "me tank 3; foe obstacle 3/4 *", "4"),
    ("Tank Obstacle", "me soldier 3; foe obstacle 4 *", "4"),
]
TRIED.update(name_in(row[0]) for row in MOVES)


def tried(position, path, ability="", phase="movement"):
    """The move's cost and chance, or None if it is refused; and what is said of it."""
    state = bench(position, ability, phase)
    move = go(state, "me", *path.split())
    if not allowed(state, move):
        return None, refused(state, move)
    route = move.route(state)
    return (route.cost, route.chance), route_working(route)


@pytest.mark.parametrize(("ability", "where", "path", "before", "after"), MOVES)
def test_an_ability_changes_a_move_and_is_named(ability, where, path, before, after):
    result, said = tried(where, path, ability)
    assert (tried(where, path)[0], result) == (before, after)
    assert name_in(ability) in said


@pytest.mark.parametrize(("ability", "where", "path"), UNCHANGED)
def test_it_changes_no_other_move(ability, where, path):
    assert tried(where, path, ability)[0] == tried(where, path)[0]


@pytest.mark.parametrize(
    ("ground", "soldier", "vehicle"),
    [
        ("4=s", (1, 1), (1, HALF)),
        ("4=e", (1, 1), (1, 1)),
        ("4=d", (1, 1), (1, 1)),
        ("4=r", (1, 1), (1, 1)),
        ("4=p", NO, NO),
        ("3/4=bluff", (1, HALF), NO),
        ("3/4=bluff 3/4=road", (1, 1), (0, 1)),
        ("3/4=cliff", NO, NO),
    ],
)
def test_the_rest_of_the_terrain(ground, soldier, vehicle):
    assert [tried(f"{unit}; {ground}", "4")[0] for unit in (MAN, TANK)] == [soldier, vehicle]


def test_cavalry_are_fast_soldiers_with_no_road_bonus():
    assert tried("me cavalry 3; 4=f 5=m", "4 5 6")[0] == (3, 1)
    assert tried("me cavalry 3; 3/4/5/6/7=road", "4 5 6 7")[0] is None


@trial("Relocate 2")
def test_relocate_is_for_the_assault_phase(ability):
    result, said = tried("me gun 3 *", "4 5", ability, "assault")
    assert result == (2, 1)
    assert name_in(ability) in said
    assert tried("me gun 3 *", "4", ability)[0] is None


def boarders(transport, *riders, ability=""):
    """Which of some riders get aboard, trying in turn."""
    others = (f"pal{n} {rider.replace(' ', ' 3 ', 1)}" for n, rider in enumerate(riders))
    state, got_on = bench("; ".join((f"me {transport}", *others)), ability, "movement"), []
    for number in range(len(riders)):
        got_on.append(allowed(state, order := Embark(f"pal{number}", "me")))
        state = do(state, order) if got_on[-1] else state
    return got_on


MAN_, GUN, LIGHT = "soldier ", "gun ", "gun +Light_Artillery"
LOADS = [
    ("Transport", [GUN, "cavalry ", MAN_, MAN_], [False, False, True, False]),
    ("Exposed Transport", [GUN, MAN_, MAN_], [False, True, False]),
    ("Gun Transport", ["gun +Large", GUN, MAN_], [False, True, False]),
    ("Large Transport", [GUN, GUN, MAN_, MAN_], [True, False, True, False]),
    ("Heavy Transport", ["gun +Large", GUN, GUN, MAN_], [False, True, True, False]),
    ("Light Towing", [MAN_, GUN, LIGHT], [False, False, True]),
    ("Engineer Transport", [MAN_, "soldier +Bridge_Demolition"], [False, True]),
]
TRIED.update(row[0] for row in LOADS)


@pytest.mark.parametrize(("ability", "riders", "expected"), LOADS)
def test_who_may_ride(ability, riders, expected):
    assert boarders("tank 3 *", *riders, ability=ability) == expected
    assert not any(boarders("tank 3", *riders))


@trial("Light Artillery")
def test_any_transport_carries_light_artillery(ability):
    assert boarders("tank 3 +Transport", "gun *", ability=ability) == [True]


@trial("Dug In", "Large")
def test_some_are_never_carried(ability):
    assert boarders("tank 3 +Gun_Transport", "gun *", ability=ability) == [False]


@trial("Mechanized Tactics")
def test_mechanized_troops_get_down_after_the_ride(ability):
    state = bench("me soldier 3 *; pal tank 3 +Transport", ability, "movement")
    state = do(do(state, Embark("me", "pal")), go(state, "pal", 4, 5))
    assert ability in logged(state, Dismount("me"))


def test_a_hex_takes_one_support_unit():
    state = bench("me depot 3; pal depot 3; pal2 depot 4; pal3 soldier 4")
    assert [excess(state.field, at(state, n), "allied") for n in (3, 4)] == [1, 0]


@trial("Overrun")
def test_overrun_disrupts_a_soldier(ability):
    state = bench("me tank 3 *; foe gun 4 +Limited_Ammo", ability, "movement")
    assert do(state, go(state, "me", 4)).units["foe"].disrupted


@trial("Exert Will")
def test_exert_will_rallies_as_the_movement_phase_starts(ability):
    state = bench("foe soldier 3 disrupted; foe2 commander 4 *", ability, "movement")
    assert ability in logged(state, NextPhase())
    assert not do(state, NextPhase()).units["foe"].disrupted


@trial("Hard Charger")
def test_a_hard_charger_rallies_as_its_movement_phase_ends(ability):
    state = bench(DOWN, ability, "movement")
    assert not allowed(state, go(state, "me", 4))
    assert ability in logged(state, NextPhase())
    assert not do(state, NextPhase()).units["me"].disrupted


def test_lead_the_way_has_one_roll_again_in_a_turn():
    state = bench("me cavalry 3 +Lead_the_Way; 3/4=bluff 4/5=bluff", phase="movement")
    after = play(state, go(state, "me", 4, 5), 1, 6, 1)
    assert after.units["me"].hex == at(state, 4)
